#pragma once

namespace fuseyard::platformer {

/// Plugs all of this game but its visuals into the engine.
void registerWithEngine();

} // namespace fuseyard::platformer
