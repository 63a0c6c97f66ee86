#include "tests/support/random_levels.h"

#include "gamecore/analysis/route.h"

namespace fuseyard::test {
namespace {

char anyOf(Random& random, std::string_view letters) {
    return at(letters, random.below(countOf(letters)));
}

} // namespace

Map randomCourse(Random& random, GridSize size) {
    std::vector<std::string> rows(static_cast<std::size_t>(size.height),
                                  std::string(static_cast<std::size_t>(size.width), '.'));
    const auto put = [&](Cell cell, char letter) {
        if (size.contains(cell))
            at(at(rows, cell.y), cell.x) = letter;
    };
    for (int count = size.width * size.height / 45; count > 0; --count) {
        const Cell first{random.below(size.width), random.below(size.height)};
        const Cell along = random.below(5) == 0 ? Cell{0, 1} : Cell{1, 0};
        const char tile = anyOf(random, "######===B");
        const int length = 1 + random.below(6);
        for (int index = 0; index < length; ++index)
            put(first + Cell{along.x * index, along.y * index}, tile);
        put(first + Cell{0, -1}, anyOf(random, "ccccrs^/\\MX........"));
    }
    for (const int x : {0, size.width - 1}) {
        put({x, size.height - 2}, '.');
        put({x, size.height - 1}, x == 0 ? 'P' : 'F');
    }
    return platformerMap({rows.begin(), rows.end()});
}

Map randomCampaign(Random& random, int levels, GridSize size, bool monsters) {
    const std::string letters = std::string("..............###ccccccCk+->L") + (monsters ? "..............Mm" : "");
    std::vector<std::vector<std::string>> drawn;
    for (int level = 0; level < levels; ++level) {
        auto& rows = drawn.emplace_back(size.height, std::string(static_cast<std::size_t>(size.width), '.'));
        forEachCell(size, [&](Cell cell) { at(at(rows, cell.y), cell.x) = anyOf(random, letters); });
        const auto putAnywhere = [&](char letter) {
            at(at(rows, random.below(size.height)), 1 + random.below(size.width - 1)) = letter;
        };
        if (level > 0 && random.below(4) > 0)
            putAnywhere(static_cast<char>('0' + level - 1));
        putAnywhere(level + 1 == levels ? 'Q'
                                        : std::string_view(random.below(2) == 0 ? "xyzstuvw" : "01234567")
                                              .at(static_cast<std::size_t>(level) + 1));
    }
    drawn.front().front().front() = 'P';
    std::vector<Drawing> views;
    views.reserve(drawn.size());
    for (const auto& rows : drawn)
        views.emplace_back(rows.begin(), rows.end());
    return bombeirbMap(views);
}

World replay(const Content& content, World world, const InputScript& inputs) {
    for (const InputSpan& span : inputs)
        for (Tick tick = 0; tick < span.ticks; ++tick)
            stepSolo(content, world, span.held);
    return world;
}

} // namespace fuseyard::test
