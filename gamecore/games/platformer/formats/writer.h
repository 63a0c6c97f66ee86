#pragma once

#include "gamecore/formats/export.h"

namespace fuseyard::classic {

/// Throws DiagnosticError.
void write(const Map& map, Export& prepared);

} // namespace fuseyard::classic
