#include "gamecore/formats/map_file.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/rules/game.h"
#include "tests/support/drawn_game.h"
#include "tests/support/user.h"

#include <benchmark/benchmark.h>

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::platformer;

namespace {

/// For each `share`: 8 running players, 12 enemies and 100 bullets in flight, on 64 by 24 tiles.
DrawnGame crowdedArena(int share) {
    std::vector<std::string> rows(24);
    for (int copy = 0; copy < share; ++copy) {
        for (std::string& row : rows)
            row += std::string(64, '.');
        const auto put = [&](int x, int y, char letter) { at(at(rows, y), copy * 64 + x) = letter; };
        for (int x = 0; x < 64; ++x) {
            put(x, 23, '#');
            put(x, 19, x % 8 < 4 ? '=' : '.');
            put(x, 22, x % 8 == 0 ? 'P' : x % 5 == 1 && x > 1 ? 'H' : '.');
        }
        put(63, 22, 'G');
        put(3, 22, 'G');
    }
    DrawnGame game(platformerMap({rows.begin(), rows.end()}), {.settings = {{"match.seconds", "86400"}}}, {});
    // A match seats sixteen, so the crowd is made by hand.
    for (const Entity& spawn : game.content->spawns) {
        Entity hero = game.content->archetype(QLatin1String("jazz"));
        hero.id = hero.get<Player>().id = game.world.match.nextEntity++;
        hero.body().moveTo(spawn.body().box());
        hero.get<Health>().current = 100;
        game.world.entities.push_back(hero);
    }
    Random random;
    for (int count = 0; count < 100 * share; ++count) {
        Entity bullet = game.content->archetype(QLatin1String("weapon1"));
        bullet.id = game.world.match.nextEntity++;
        bullet.body().moveTo(
            {Fixed::units(random.below(1700 + 2048 * (share - 1))), Fixed::units(random.below(600)), {}, {}});
        bullet.body().vx = 10_u;
        bullet.get<Bullet>().expiresAt = 1000;
        game.world.entities.push_back(bullet);
    }
    return game;
}

void tick(benchmark::State& state) {
    constexpr int ticksPerRound = 30;
    DrawnGame game = crowdedArena(static_cast<int>(state.range(0)));
    std::vector<PlayerInput> inputs;
    for (const Entity* hero : game.all<Player>())
        inputs.push_back({hero->get<Player>().id, actionsOf(inputs.size() % 2 == 0 ? "right run jump" : "left")});
    World world;
    while (state.KeepRunningBatch(ticksPerRound)) {
        state.PauseTiming();
        world = game.world;
        state.ResumeTiming();
        for (int count = 0; count < ticksPerRound; ++count)
            benchmark::DoNotOptimize(step(*game.content, world, inputs));
    }
    state.counters["players"] = static_cast<double>(inputs.size());
    state.counters["enemies"] = static_cast<double>(game.all<Enemy>().size());
    state.counters["bullets_at_end"] = static_cast<double>(std::ranges::count_if(world.entities, &Entity::has<Bullet>));
}
BENCHMARK(tick)->Arg(1)->Arg(10)->Unit(benchmark::kMicrosecond);

/// The CPU time that the whole program takes for each frame of a game in the real window, running and shooting.
void frames(benchmark::State& state, const Map& map, int level = -1) {
    User user;
    user.window().play(must(buildContent(map, {.settings = {{"match.countdown-ticks", "0"}}, .level = level})));
    // An adventure begins with a title card.
    while (user.world().match.countdown > 0)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    user.hold(Qt::Key_X, true);
    user.hold(Qt::Key_Right, true);
    QTest::qWait(1000);
    int frame = 0;
    for ([[maybe_unused]] auto each : state) {
        if (frame++ % 60 == 0)
            user.press(Qt::Key_Space);
        for (const int steps = user.world().steps; user.world().steps == steps;)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
    }
}

void frameOfAnArena(benchmark::State& state) {
    frames(state, must(openMap("sunny-meadow")).map);
}

void frameOfBombeirb(benchmark::State& state) {
    frames(state, must(openMap("crate-garden")).map);
}

void frameOfADefence(benchmark::State& state) {
    frames(state, must(openMap("pumpkin-yard")).map);
}

void frameOfAnAdventure(benchmark::State& state) {
    frames(state, must(openMap("fuse-quest")).map, static_cast<int>(state.range(0)));
}

void frameOfAHugeLevel(benchmark::State& state) {
    Map map = must(openMap("sunny-meadow")).map;
    Level& level = map.levels[0];
    const GridSize small = std::exchange(level.size, {4096, 1024});
    for (Layer& layer : level.layers) {
        const TileGrid pattern = std::exchange(layer.tiles, TileGrid(level.size));
        forEachCell(level.size, [&](Cell cell) {
            layer.tiles.set(cell, pattern.at({cell.x % small.width, cell.y % small.height}));
        });
    }
    frames(state, map);
}

BENCHMARK(frameOfAnArena)->Iterations(300)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
BENCHMARK(frameOfBombeirb)->Iterations(300)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
BENCHMARK(frameOfADefence)->Iterations(300)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
BENCHMARK(frameOfAnAdventure)
    ->DenseRange(0, 7)
    ->Iterations(300)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(frameOfAHugeLevel)->Iterations(300)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);

} // namespace
