#pragma once

#include "gamecore/map/tile_grid.h"

namespace fuseyard {

/// Tracks which patches of a front layer are see-through because a player is behind them. A patch is a set of tiles
/// that are joined by their sides.
class FadingPatches {
public:
    /// A patch never vanishes, so that players still see where it ends.
    static constexpr double fadedOpacity = 0.25;
    static constexpr double fadeSeconds = 0.3;

    /// Lets `seconds` pass. The patches of `tiles` that hold one of the `occupied` cells fade, and all others return.
    void advance(const TileGrid& tiles, std::span<const Cell> occupied, double seconds);

    bool isEmpty() const { return m_patches.empty(); }
    double opacityAt(Cell cell) const;

private:
    struct Patch {
        Cell seed;
        TileGrid cells; ///< It is 1 in the cells of the patch.
        double opacity = 1;
    };

    /// Does nothing if the cell is empty, or if its patch is tracked already.
    void track(Cell cell, double opacity);
    /// Finds the patches again, as new or removed tiles may have joined or split them.
    void followTiles(const TileGrid& tiles, std::span<const Cell> occupied);

    TileGrid m_tiles;
    std::vector<Patch> m_patches; ///< Only those that are not opaque, or are occupied.
};

} // namespace fuseyard
