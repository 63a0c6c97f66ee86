#include "tests/support/verdicts.h"

namespace fuseyard::test {

QStringList codesOf(const ValidationReport& report) {
    QStringList codes;
    for (const Problem& problem : report.problems)
        codes << problem.code;
    return codes;
}

Solution::Verdict verdictIn(const Map& map, const ValidationReport& report) {
    const bool isAdventure = map.mode == "adventure";
    for (const Problem& problem : report.problems) {
        const std::string_view code = problem.code;
        if (!(isAdventure ? problem.message.contains("adventure") : problem.message.startsWith("Goal")))
            continue;
        if (code == (isAdventure ? "no-ending" : "unreachable"))
            return Solution::Impossible;
        if (code == "undecided")
            return Solution::Unknown;
    }
    return Solution::Solved;
}

Solution::Verdict verdictOfCheck(const Map& map) {
    return verdictIn(map, validateMap(map));
}

} // namespace fuseyard::test
