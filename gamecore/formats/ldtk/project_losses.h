#pragma once

#include "gamecore/formats/export.h"

namespace fuseyard::ldtk {

/// Lists the edits that a project cannot take. `saved` is the map that it holds so far.
void listProjectLosses(const Map& edited, const Map& saved, Export& prepared);

} // namespace fuseyard::ldtk
