#pragma once

#include "gamecore/analysis/validation_report.h"

namespace fuseyard::test {

QStringList codesOf(const ValidationReport& report);
/// Returns what a check says about whether a platformer's race or adventure can be won. A race must have one goal.
Solution::Verdict verdictIn(const Map& map, const ValidationReport& report);
Solution::Verdict verdictOfCheck(const Map& map);

} // namespace fuseyard::test
