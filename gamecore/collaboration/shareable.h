#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/patch/patch.h"

/// A shared map is self-contained: it holds its tilesets, art and scripts, and no path.
namespace fuseyard::collab {

/// Returns the map as it reads from a packed file. Fails if it uses a file that is missing or may not be packed.
Result<Map> packForSharing(const Map& map);
/// Packs in the files that a map has read, and forgets where they were. It is quick, and keeps all else as it is.
Map withoutPaths(Map map);
/// Returns `shared` with the paths of `original` for all that is still the same as in those files.
Map withPathsOf(const Map& original, Map shared);

/// Whether the patch only paints, and so leaves everything where it is.
bool changesOnlyCells(MapPatch patch);

/// Checks what a stranger has made of a shareable map. It must name no file, keep within the limits, and be readable
/// once it is saved. The time follows the size of the change, and not the number of cells.
Result<> checkShareable(const Map& before, const Map& result);

/// Returns the patch that makes the map from nothing, as bytes.
QByteArray writeSnapshot(const Map& map);
/// Takes any bytes, and checks them with `checkShareable`.
Result<Map> readSnapshot(QByteArrayView bytes);
/// Returns the map with a stranger's patch applied, which is checked in the same way.
Result<Map> withPatch(const Map& before, QByteArrayView patch);

QStringList namesOfRemovedLevels(const MapPatch& patch);
/// Says in a few words what a patch changes, such as "12 cells in Cave".
QString summaryOf(const MapPatch& patch, const Map& result);

} // namespace fuseyard::collab
