#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"
#include "gamecore/map/prefab.h"

#include <QStringList>

/// The data that is compiled into the program from resources/.
namespace fuseyard::builtin {

QStringList gameNames();
Result<std::vector<Prefab>> prefabs(const QString& game);

/// Returns the prefabs of the map's game, followed by the map's own.
Result<std::vector<Prefab>> prefabsFor(const Map& map);

/// Returns the built-in scripts by their names, which have no ending.
PackedFiles scripts();
QStringList soundNames();
/// `name` is SHEET/ANIMATION.
bool hasArt(const QString& name);
/// Returns the animations of a sheet, in the order in which they are drawn there.
QStringList animationsIn(const QString& sheet);
/// Returns SHEET/ANIMATION for all art that an object can have, which is all but backdrops and tiles.
QStringList spriteNames();

QStringList tilesetNames();
Result<Tileset> tileset(const QString& name);
/// Returns the tilesets of the `ImportTarget`'s starter map, with the ids that they have there.
Result<std::vector<MapTileset>> allTilesets();

QStringList backdropNames();
/// Returns the backdrops that are seen from above. They are the terrains that have a tile named "floor".
QStringList floorNames();
QStringList musicNames();

QStringList mapNames();
/// Returns the resource path of a built-in map.
QString mapPath(const QString& name);
/// Returns the small map that "New" starts from.
Result<Map> starterMap(const QString& game);

} // namespace fuseyard::builtin
