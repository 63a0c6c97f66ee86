#pragma once

#include "gamecore/map/level.h"
#include "gamecore/map/prefab.h"
#include "gamecore/map/tileset.h"

namespace fuseyard {

/// A tile together with the tileset that it belongs to. Both are null for an empty cell or an unknown id.
struct TileRef {
    const Tileset* tileset = nullptr;
    const Tile* tile = nullptr;
    int number = 0; ///< Within the tileset.
};

/// Everything in one map file. A value: copies are cheap and share their tiles and objects.
struct Map {
    QString name;
    QString game;
    QString mode = {};    ///< Empty for the game's own choice.
    QString dialect = {}; ///< What the cell values of a Bombeirb map mean.
    GridSize tilePixels{unitsPerTile, unitsPerTile};
    Properties settings = {};
    Properties properties = {};
    std::vector<MapTileset> tilesets = {}; ///< By rising first id.
    std::vector<Level> levels = {};

    bool operator==(const Map&) const = default;

    TileRef tileOf(TileValue value) const;
    /// The id of a tile, or 0 when the map does not have it.
    TileValue idOf(const QString& tileset, const QString& tile) const;
    /// The first id of a tileset in this map. One that the map lacks is added; nothing when there is no room.
    std::optional<TileValue> adopt(const Shared<Tileset>& tileset);
    /// What each tile id collides as.
    std::vector<Collision> collisions() const;
    std::int64_t paintedCells() const;
    /// Converts a place or a size from pixels of the art to units.
    Vec toUnits(double x, double y) const;
    /// An object's hitbox. One whose prefab is unknown, and so null, fills a tile.
    Box boxOf(const Object& object, const Prefab* prefab) const;
};

} // namespace fuseyard
