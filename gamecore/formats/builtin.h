#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"
#include "gamecore/map/prefab.h"

#include <QStringList>

/// The data that is compiled into the program from resources/.
namespace fuseyard::builtin {

QStringList gameNames();
Result<std::vector<Prefab>> prefabs(const QString& game);

/// Those of its game, then its own.
Result<std::vector<Prefab>> prefabsFor(const Map& map);

/// By their names without the ending.
PackedFiles scripts();
QStringList soundNames();
/// `name` is SHEET/ANIMATION.
bool hasArt(const QString& name);

QStringList tilesetNames();
Result<Tileset> tileset(const QString& name);
/// Every built-in tileset, numbered as in a new platformer map.
Result<std::vector<MapTileset>> allTilesets();

QStringList backdropNames();
/// The backdrops that are seen from above: the terrains that have a tile "floor".
QStringList floorNames();
QStringList musicNames();

QStringList mapNames();
/// The resource path of a built-in map.
QString mapPath(const QString& name);
/// The small map that "New" starts from.
Result<Map> starterMap(const QString& game);

} // namespace fuseyard::builtin
