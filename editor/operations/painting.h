#pragma once

#include "editor/document/shapes.h"
#include "gamecore/autotile/terrains.h"

/// Paints on one layer. Cells outside the level are ignored.
namespace fuseyard {

/// The centre lines of the level across which strokes are mirrored.
struct Mirror {
    bool horizontal = false; ///< Mirrors left to right.
    bool vertical = false;

    /// Returns the reflection for each copy of a stroke. The stroke itself comes last, so that it wins over a copy.
    std::vector<Mirror> copies() const;
    Cell apply(Cell cell, GridSize size) const;
};

/// What the tile tools paint with.
struct Brush {
    TileGrid stamp{{1, 1}}; ///< Its empty cells paint nothing. If all are empty, it erases.
    bool random = false;    ///< Paints a random one of the stamp's tiles in each cell.
    bool terrain = false;   ///< Chooses edge and corner tiles, also for the cells around the stroke.
    Mirror mirror = {};
    /// The terrain of the stamp's tileset that was chosen from the palette. It is painted even without `terrain`.
    std::optional<TerrainId> chosenTerrain = {};

    bool joinsTerrains() const { return terrain || chosenTerrain; }
};

/// Returns a stamp of one cell.
TileGrid stampOf(TileValue value);
/// Returns the value of each painted cell.
std::vector<TileValue> tilesIn(const TileGrid& stamp);

enum class StampTransform : std::uint8_t { FlipHorizontally, FlipVertically, RotateRight, RotateLeft };
/// Flips or rotates a stamp, and with it each tile whose art can be turned.
TileGrid transformedStamp(const Map& map, const TileGrid& stamp, StampTransform transform);

/// Repeats the stamp over `cells`, with a corner of it at `anchor`. Equal seeds give equal random tiles in a cell.
void paint(const Map& map, TileGrid& grid, const QRegion& cells, Cell anchor, const Brush& brush, std::uint32_t seed);

} // namespace fuseyard
