#pragma once

#include "gamecore/autotile/pattern_matcher.h"

namespace fuseyard {

/// The terrains that a cell should show at its sides and corners.
struct WangWish {
    WangTile terrains = {};
    unsigned fixed = 0; ///< A bit for each place whose terrain must not give way to another.
    int required = 0;   ///< A terrain that the tile must show somewhere, or 0.

    auto key() const { return std::tuple(terrains.terrains, fixed, required); }
};

/// The tiles of one Wang set in one map, with all their allowed turns, as patterns.
class WangTiles {
public:
    /// A tile as it can be placed.
    struct Choice {
        TileValue value = 0;
        WangTile terrains = {};
    };

    WangTiles(const WangSet& set, TileValue firstId);

    /// Whether the set has terrains at that side or corner.
    bool usesPlace(int side) const {
        return m_type == WangType::Mixed || (side % 2 == 0) == (m_type == WangType::Edge);
    }
    /// Returns what a cell's value shows after its flips, or nothing if it is no tile of the set.
    std::optional<WangTile> terrainsOf(TileValue value) const;
    /// Whether a terrain's tiles are made to join cell by cell, like a road, and not to blend into their neighbours.
    bool joinsByCells(int terrain) const { return !m_blending[static_cast<std::size_t>(terrain)]; }
    /// Returns the tiles that come closest to a wish. Where a terrain must give way, they prefer one that it borders on
    /// in some tile, so that the next cell can lead back to it.
    const std::vector<Choice>& closest(const WangWish& wish);

private:
    WangType m_type;
    std::map<TileValue, WangTile> m_byId;
    std::vector<Choice> m_choices; ///< By pattern.
    PatternMatcher m_matcher;
    std::array<KindSet, KindSet().size()> m_borders; ///< For each terrain, those that share a tile with it.
    KindSet m_blending; ///< The terrains that some tile has at a corner, but not at both sides beside it.
    std::map<decltype(WangWish().key()), std::vector<Choice>> m_closest;
};

} // namespace fuseyard
