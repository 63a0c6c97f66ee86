#pragma once

#include "gamecore/analysis/validation_report.h"
#include "gamecore/games/platformer/analysis/diagnosis/obstruction.h"

namespace fuseyard::platformer {

/// An object to which no route was found.
struct RepairRequest {
    Map map;
    PlayOptions options;
    int level = 0;
    Object object;
    Box place;
    /// The objects that are in its way, and those that would open them.
    std::vector<std::pair<Object, Box>> blocks = {};
    std::vector<std::pair<Object, Box>> openers = {};
};

/// Returns small edits, each of which lets every character get to the object without a special. The smallest is first.
///
/// It tries ledges, taking tiles away, and moving objects, each from the least upwards. Each candidate is built and
/// searched as a map of its own, so a fix comes with a route that the game repeats. Where several obstacles follow one
/// another, it mends them in turn. Throws DiagnosticError if `progress` cancels it.
std::vector<Problem::Fix> findRepairs(const RepairRequest& request, const Progress& progress);

} // namespace fuseyard::platformer
