#include "tests/support/obstacle_levels.h"

namespace fuseyard::test {
namespace {

std::string repeated(char letter, int count) {
    std::string letters(static_cast<std::size_t>(count), letter);
    return letters;
}

Map raceFor(const std::vector<std::string>& rows) {
    return raceOf({rows.begin(), rows.end()});
}

/// `floor` lies between two banks of eight tiles.
std::vector<std::string> rowsOver(const std::string& floor, int headroom) {
    std::vector<std::string> rows(static_cast<std::size_t>(headroom), repeated('.', countOf(floor) + 16));
    rows.back().at(1) = 'P';
    rows.back().back() = 'F';
    rows.push_back(repeated('#', 8) + floor + repeated('#', 8));
    return rows;
}

} // namespace

Map raceOf(const Drawing& rows) {
    Map map = platformerMap(rows);
    map.mode = "race";
    map.settings["match.capacity"] = "1";
    return map;
}

Map raceOverAGap(int width, int headroom) {
    std::vector<std::string> rows = rowsOver(repeated('.', width), headroom);
    rows.insert(rows.end(), 2, std::string(rows.back()));
    Map map = raceFor(rows);
    map.levels.front().settings["bottomless"] = "true";
    return map;
}

Map raceOverAWall(int height) {
    std::vector<std::string> rows = rowsOver("####", height + 6);
    for (int row = 6; row < height + 6; ++row)
        at(rows, row).replace(8, 4, "####");
    return raceFor(rows);
}

Map raceOverSpikes(int width) {
    std::vector<std::string> rows = rowsOver(repeated('^', width), 11);
    rows.push_back(repeated('#', width + 16));
    return raceFor(rows);
}

} // namespace fuseyard::test
