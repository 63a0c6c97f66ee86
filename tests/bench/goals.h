#pragma once

#include <span>

namespace fuseyard::test {

/// The largest value of one counter, among the runs whose names a pattern matches.
struct Figure {
    const char* runs = nullptr;
    const char* counter = "cpu_ms"; ///< Every run has this one: the CPU time of an iteration.
    double scale = 1;
};

/// A row of the table.
struct Goal {
    const char* what = "";
    Figure figure;
    const char* unit = "";
    double most = 0; ///< 0 for no target. With a `base`, a multiple of that.
    Figure base = {};
    const char* baseName = "";
};

std::span<const Goal> allGoals();

} // namespace fuseyard::test
