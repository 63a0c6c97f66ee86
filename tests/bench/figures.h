#pragma once

#include <span>

namespace fuseyard::test {

/// A row of the table that the benchmarks print: the largest value of one counter among some runs.
struct Figure {
    const char* what = "";
    const char* runs = ""; ///< A regular expression for the beginning of their names.
    const char* unit = "ms";
    const char* counter = "cpu_ms"; ///< The default is the CPU time of one iteration, which every run has.
    double scale = 1;
};

std::span<const Figure> allFigures();

} // namespace fuseyard::test
