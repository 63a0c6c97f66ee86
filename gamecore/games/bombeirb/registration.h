#pragma once

namespace fuseyard::bombeirb {

/// Plugs all of this game but its visuals into the engine.
void registerWithEngine();

} // namespace fuseyard::bombeirb
