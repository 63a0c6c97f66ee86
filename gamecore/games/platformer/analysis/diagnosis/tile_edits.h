#pragma once

#include "gamecore/analysis/validation_report.h"
#include "gamecore/games/platformer/analysis/diagnosis/frontier.h"

/// The edits of tiles that may get a hero past a frontier.
namespace fuseyard::platformer {

/// Tiles to add to a level and to take away.
struct TileEdit {
    /// One cell of a layer, and its new value.
    struct Change {
        int layer;
        Cell cell;
        TileValue value;
    };

    std::vector<Change> changes;
    int ledges = 0;  ///< The number of separate ledges that it adds.
    int removed = 0; ///< The number of cells that it empties.

    int size() const { return countOf(changes); }
    TileEdit operator+(const TileEdit& other) const;
};

/// These two return candidates, with the smallest first.
std::vector<TileEdit> ledgesFor(const Frontier& frontier, const SearchLevel& level);
std::vector<TileEdit> removalsFor(const Frontier& frontier, const SearchLevel& level);

Problem::Fix fixOf(const TileEdit& edit, int level);

} // namespace fuseyard::platformer
