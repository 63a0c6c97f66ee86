#pragma once

namespace fuseyard::topdown {

/// Plugs all of this game but its visuals into the engine.
void registerWithEngine();

} // namespace fuseyard::topdown
