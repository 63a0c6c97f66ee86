#pragma once

namespace fuseyard::platformer {

/// Registers the game's components, settings, file formats, rules and analysis. Its visuals are registered separately.
void registerWithEngine();

} // namespace fuseyard::platformer
