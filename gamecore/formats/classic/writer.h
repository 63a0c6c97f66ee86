#pragma once

#include "gamecore/formats/export.h"

namespace fuseyard::classic {

/// Throws Refusal.
void write(const Map& map, Export& prepared);

} // namespace fuseyard::classic
