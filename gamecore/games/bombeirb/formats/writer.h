#pragma once

#include "gamecore/formats/export.h"

namespace fuseyard::bombeirb {

/// If the export's location has level files, this writes into those, in their dialect and style. Otherwise the location
/// is a folder, which gets a campaign as the specification describes it. Throws DiagnosticError.
void write(const Map& map, Export& prepared);

} // namespace fuseyard::bombeirb
