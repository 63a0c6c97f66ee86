#include "gamecore/formats/builtin.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/formats/native/native.h"
#include "hostpanel/server/library/hosted_map.h"
#include "tests/support/program.h"
#include "tests/support/usage.h"

#include <QElapsedTimer>
#include <benchmark/benchmark.h>

namespace fuseyard::test {
namespace {

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// Measures `fuseyard serve` with 300 copies of a map in its folder, each under another title.
void serveManyMaps(benchmark::State& state, const char* original) {
    constexpr int mostSecondsToCheck = 300;
    const Folder home;
    const QString password = "a long password";
    Map map = must(openMap(original)).map;
    for (int number = 0; number < 300; ++number) {
        map.name = QString("Map %1").arg(number);
        home.write(QString("data/maps/map-%1.fuse.yaml").arg(number), writeNative(map));
    }
    runProgram(home, "account add Root --role administrator --data data", password);
    for ([[maybe_unused]] const auto iteration : state) {
        std::unique_ptr<Served> server;
        state.counters["start_ms"] = millisecondsOf([&] { server = std::make_unique<Served>(home, "--data data"); });
        state.counters["checks_ms"] = millisecondsOf([&] {
            for (int second = 0; second < mostSecondsToCheck; ++second)
                if (loadOf(server->process, 1) < 5)
                    break;
        });
        state.counters["MiB"] = residentMebibytesOf(server->process);
        const QString admin = "admin " + server->address + " set match.seconds 90 --user Root";
        state.counters["setting_ms"] = millisecondsOf([&] {
            if (runProgram(home, admin, password).status != 0)
                state.SkipWithError("the setting was not changed");
        });
    }
}
BENCHMARK_CAPTURE(serveManyMaps, arena, "sunny-meadow")->Iterations(1);
BENCHMARK_CAPTURE(serveManyMaps, race, "hilltop-dash")->Iterations(1);
BENCHMARK_CAPTURE(serveManyMaps, bombeirb, "crate-garden")->Iterations(1);

/// Measures the longest that a tick waits for a built-in map's content, in any mode.
void prepareMaps(benchmark::State& state) {
    double longest = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        for (const QString& name : builtin::mapNames()) {
            const Map map = must(openMap(name)).map;
            const std::vector<QString> modes = must(makeHostedMap(name, map))->listing.modes;
            for (const QString& mode : modes) {
                const HostedMapPtr hosted = must(makeHostedMap(name, map));
                longest = std::max(longest, millisecondsOf([&] { must(hosted->contentFor(mode)); }));
            }
        }
    }
    state.counters["longest_ms"] = longest;
}
BENCHMARK(prepareMaps)->Iterations(1);

} // namespace
} // namespace fuseyard::test
