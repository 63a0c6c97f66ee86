#include "gamecore/formats/native/native.h"
#include "tests/bench/window_program.h"
#include "tests/support/editing.h"
#include "tests/support/usage.h"

#include <QScrollBar>
#include <QThread>
#include <benchmark/benchmark.h>
#include <malloc.h>

using namespace fuseyard;
using namespace fuseyard::test;

namespace {

/// Returns a map with storeys of hills and ledges, patches of back wall, sparse decoration, and 2000 coins.
Map hugeMap() {
    constexpr GridSize size{2048, 2048};
    Map map = blankMap(1, 1);
    Level& level = map.levels[0];
    level.size = size;
    level.layers = {
        {"Walls", TileGrid(size), false}, {"Ground", TileGrid(size)}, {"Decoration", TileGrid(size), false}};
    Random random;
    forEachCell(size, [&](Cell cell) {
        const int depth =
            cell.y % 32 - 22 + Random{static_cast<std::uint32_t>(cell.x / 7 + cell.y / 32 * 999)}.below(6);
        if (Random{static_cast<std::uint32_t>(cell.x / 12 + cell.y / 8 * 999)}.below(2) == 0)
            level.layers[0].tiles.set(cell, 8);
        if (depth >= 0)
            level.layers[1].tiles.set(cell, 1);
        else if (depth == -6 && cell.x / 5 % 3 == 0)
            level.layers[1].tiles.set(cell, 3);
        if (random.below(40) == 0)
            level.layers[2].tiles.set(cell, static_cast<TileValue>(9 + random.below(3)));
    });
    for (int coin = 0; coin < 2000; ++coin)
        level.addObject({{}, "coin", random.below(size.width) * 32.0, random.below(size.height) * 32.0}, 0);
    return map;
}

/// The argument is the number of zoom steps in from the whole level.
void editorFrames(benchmark::State& state, const std::function<void(MapView&, int frame)>& act, bool painting = false) {
    static const Map map = hugeMap();
    User user;
    user.edit(map);
    MapView& view = user.canvas();
    if (state.range(0) > 0)
        view.zoomBy(static_cast<int>(state.range(0)));
    state.counters["tile_pixels"] = view.zoom() * unitsPerTile;
    if (painting)
        QTest::mousePress(view.viewport(), Qt::LeftButton, {}, {100, 100});
    int frame = 0;
    const auto next = [&] {
        act(view, frame++);
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    };
    next();
    next();
    for ([[maybe_unused]] auto each : state)
        next();
}

void editorPan(benchmark::State& state) {
    editorFrames(state, [](MapView& view, int frame) {
        view.lookAt(view.visibleArea().center() + QPointF(frame / 20 % 2 == 0 ? 9 : -9, 0) / view.zoom());
    });
}

void editorZoom(benchmark::State& state) {
    editorFrames(state, [](MapView& view, int frame) { view.zoomBy(frame % 2 == 0 ? 1 : -1); });
}

void editorPaint(benchmark::State& state) {
    editorFrames(
        state,
        [](MapView& view, int frame) {
            QTest::mouseMove(view.viewport(), {100 + frame * 7 % 500, 100 + frame * 3 % 400});
        },
        true);
}

BENCHMARK(editorPan)->DenseRange(0, 16, 1)->Iterations(60)->Unit(benchmark::kMillisecond);
BENCHMARK(editorZoom)->DenseRange(0, 15, 3)->Iterations(60)->Unit(benchmark::kMillisecond);
BENCHMARK(editorPaint)->Arg(0)->Arg(7)->Arg(8)->Arg(12)->Iterations(60)->Unit(benchmark::kMillisecond);

/// Measures from the mouse's move, or its click, to the frame that shows the result. One cell in ten is an obstacle.
void editorBucket(benchmark::State& state) {
    Map map = blankMap(1024, 1024);
    Random random;
    forEachCell(map.levels[0].size, [&](Cell cell) {
        map.levels[0].layers[0].tiles.set(cell, random.below(10) == 0 && manhattan(cell, {512, 512}) > 9 ? 2 : 0);
    });
    User user;
    user.edit(map);
    QWidget* canvas = user.canvas().viewport();
    for ([[maybe_unused]] auto each : state) {
        state.PauseTiming();
        QTest::mouseMove(canvas, {1, 1});
        user.press(QKeySequence::Undo);
        user.press(Qt::Key_B);
        user.press(Qt::Key_F);
        state.ResumeTiming();
        if (state.range(0) == 0)
            QTest::mouseMove(canvas, canvas->rect().center());
        else
            QTest::mouseClick(canvas, Qt::LeftButton, {}, canvas->rect().center());
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    }
}
BENCHMARK(editorBucket)->ArgName("fill")->Arg(0)->Arg(1)->Iterations(10)->Unit(benchmark::kMillisecond);

void editorUndoStep(benchmark::State& state) {
    constexpr int steps = 50;
    Document document({hugeMap()}, {});
    const auto side = static_cast<int>(state.range(0));
    const std::size_t before = mallinfo2().uordblks;
    TileValue value = 20;
    for ([[maybe_unused]] auto each : state)
        document.editLevel("Paint", [&](Level& level) {
            paint(document.map(), level.layers[1].tiles, QRect(64, 64, side, side), {}, {stampOf(++value)}, 0);
        });
    state.counters["bytes_a_step"] = static_cast<double>(mallinfo2().uordblks - before) / steps;
}
BENCHMARK(editorUndoStep)->ArgName("side")->Arg(1)->Arg(64)->Arg(512)->Iterations(50)->Unit(benchmark::kMillisecond);

/// Moves one of the map's objects in each step.
void editorObjectUndoStep(benchmark::State& state) {
    constexpr int steps = 50;
    Document document({hugeMap()}, {});
    const auto moveOne = [&] { document.editLevel("Move", [](Level& level) { level.objects.edit()[0].x += 1; }); };
    moveOne();
    const auto before = static_cast<double>(mallinfo2().uordblks);
    for ([[maybe_unused]] auto each : state)
        moveOne();
    state.counters["bytes_a_step"] = (static_cast<double>(mallinfo2().uordblks) - before) / steps;
}
BENCHMARK(editorObjectUndoStep)->Iterations(50)->Unit(benchmark::kMillisecond);

/// Measures the real program from five to ten seconds after it opened the map.
void editorAtRest(benchmark::State& state) {
    const Folder home;
    WindowProgram program(home, {home.write("huge.fuse.yaml", writeNative(hugeMap()))});
    if (!program.awaitFirstFrame()) {
        state.SkipWithError("the window did not appear");
        return;
    }
    QThread::sleep(5);
    for ([[maybe_unused]] auto each : state)
        state.counters["percent"] = loadOf(program, 5);
    state.counters["MiB"] = residentMebibytesOf(program);
}
BENCHMARK(editorAtRest)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
