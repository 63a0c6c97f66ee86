#include "gamecore/games/topdown/components.h"
#include "tests/support/drawn_game.h"

#include <QElapsedTimer>
#include <benchmark/benchmark.h>

namespace fuseyard::test {
namespace {

/// A level of 256 by 256 cells in rooms of 16, with 8 spawn points and 500 monsters. The first `sealed` monsters are in
/// rooms that have no door.
Map roomsMap(int sealed) {
    constexpr int side = 256;
    constexpr int room = 16;
    std::vector<std::string> rows(side, std::string(side, '.'));
    forEachCell(GridSize{side, side}, [&](Cell cell) {
        const bool isDoor = (cell.x % room / 2 == 4 || cell.y % room / 2 == 4) && cell.y > room;
        if ((cell.x % room == 0 || cell.y % room == 0) && !isDoor)
            at(at(rows, cell.y), cell.x) = '#';
    });
    Random random;
    for (int placed = 0; placed < 508;) {
        const int y = placed < sealed ? random.below(room) : room + random.below(side - room);
        char& letter = at(at(rows, y), random.below(side));
        if (letter == '.') {
            letter = placed >= 500 ? 'P' : "rbt"[placed % 3];
            ++placed;
        }
    }
    return topdownMap({rows.begin(), rows.end()});
}

/// One tick of a defence, with 8 invincible players who act at random.
void hordeTick(benchmark::State& state) {
    DrawnGame game(roomsMap(static_cast<int>(state.range(0))),
                   {.mode = "defence", .settings = {{"topdown.gun-damage", "0"}}}, QStringList(8, ""));
    RandomPlayer player(*game.content->game, 1);
    for (PlayerId id = 1; id <= 8; ++id)
        game.command(id, CheatCommand{Cheat::Invincible});
    qint64 worst = 0;
    for ([[maybe_unused]] auto round : state) {
        std::vector<PlayerInput> inputs;
        for (PlayerId id = 1; id <= 8; ++id)
            inputs.push_back({id, without(player.next(), only(Action::Special)), {}, player.aim()});
        QElapsedTimer clock;
        clock.start();
        benchmark::DoNotOptimize(step(*game.content, game.world, inputs));
        worst = std::max(worst, clock.nsecsElapsed());
    }
    state.counters["worst_ms"] = static_cast<double>(worst) / 1e6;
    state.counters["monsters"] = static_cast<double>(game.all<topdown::Monster>().size());
}
BENCHMARK(hordeTick)->Arg(0)->Arg(100)->Iterations(3600)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace fuseyard::test
