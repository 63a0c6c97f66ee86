#pragma once

#include "gamecore/map/map.h"

/// In a file of format 1, a property such as `path` on a platform is the designer's own, because release 1.0 had no
/// such field. In memory and in format 2, it is named `own/path`, which leaves the plain name to the field.
namespace fuseyard {

/// Call it on a map that was read from a file of format 1, or from another editor's. It does nothing if the map uses
/// parts that release 1.0 lacks, because the file was then written for a later release, whatever its format says.
void prefixOwnProperties(Map& map);

/// Reverses that, for writing such a file.
Map withPlainOwnProperties(Map map);

} // namespace fuseyard
