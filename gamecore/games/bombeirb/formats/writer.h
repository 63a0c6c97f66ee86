#pragma once

#include "gamecore/formats/export.h"

namespace fuseyard::bombeirb {

/// Where the export's place has level files, into those, in their dialect and spelling. Else the place is a folder
/// that gets a campaign as specified. Throws DiagnosticError.
void write(const Map& map, Export& prepared);

} // namespace fuseyard::bombeirb
