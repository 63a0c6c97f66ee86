#include "gamecore/base/indexing.h"
#include "gamecore/base/random.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QStandardPaths>
#include <benchmark/benchmark.h>

namespace fuseyard::test {
namespace {

/// Returns a map with three CSV layers of 2048 by 2048 cells: one of patches, one of floors, and one of sparse flipped
/// tiles.
QByteArray largeTmx() {
    constexpr int side = 2048;
    Random random;
    QByteArray text =
        R"(<map orientation="orthogonal" width="2048" height="2048" tilewidth="16" tileheight="16">)"
        R"(<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="64" columns="8"/>)";
    for (int layer = 0; layer < 3; ++layer) {
        text += R"(<layer width="2048" height="2048"><data encoding="csv">)";
        forEachCell(GridSize{side, side}, [&](Cell cell) {
            const std::array painted{(cell.x / 14 + cell.y / 10) % 2 == 0, cell.y % 32 > 24, random.below(25) == 0};
            const std::uint32_t flips = layer == 2 ? random.next() & 0xe0000000U : 0;
            text += QByteArray::number(at(painted, layer) ? flips | (1 + random.next() % 64) : 0) +
                    (cell.x + 1 < side ? "," : ",\n");
        });
        text.chop(2);
        text += "</data></layer>";
    }
    return text + "</map>";
}

/// Measures the CPU time and the peak memory of a program that converts a map. FUSEYARD_BENCH_TMX may name another map.
void convertTmx(benchmark::State& state, const QStringList& command) {
    if (QStandardPaths::findExecutable(command.front()).isEmpty()) {
        state.SkipWithError("not installed");
        return;
    }
    const Folder folder;
    const QString source = qEnvironmentVariableIsSet("FUSEYARD_BENCH_TMX") ? qEnvironmentVariable("FUSEYARD_BENCH_TMX")
                                                                           : folder.write("in.tmx", largeTmx());
    for ([[maybe_unused]] const auto iteration : state) {
        QFile::remove(folder.filePath("out.tmx"));
        const int status = QProcess::execute("time", QStringList{"-f", "%U %S %M", "-o", folder.filePath("cost")} +
                                                         command + QStringList{source, folder.filePath("out.tmx")});
        const QByteArrayList cost = folder.read("cost").trimmed().split(' ');
        if (status != 0 || cost.size() != 3) {
            state.SkipWithError("the conversion failed");
            return;
        }
        state.counters["cpu_s"] += cost[0].toDouble() + cost[1].toDouble();
        state.counters["peak_MiB"] += cost[2].toDouble() / 1024;
    }
    for (auto& [name, counter] : state.counters)
        counter.flags = benchmark::Counter::kAvgIterations;
}

BENCHMARK_CAPTURE(convertTmx, fuseyard, QStringList({programPath(), "convert"}))
    ->Iterations(5)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(convertTmx, tiled, QStringList({"tiled", "--export-map", "tmx"}))
    ->Iterations(5)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace fuseyard::test
