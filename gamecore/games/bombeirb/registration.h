#pragma once

namespace fuseyard::bombeirb {

/// Registers the game's components, settings, file formats, rules and analysis. Its visuals are registered separately.
void registerWithEngine();

} // namespace fuseyard::bombeirb
