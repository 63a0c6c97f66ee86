#pragma once

#include "gamecore/map/level.h"
#include "gamecore/map/tileset.h"

namespace fuseyard {

/// A tile together with the tileset that it belongs to. Both are null for an empty cell or an unknown id.
struct TileRef {
    const Tileset* tileset = nullptr;
    const Tile* tile = nullptr;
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
    /// Converts a place or a size from pixels of the art to units.
    Vec toUnits(double x, double y) const;
};

} // namespace fuseyard
