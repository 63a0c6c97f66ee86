#pragma once

#include "gamecore/map/level.h"
#include "gamecore/map/prefab.h"
#include "gamecore/map/tileset.h"

#include <set>

namespace fuseyard {

/// A tile together with the tileset that it belongs to. Both are null for an empty cell or an unknown id.
struct TileRef {
    const Tileset* tileset = nullptr;
    const Tile* tile = nullptr;
    int number = 0; ///< Within the tileset.
};

/// What another program's file said beyond all that a Map holds, so that writing that format again loses nothing.
struct RoundTripData {
    QString format = {};
    QString text = {};
    QString folder = {}; ///< The absolute folder where the paths in `text` start. A packed map has none.

    bool operator==(const RoundTripData&) const = default;
};

/// The contents of files, by their relative names.
using PackedFiles = std::map<QString, QByteArray>;

/// The comments of a YAML file, by the path of the key that each stands by.
using Comments = std::map<QString, QString>;

/// Everything in one map file. A value: copies are cheap and share their tiles and objects.
struct Map {
    QString name;
    QString game;
    QString mode = {}; ///< If it is empty, the game chooses.
    /// Keys at the top of the file that say how the game reads this map's cells. No value is empty.
    Properties gameOptions = {};
    GridSize tilePixels{unitsPerTile, unitsPerTile};
    Properties settings = {};
    Properties properties = {};
    std::vector<MapTileset> tilesets = {}; ///< By rising first id.
    std::vector<Level> levels = {};

    RoundTripData roundTrip = {};
    PackedFiles files = {}; ///< Sounds, scripts and other files that came inside a packed map.
    /// The scripts, art and sounds that it uses from its folder. They are written only into a packed map.
    PackedFiles nearby = {};
    /// The map's own prefabs. Each is a model object whose id is the prefab's name. Prefabs that are placed together
    /// are named NAME, NAME/2 and so on.
    std::vector<Object> prefabs = {};
    Comments comments = {};
    /// The paths of the files that it names and that the user has not allowed to be packed. They are not stored.
    std::set<QString> outsideFiles = {};
    std::map<QString, Shared<RuleSet>> ruleSets = {}; ///< By the ids that its layers name them with.

    bool operator==(const Map&) const = default;

    /// Returns an empty text for an option that is not set.
    QString gameOption(const QString& key) const;
    /// An empty value removes the option.
    void setGameOption(const QString& key, const QString& value);

    /// Finds a level by its id, or else by its name, or else by its number from 0.
    std::optional<int> findLevel(const QString& text) const;

    TileRef tileOf(TileValue value) const;
    /// The id of a tile, or 0 when the map does not have it.
    TileValue idOf(const QString& tileset, const QString& tile) const;
    /// Returns the first id of a tileset, which is added if the map lacks it. Returns nothing if there is no room.
    std::optional<TileValue> addTileset(const Shared<Tileset>& tileset);
    /// What each tile id collides as.
    std::vector<Collision> collisions() const;
    std::int64_t cellCount() const;
    /// The images of its tilesets and its layers.
    std::vector<ImageFile> images() const;
    /// `offset` is where the old top left cell goes.
    void resizeLevel(int level, GridSize size, Cell offset);
    /// Converts a place or a size from pixels of the art to units.
    Vec toUnits(double x, double y) const;
    /// An object's hitbox. `prefab` is null if it is unknown. The box then has the object's own size, but is never too
    /// small to be seen.
    Box boxOf(const Object& object, const Prefab* prefab) const;
};

/// Whether any layer of the map has the rule set with that id.
bool usesRuleSet(const Map& map, const QString& id);

} // namespace fuseyard
