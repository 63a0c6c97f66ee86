#pragma once

#include "gamecore/formats/format.h"

namespace fuseyard::classic {

/// The YAML maps of the classic platformer.
inline constexpr Format fileFormat{"classic"};

/// Registers `fileFormat` with the engine.
void registerFormats();

} // namespace fuseyard::classic
