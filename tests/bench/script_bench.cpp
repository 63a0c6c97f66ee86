#include "tests/support/scripted_game.h"

#include <benchmark/benchmark.h>

namespace fuseyard::test {
namespace {

/// One tick with 1,000 entities, each of which counts in `self` and moves itself. With the argument 0 they have no
/// script.
void scriptedTick(benchmark::State& state) {
    Map map = roomMap();
    map.settings["match.seconds"] = "86400";
    map.files["drift.lua"] = scriptOf(R"(
        S.properties = { speed = 1.5, count = 0 }
        function S:update()
            self.count = self.count + 1
            self.entity.x = 20 + self.count * self.speed % 400
        end)");
    for (int index = 0; index < 1000; ++index)
        addObject(map, QString::number(index), "thing", {index % 16, index % 4},
                  state.range(0) > 0 ? Properties{{"scripts", "drift"}} : Properties());
    ScriptedGame game(map);
    if (!game.play(2).errors.isEmpty())
        state.SkipWithError("the script failed");
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(step(*game.content, game.world, {}));
}
BENCHMARK(scriptedTick)->Arg(1000)->Arg(0)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace fuseyard::test
