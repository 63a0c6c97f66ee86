#pragma once

#include "gamecore/map/map.h"

/// Works out what a text editor or a script has done to a map, since those leave no record of it.
namespace fuseyard::collab {

/// Returns `edited` with an origin for each level that was resized. The level is taken to have moved by the shift at
/// which most of its tiles and objects are still in place, because the origin in a file may be missing or wrong.
Map withInferredOrigins(const Map& base, Map edited);

/// Returns the names of the levels whose tiles have moved while their objects have not. `aligned` has its origins.
QStringList levelsWithObjectsLeftBehind(const Map& base, const Map& aligned);

/// Returns whether `edited` differs from `base` in so many ways at once that it is likelier to be another map.
bool seemsReplaced(const Map& base, const Map& edited);
/// Returns whether `edited` has the title of `base`, and all its tiles and objects in their places.
bool onlyAdds(const Map& base, const Map& edited);

} // namespace fuseyard::collab
