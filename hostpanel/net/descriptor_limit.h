#pragma once

namespace fuseyard {

/// Lets the process open as many sockets as the system allows it.
void raiseDescriptorLimit();

} // namespace fuseyard
