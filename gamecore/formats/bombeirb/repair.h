#pragma once

#include "gamecore/formats/bombeirb/level_file.h"

namespace fuseyard::bombeirb {

/// Reads a broken level row by row, so that one short row does not shift the others, and tells each change.
/// Throws Refusal only past the limits.
LevelFile repairLevelFile(std::vector<TextLine> lines, Warnings& changes);

} // namespace fuseyard::bombeirb
