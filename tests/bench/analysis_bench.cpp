#include "gamecore/analysis/bot_matches.h"
#include "gamecore/analysis/validation_report.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/formats/movingai/movingai.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/nav/octile_search.h"
#include "tests/support/random_levels.h"

#include <QElapsedTimer>
#include <benchmark/benchmark.h>

namespace fuseyard::test {
namespace {

/// Returns a built-in level, repeated over 256 by 64 cells as far as whole copies fit, with the spawn points of the
/// first copy.
Map enlarged(const QString& name) {
    Map map = must(openMap(name)).map;
    const Level one = map.levels.front();
    map.resizeLevel(0, {256, 64}, {0, 64 - one.size.height});
    Level& level = map.levels.front();
    for (int left = one.size.width; left + one.size.width <= 256; left += one.size.width) {
        for (std::size_t layer = 0; layer < one.layers.size(); ++layer)
            forEachCell(one.size, [&](Cell cell) {
                level.layers[layer].tiles.set(cell + Cell{left, 64 - one.size.height},
                                              one.layers[layer].tiles.at(cell));
            });
        for (Object object : *one.objects) {
            object.x += left * unitsPerTile;
            object.y += (64 - one.size.height) * unitsPerTile;
            if (object.prefab != "spawn")
                level.addObject(object, 1);
        }
    }
    return map;
}

Map largeLevel(std::int64_t variant) {
    if (variant == 0)
        return enlarged("hilltop-dash");
    if (variant == 1)
        return enlarged("sunny-meadow");
    Random random;
    return randomCourse(random, {256, 64});
}

void surveyLevel(benchmark::State& state) {
    const Map map = largeLevel(state.range(0));
    for ([[maybe_unused]] const auto iteration : state)
        state.counters["problems"] = static_cast<double>(validateMap(map).problems.size());
}

/// Checks other levels like the third. Many have an item that stays undecided, and takes all the slower searches.
void surveyOtherLedges(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state) {
        std::vector<double> times;
        for (std::uint32_t seed = 3; seed < 18; ++seed) {
            Random random{seed};
            const Map map = randomCourse(random, {256, 64});
            QElapsedTimer clock;
            clock.start();
            benchmark::DoNotOptimize(validateMap(map));
            times.push_back(static_cast<double>(clock.elapsed()));
        }
        std::ranges::sort(times);
        state.counters["median_ms"] = times[times.size() / 2];
        state.counters["longest_ms"] = times.back();
    }
}

/// Paints single tiles where players can get to, each into the unedited level, and times the search that follows the
/// brush. `right` is the share of edits after which its shading is already that of a whole check.
void followBrush(benchmark::State& state) {
    constexpr int edits = 41;
    const Map map = largeLevel(state.range(0));
    const Level& level = map.levels.front();
    const auto layer =
        static_cast<std::size_t>(std::ranges::find(level.layers, true, &Layer::solid) - level.layers.begin());
    const std::shared_ptr<const Reach> checked = validateMap(map).reach.front();
    std::vector<Cell> shaded;
    forEachCell(level.size, [&](Cell cell) {
        if (checked->shadeOf(cell) != Reach::Shade::None)
            shaded.push_back(cell);
    });
    for ([[maybe_unused]] const auto iteration : state) {
        Random random;
        std::unique_ptr<Reach::Cache> cache;
        std::vector<double> times;
        int right = 0;
        while (times.size() < edits) {
            checked->afterTileEdit(map, cache, {});
            Map edited = map;
            edited.levels.front().layers[layer].tiles.set(at(shaded, random.below(countOf(shaded))),
                                                          map.idOf("meadow", "ground"));
            QElapsedTimer clock;
            clock.start();
            const std::shared_ptr<const Reach> quick = checked->afterTileEdit(edited, cache, {});
            times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
            const std::shared_ptr<const Reach> whole = validateMap(edited).reach.front();
            bool isRight = true;
            forEachCell(level.size, [&](Cell cell) { isRight &= quick->shadeOf(cell) == whole->shadeOf(cell); });
            right += int{isRight};
        }
        std::ranges::sort(times);
        state.counters["median_ms"] = times[edits / 2];
        state.counters["longest_ms"] = times.back();
        state.counters["right"] = static_cast<double>(right) / edits;
    }
}

/// Solves the first twenty random campaigns that are not impossible. Each has eight levels of 12 by 12, with monsters.
void solveCampaigns(benchmark::State& state) {
    std::vector<ContentPtr> campaigns;
    for (Random random; campaigns.size() < 20;) {
        const Map map = randomCampaign(random, 8, {12, 12}, true);
        if (solve(must(buildContent(map, {.peaceful = true})), 1).verdict != Solution::Impossible)
            campaigns.push_back(must(buildContent(map)));
    }
    for ([[maybe_unused]] const auto iteration : state) {
        std::vector<double> times;
        for (const ContentPtr& content : campaigns) {
            QElapsedTimer clock;
            clock.start();
            state.counters["solved"] += solve(content, 1).verdict == Solution::Solved ? 1 : 0;
            times.push_back(static_cast<double>(clock.elapsed()));
        }
        std::ranges::sort(times);
        state.counters["median_ms"] = times[times.size() / 2];
        state.counters["longest_ms"] = times.back();
    }
}

void solveAdventure(benchmark::State& state) {
    const ContentPtr content = must(buildContent(must(openMap("fuse-quest")).map));
    for ([[maybe_unused]] const auto iteration : state)
        if (solve(content, 1).verdict != Solution::Solved)
            state.SkipWithError("the adventure was not solved");
}

void routeRooms(benchmark::State& state) {
    const QString path = qEnvironmentVariable("FUSEYARD_CORPUS") + "/movingai/32room_000.map";
    if (!QFile::exists(path)) {
        state.SkipWithError("FUSEYARD_CORPUS has no movingai/32room_000.map");
        return;
    }
    const movingai::Grid grid = must(movingai::parseGrid(must(readFile(path))));
    const auto scenarios = must(movingai::parseScenarios(must(readFile(path + ".scen")), grid.size));
    while (state.KeepRunningBatch(std::ssize(scenarios))) {
        OctileSearch search(grid.size, [&](Cell cell) { return grid.passable[grid.size.indexOf(cell)]; });
        for (const movingai::Scenario& scenario : scenarios)
            benchmark::DoNotOptimize(search.find(scenario.from, scenario.to));
    }
}

void botMatches(benchmark::State& state) {
    const ContentPtr content = must(buildContent(must(openMap("sunny-meadow")).map));
    for ([[maybe_unused]] const auto iteration : state)
        state.counters["ticks"] = static_cast<double>(runBotMatches(content, {.matches = 100, .bots = 8}).ticks);
}

BENCHMARK(surveyLevel)->DenseRange(0, 2)->Unit(benchmark::kMillisecond);
BENCHMARK(surveyOtherLedges)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(followBrush)->DenseRange(0, 2)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(solveCampaigns)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(solveAdventure)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(routeRooms)->Unit(benchmark::kMillisecond);
BENCHMARK(botMatches)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace fuseyard::test
