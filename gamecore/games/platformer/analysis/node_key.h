#pragma once

#include "gamecore/games/platformer/analysis/search_level.h"

namespace fuseyard::platformer {

/// A coarse description of a `HeroState`. States with the same key count as one node of a search, which keeps the
/// search finite.
struct NodeKey {
    enum Kind : std::uint8_t {
        Ground,
        Centred,  ///< It stands in the middle of a tile.
        Air,      ///< It started in the air.
        Sprung,   ///< A spring has just thrown it up.
        Riding,   ///< It stands on a moving platform.
        Waiting,  ///< It stands near a moving platform, and has waited for it.
        Breaking, ///< Its last move broke a tile.
        Climbing,
        Swimming,
        Sliding, ///< It slides down a wall, from which it can jump.
    };

    Kind kind = Ground;
    /// It is -1 or 1 for a hero who runs left or right or slides down a wall on that side, and 0 for a slow one.
    int heading = 0;
    /// Its y counts half tiles, except on a ladder and in water. On a platform, its x counts from the left end of that.
    Cell cell = {};
    /// It tells apart the platforms or the saws and the phases of their trips, or the tiles that were broken.
    int detail = 0;
    /// It is a hash of what matters only for a while or only nearby: the places of the crates around the hero, the
    /// carrots that are gone there, whether a platform has crumbled, and whether the double jump is used up. It is 0 if
    /// there is nothing of the kind.
    std::uint32_t surroundings = 0;
    StageId stage = 0;
    int healthSpent = 0;

    bool operator==(const NodeKey&) const = default;
    bool isAirborne() const { return kind == Air || kind == Sprung; }
    /// Returns the index of the platform of a key that is `Riding` or `Waiting`.
    int platform() const;
    /// Returns the cell of the hero's feet, or in water that of its middle. The key must not be `Riding`.
    Cell feetCell() const;
};

NodeKey keyOf(const SearchLevel& level, const HeroState& state);
/// Returns the `cell` of the key of a body that stands in `box`.
Cell groundCellOf(const Box& box);

/// These two return an index of the level's platforms or of its hazards, or -1 if none is near enough to wait for.
int platformWithinAJump(const SearchLevel& level, const Box& box);
int nearestSaw(const SearchLevel& level, const Box& box);
/// These two return a number that names both the thing and the part of its trip that it is in.
int phaseOfPlatform(const SearchLevel& level, int platform, Tick now);
int phaseOfSaw(const SearchLevel& level, int hazard, Tick now);

} // namespace fuseyard::platformer
