#pragma once

#include "gamecore/formats/export.h"
#include "gamecore/formats/ldtk/level_text.h"

namespace fuseyard::ldtk {

/// Puts the cells in which `edited` differs from `saved` into the texts of a level's layer instances. The tiles of the
/// auto-layers are derived again from the grids that changed, by the project's own rules.
void putCells(const Map& edited, const Map& saved, const LevelText& level, const Json& definitions,
              QByteArrayList& layers, Export& prepared);

} // namespace fuseyard::ldtk
