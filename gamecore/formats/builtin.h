#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"
#include "gamecore/map/prefab.h"

#include <QStringList>

/// The data that is compiled into the program from resources/.
namespace fuseyard::builtin {

QStringList gameNames();
Result<std::vector<Prefab>> prefabs(const QString& game);

bool hasPrefab(const QString& game, const QString& name);

/// Returns the prefabs of the map's game, followed by the map's own. Each has the script components that it lists.
Result<std::vector<Prefab>> prefabsFor(const Map& map);

/// Returns the components that take the place of the built-in scripts of their names in this game. An object has such a
/// component exactly if its property `scripts` lists it, and the map has no script of its own by that name.
const QStringList& scriptComponents(const QString& game);
/// Returns those of them that an object with these properties has.
QStringList scriptComponentsIn(const Map& map, const Properties& properties);
/// Returns the other names in its property `scripts`, which are those of scripts.
QStringList luaScriptsIn(const Map& map, const Properties& properties);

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

/// Each built-in tileset has a rule set of the same name, which scatters its decoration.
QStringList ruleSetNames();
Result<RuleSet> ruleSet(const QString& name);

QStringList backdropNames();
/// Returns the backdrops that are seen from above. They are the terrains that have a tile named "floor".
QStringList floorNames();
QStringList musicNames();

QStringList mapNames();
/// Returns the resource path of a built-in map.
QString mapPath(const QString& name);
/// Returns the small map that "New" starts from. Each game has one of its own name, and may have more.
Result<Map> starterMap(const QString& game);

} // namespace fuseyard::builtin
