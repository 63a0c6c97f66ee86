#pragma once

#include "gamecore/map/map.h"

namespace fuseyard::test {

/// Paints a level's tiles straight from a project, as LDtk's manual says to, and counts the pixels in which the
/// editor's picture of `map` differs. Entities are left out of both.
int ldtkPixelsThatDiffer(const QString& project, Map map, int level);

} // namespace fuseyard::test
