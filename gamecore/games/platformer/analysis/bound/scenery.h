#pragma once

#include "gamecore/games/platformer/analysis/search_level.h"

namespace fuseyard::platformer {

/// Things that stop bodies, as boxes.
struct Solids {
    /// Something solid that may be anywhere in `area`, or not there at all.
    struct Possible {
        Box area;
        Fixed height;
    };

    std::vector<Box> certain; ///< No body ever overlaps them.
    std::vector<Possible> possible;
    std::vector<Box> ledges; ///< The areas that hold the top edges of one-way platforms.
    std::vector<Box> lifts;  ///< The areas that hold the top edges of moving platforms.

    /// Adds a box that is always there.
    void addWall(const Box& box);
    void addPossible(const Box& box) { possible.push_back({box, box.height}); }
};

/// Things that hurt, as boxes. Some may be hidden, moved or gone, and so are only `possible`.
struct Dangers {
    std::vector<Box> certain;
    std::vector<Box> possible; ///< They include the certain ones.

    void add(const Box& box, bool isCertain);
};

/// Returns the bottom edge and the high side of a slope, which no body ever overlaps.
std::array<Box, 2> solidEdgesOfSlope(const Box& tile, bool risesToTheRight);

/// The tiles of a level and its objects that never change, as boxes.
struct Scenery {
    /// It takes only the tiles in `window`. With `hazardsMayGo`, none of the hazards is certain.
    Scenery(const SearchLevel& level, const Terrain& initial, const Terrain& permanent, const Box& window,
            bool hazardsMayGo);

    GridSize size;
    bool isBottomless = false;
    Solids solids;
    std::vector<Box> breakables; ///< They are not among the `solids`.
    std::vector<Box> belts;
    std::vector<Box> ladders;
    std::vector<Box> water;
    Dangers spikes;  ///< They throw a hero upwards.
    Dangers hazards; ///< They knock a hero sideways.
    Dangers deadly;
};

} // namespace fuseyard::platformer
