#pragma once

#include <span>

namespace fuseyard::test {

/// Selects a measurement: the largest value of one counter among the runs whose names match `runs`.
struct Figure {
    const char* runs = nullptr;
    const char* counter = "cpu_ms"; ///< The default is the CPU time of one iteration, which every run has.
    double scale = 1;
};

/// A row of the table that the benchmarks print: a figure, and the limit that it should stay within.
struct Goal {
    const char* what = "";
    Figure figure;
    const char* unit = "";
    double limit = 0; ///< This is 0 if there is no limit. If there is a `base`, the limit is a multiple of it.
    Figure base = {};
    const char* baseName = "";
};

std::span<const Goal> allGoals();

} // namespace fuseyard::test
