#pragma once

#include "editor/document/shapes.h"
#include "gamecore/map/map.h"

/// Edits to one layer or level, free of any widget. Cells outside the level are ignored.
namespace fuseyard {

/// The middle lines of the level that strokes are copied across.
struct Mirror {
    bool horizontal = false; ///< Left to right.
    bool vertical = false;

    /// The stroke itself comes last, so that it wins where it meets a copy.
    std::vector<Mirror> images() const;
    Cell apply(Cell cell, GridSize size) const;
};

struct Brush {
    TileGrid stamp{{1, 1}}; ///< Its empty cells paint nothing, unless all are empty: then it erases.
    bool random = false;    ///< Paints any one of the stamp's tiles in each cell.
    bool terrain = false;   ///< Chooses edges and corners, also of the tiles around.
    Mirror mirror = {};
};

TileGrid stampOf(TileValue value);
std::vector<TileValue> tilesIn(const TileGrid& stamp);

enum class Turning : std::uint8_t { FlipHorizontally, FlipVertically, RotateRight, RotateLeft };
/// Turns each tile too, where its art can be turned.
TileGrid turned(const Map& map, const TileGrid& stamp, Turning turning);
TileValue mirrored(const Map& map, TileValue value, Mirror mirror);

/// Repeats the stamp over `cells`, with a corner of it at `anchor`. Equal seeds give equal random tiles in a cell.
void paint(const Map& map, TileGrid& grid, const QRegion& cells, Cell anchor, const Brush& brush, std::uint32_t seed);

} // namespace fuseyard
