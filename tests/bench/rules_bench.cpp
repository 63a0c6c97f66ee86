#include "gamecore/autotile/rule_cache.h"
#include "tests/support/editing.h"
#include "tests/support/rule_maps.h"

#include <benchmark/benchmark.h>

using namespace fuseyard;
using namespace fuseyard::test;

namespace {

constexpr GridSize ruledSize{1024, 1024};

/// Returns a level of small blocks of four tiles, with no chunk empty, and 100 random rules with patterns of up to that
/// radius. Half of the rules are mirrored.
Map ruledMap(int radius) {
    Map map = blankMap(ruledSize.width, ruledSize.height);
    forEachCell(ruledSize, [&](Cell cell) {
        const int value = Random{static_cast<std::uint32_t>(cell.x / 3 + cell.y / 2 * 999)}.below(8) - 3;
        map.levels[0].layers[0].tiles.set(cell, static_cast<TileValue>(std::max(0, value)));
    });
    Random random;
    return withRuleLayer(map, randomRules(random, 100, radius));
}

/// Compiles the rules, and finds the tiles of every cell.
void rulesWholeLayer(benchmark::State& state) {
    const Map map = ruledMap(static_cast<int>(state.range(0)));
    std::vector<DerivedTile> tiles;
    for ([[maybe_unused]] auto each : state) {
        RuleEvaluator evaluator(map, {"test"});
        std::size_t count = 0;
        evaluator.evaluateAll(ruledSize, sourceGridsOf(map.levels[0], {}), [&](const std::vector<RuleMatch>& matches) {
            tiles.clear();
            for (const RuleMatch& match : matches)
                evaluator.appendTiles(match, tiles);
            count += tiles.size();
            return true;
        });
        state.counters["tiles"] = static_cast<double>(count);
    }
}
BENCHMARK(rulesWholeLayer)->ArgName("radius")->DenseRange(1, 4)->Iterations(3)->Unit(benchmark::kMillisecond);

/// Paints where four chunks meet, which is the worst place, and brings them up to date.
void rulesDab(benchmark::State& state) {
    Map map = ruledMap(static_cast<int>(state.range(0)));
    RuleCache cache(map, {"test"}, ruledSize);
    cache.setSources(sourceGridsOf(map.levels[0], {}));
    TileValue dab = 0;
    for ([[maybe_unused]] auto each : state) {
        map.levels[0].layers[0].tiles.set({512, 512}, ++dab % 2);
        for (const Cell corner : cache.setSources(sourceGridsOf(map.levels[0], {})))
            benchmark::DoNotOptimize(cache.matchesOfChunk(corner).size());
    }
}
BENCHMARK(rulesDab)->ArgName("radius")->Arg(1)->Arg(4)->Iterations(500)->Unit(benchmark::kMillisecond);

/// Measures from the mouse's move to the frame that shows the new tiles, at 32 pixels for a tile. The argument says
/// whether the level has its rule layer.
void rulesDabInTheEditor(benchmark::State& state) {
    Map map = ruledMap(4);
    if (state.range(0) == 0)
        map.levels[0].layers.pop_back();
    User user;
    user.edit(map);
    MapView& view = user.canvas();
    while (view.zoom() < 1)
        view.zoomBy(1);
    QTest::mousePress(view.viewport(), Qt::LeftButton, {}, {100, 100});
    int frame = 0;
    const auto next = [&] {
        ++frame;
        QTest::mouseMove(view.viewport(), {100 + frame % 15 * 32, 100 + frame / 15 * 64});
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    };
    next();
    next();
    for ([[maybe_unused]] auto each : state)
        next();
}
BENCHMARK(rulesDabInTheEditor)->ArgName("rules")->Arg(0)->Arg(1)->Iterations(60)->Unit(benchmark::kMillisecond);

} // namespace
