#include "tests/bench/window_program.h"
#include "tests/support/program.h"
#include "tests/support/usage.h"

#include <QThread>
#include <benchmark/benchmark.h>

namespace fuseyard::test {
namespace {

/// Measures the time from starting the program, for a new user, to its first frame.
void windowUp(benchmark::State& state, const QStringList& arguments) {
    for ([[maybe_unused]] const auto iteration : state) {
        const Folder home;
        QElapsedTimer clock;
        clock.start();
        WindowProgram program(home, arguments);
        if (!program.awaitFirstFrame()) {
            state.SkipWithError("no window appeared");
            return;
        }
        state.counters["ms"] += static_cast<double>(clock.nsecsElapsed()) / 1e6;
    }
    state.counters["ms"].flags = benchmark::Counter::kAvgIterations;
}
BENCHMARK_CAPTURE(windowUp, start, QStringList())->Iterations(5);
BENCHMARK_CAPTURE(windowUp, editor, QStringList{"sunny-meadow"})->Iterations(5);
BENCHMARK_CAPTURE(windowUp, game, QStringList({"play", "sunny-meadow"}))->Iterations(5);
BENCHMARK_CAPTURE(windowUp, panel, QStringList{"host"})->Iterations(5);

void idleWindow(benchmark::State& state, const QStringList& arguments) {
    const Folder home;
    WindowProgram program(home, arguments);
    if (!program.awaitFirstFrame()) {
        state.SkipWithError("no window appeared");
        return;
    }
    QThread::sleep(3);
    for ([[maybe_unused]] const auto iteration : state)
        state.counters["percent"] = loadOf(program, 5);
}
BENCHMARK_CAPTURE(idleWindow, start, QStringList())->Iterations(1);
BENCHMARK_CAPTURE(idleWindow, editor, QStringList{"sunny-meadow"})->Iterations(1);
BENCHMARK_CAPTURE(idleWindow, panel, QStringList{"host"})->Iterations(1);

void idleServer(benchmark::State& state) {
    const Folder home;
    const Served server(home, "--data data");
    QThread::sleep(5);
    for ([[maybe_unused]] const auto iteration : state)
        state.counters["percent"] = loadOf(server.process, 5);
}
BENCHMARK(idleServer)->Iterations(1);

} // namespace
} // namespace fuseyard::test
