#pragma once

#include "gamecore/generation/generator.h"

/// Generates parts of a designer's own level. These functions may run on any thread, and fail if they are cancelled.
///
/// A result has no problem that the map did not have before, unless it lies behind an obstacle that was there already,
/// and `solve` wins it if it won the map before. Only the
/// one level changes, though the map may gain a built-in tileset. Locked layers stay as they are.
namespace fuseyard::generation {

/// What a designer asks of a part of their level.
struct Steering {
    int level = 0;
    std::uint32_t seed = 1;
    std::optional<int> difficulty = {};    ///< Without it, the level's own measured difficulty is aimed at.
    std::optional<QStringList> parts = {}; ///< As in a `Recipe`.
    CellSet locked = {};                   ///< These cells stay, with the objects whose centres are on them.
};

/// A map in which one level was changed.
struct Version {
    Map map;
    Rating rating; ///< That of the changed level.
    /// The mode has a goal, and `solve` wins neither this map nor the one that it was made from.
    bool isStillUnsolved = false;
};

/// Returns the generator for the mode in which the map is played, or null if there is none.
const Generator* generatorFor(const Map& map);

/// Gives some cells new content. To roll all that is not locked, pass all cells of the level.
Result<Version> fillCells(const Map& map, const CellSet& cells, const Steering& steering,
                          const Progress& progress = {});

/// The versions of a level among which a designer chooses.
struct Versions {
    Rating original;
    std::vector<Version> versions; ///< They differ from the level and from each other. There is at least one.
};

/// Returns up to `count` versions of a level. An easier or a harder one has measurably that difficulty, and the
/// steering's own is not used.
Result<Versions> varyLevel(const Map& map, Change change, int count, const Steering& steering,
                           const Progress& progress = {});

} // namespace fuseyard::generation
