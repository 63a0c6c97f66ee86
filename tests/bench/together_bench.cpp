#include "gamecore/patch/patch_bytes.h"
#include "tests/support/remote_designer.h"
#include "tests/support/together.h"

#include <benchmark/benchmark.h>

#include <list>

using namespace fuseyard;
using namespace fuseyard::test;

namespace {

constexpr int levelSide = 1024;
constexpr int strokeLength = 12;

/// Returns a level with a storey of ground in every 32 rows, and 500 coins.
Map largeSharedMap() {
    Map map = blankMap(levelSide, levelSide);
    Level& level = map.levels[0];
    Random random;
    for (int y = 0; y < levelSide; ++y)
        if (y % 32 >= 24)
            level.layers[0].tiles.fill({0, y}, levelSide, 1);
    for (int coin = 0; coin < 500; ++coin)
        level.addObject({{}, "coin", random.below(levelSide) * 32.0, random.below(levelSide) * 32.0}, 0);
    return map;
}

/// A designer who paints in one row of the level.
struct Colleague : RemoteDesigner {
    Colleague(const QString& invite, int number)
        : RemoteDesigner(invite, QString("Designer %1").arg(number)), row(levelSide / 2 + number) {
        QObject::connect(&client, &SharedMapClient::received, [this](const collab::Message& message) {
            if (const auto* presence = std::get_if<collab::Presence>(&message); presence && !presence->stroke.empty())
                ++strokesSeen;
        });
    }

    void showStroke(int length) {
        const collab::Area cursor{qint64{levelSide / 2 + length} * unitsPerTile, qint64{row} * unitsPerTile};
        client.send(collab::Presence{.level = replica.map().levels[0].name,
                                     .hasCursor = true,
                                     .cursor = cursor,
                                     .stroke = {{levelSide / 2, row, length, 1, 1}}});
    }
    void finishStroke() {
        edit([this](Map& map) {
            TileGrid& tiles = map.levels[0].layers[0].tiles;
            tiles.fill({levelSide / 2, row}, strokeLength, tiles.at({levelSide / 2, row}) == 1 ? 2 : 1);
        });
    }

    int row;
    int strokesSeen = 0;
};

void runEventsUntil(const std::function<bool()>& done) {
    const QDeadlineTimer deadline(60'000);
    while (!done()) {
        if (deadline.hasExpired())
            throw std::runtime_error("the designers did not hear from each other");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

/// One designer with a window and the server, and seven more, who all work in its view.
struct EightDesigners {
    EightDesigners() {
        user.edit(largeSharedMap());
        const QString invite = shareCurrentMap(user, "Ada");
        for (int number = 1; number < 8; ++number)
            others.emplace_back(invite, number);
        runEventsUntil([this] {
            return std::ranges::all_of(others, [](const Colleague& each) { return each.replica.isConnected(); });
        });
        user.canvas().zoomInToCells();
        // The checker's first pass over the level is not what is measured.
        runEventsUntil([this] { return user.canvas().validator().isUpToDate(); });
    }

    User user;
    std::list<Colleague> others;
};

/// Measures from when seven designers draw at the same moment until all eight have all of those strokes. The argument
/// is 0 for strokes in progress, and 1 for finished ones, which the server syncs to the disk first.
void togetherStroke(benchmark::State& state) {
    EightDesigners team;
    std::vector<double> times;
    Random random;
    for ([[maybe_unused]] auto each : state) {
        // This keeps the strokes from falling into step with the server's ticks.
        QTest::qWait(40 + random.below(17));
        const int revision = team.others.front().replica.revision() + countOf(team.others);
        QElapsedTimer timer;
        timer.start();
        for (Colleague& colleague : team.others) {
            colleague.strokesSeen = 0;
            if (state.range(0) == 0)
                colleague.showStroke(1 + random.below(strokeLength));
            else
                colleague.finishStroke();
        }
        const auto hasAll = [&](Colleague& colleague) {
            if (state.range(0) == 0)
                return colleague.strokesSeen == countOf(team.others) - 1;
            return colleague.replica.revision() == revision && team.user.document().map() == colleague.replica.map();
        };
        runEventsUntil([&] { return std::ranges::all_of(team.others, hasAll); });
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["p95_ms"] = times[times.size() * 95 / 100];
}
BENCHMARK(togetherStroke)->ArgName("finished")->Arg(0)->Arg(1)->Iterations(100)->Unit(benchmark::kMillisecond);

/// The window's thread also does the work of the seven others, so its CPU time for a frame is an upper bound.
void togetherFrame(benchmark::State& state) {
    EightDesigners team;
    QWidget* canvas = team.user.canvas().viewport();
    QTest::mousePress(canvas, Qt::LeftButton, {}, {100, 100});
    QElapsedTimer clock;
    clock.start();
    int frame = 0;
    for ([[maybe_unused]] auto each : state) {
        ++frame;
        for (Colleague& colleague : team.others) {
            const int length = (frame + colleague.row) % strokeLength;
            if (length == 0)
                colleague.finishStroke();
            else
                colleague.showStroke(length);
        }
        QTest::mouseMove(canvas, {100 + frame * 7 % 500, 100 + frame * 3 % 200});
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        QThread::msleep(
            static_cast<unsigned long>(std::max<qint64>(0, qint64{frame} * 1000 / ticksPerSecond - clock.elapsed())));
    }
    QTest::mouseRelease(canvas, Qt::LeftButton, {}, {100, 100});
}
BENCHMARK(togetherFrame)->Iterations(180)->Unit(benchmark::kMillisecond);

/// The argument is the side of a square that is painted.
void togetherPatchSize(benchmark::State& state) {
    const Map before = largeSharedMap();
    const auto side = static_cast<int>(state.range(0));
    Map after = before;
    for (int y = 0; y < side; ++y)
        after.levels[0].layers[0].tiles.fill({100, 100 + y}, side, 2);
    for ([[maybe_unused]] auto each : state)
        state.counters["bytes"] = static_cast<double>(writePatch(diff(before, after)).size());
}
BENCHMARK(togetherPatchSize)->ArgName("side")->Arg(1)->Arg(16)->Arg(256)->Iterations(10)->Unit(benchmark::kMillisecond);

} // namespace
