#pragma once

#include "gamecore/games/bombeirb/formats/level_file.h"

namespace fuseyard::bombeirb {

/// Reads a damaged level row by row, so that one short row does not shift the others, and lists each change. Throws
/// DiagnosticError only for a level past the limits.
LevelFile repairLevelFile(std::vector<TextLine> lines, Warnings& changes);

} // namespace fuseyard::bombeirb
