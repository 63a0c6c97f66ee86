#pragma once

#include "gamecore/games/platformer/analysis/level_tour.h"

namespace fuseyard::platformer {

/// What a search of the real game is to find.
struct ScriptTargets {
    std::vector<int> interactables = {}; ///< Those to touch.
    /// If this is set, it looks for a way to win or to leave the level. It is asked about the world in which the hero
    /// has just done so.
    std::function<bool(const World&)> acceptsExit = {};
    std::int64_t budget = 0; ///< It is in the units of `JumpGraph::work`.
};

/// What it has found.
struct ScriptFindings {
    std::vector<int> touched = {}; ///< Those of the wanted interactables that the hero has touched.
    std::optional<std::vector<Actions>> wayOut = {};
};

/// Searches the real game from `start`, with its scripts running. `coarse` must be a search of the same level.
///
/// A tick of the real game is costly, so the coarse search does most of the work. Its paths lead to the targets and to
/// the objects that have scripts, and are then played for real. Wherever that changes the world or moves the hero in a
/// way that was not foreseen, a new coarse search begins. Single moves are tried around the ends of the paths, nearest
/// to a target or a scripted object first. Throws DiagnosticError if `progress` cancels it.
ScriptFindings searchWithScripts(const ReachSearch& coarse, const World& start, const ScriptTargets& wanted,
                                 const Progress& progress);

/// Returns those of a visit's interactables that a short search with the scripts running reaches. A goal also counts
/// if a script lets the player win without it. It returns none, at no cost, if the map has no scripts.
std::vector<int> reachedWithScripts(const LevelVisit& visit, std::vector<int> interactables, const Progress& progress);

} // namespace fuseyard::platformer
