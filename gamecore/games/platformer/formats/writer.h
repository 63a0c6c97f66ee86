#pragma once

#include "gamecore/formats/export.h"

namespace fuseyard::classic {

/// Writes a platformer map with one level as a classic map. Throws DiagnosticError.
void write(const Map& map, Export& prepared);

} // namespace fuseyard::classic
