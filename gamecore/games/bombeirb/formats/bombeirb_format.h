#pragma once

#include "gamecore/formats/format.h"

namespace fuseyard::bombeirb {

/// The text files of the Bombeirb projects: a single level, a campaign file that names levels, or a folder of either.
inline constexpr Format fileFormat{"bombeirb"};

/// Registers `fileFormat`, and the hooks that tell the engine's formats about dialects and doors.
void registerFormats();

} // namespace fuseyard::bombeirb
