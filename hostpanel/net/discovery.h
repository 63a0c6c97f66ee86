#pragma once

namespace fuseyard {

/// The padding of a search for servers on the local network, in bytes. A server's answer is never longer than this, so
/// nobody can use it to amplify traffic.
inline constexpr int searchBytes = 400;

} // namespace fuseyard
