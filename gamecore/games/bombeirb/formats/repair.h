#pragma once

#include "gamecore/games/bombeirb/formats/level_file.h"

namespace fuseyard::bombeirb {

/// Reads a broken level row by row, so that one short row does not shift the others, and tells each change.
/// Throws DiagnosticError only past the limits.
LevelFile repairLevelFile(std::vector<TextLine> lines, Warnings& changes);

} // namespace fuseyard::bombeirb
