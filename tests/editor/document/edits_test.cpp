#include "editor/operations/clips.h"
#include "editor/operations/layer_outline.h"
#include "editor/operations/levels.h"
#include "editor/operations/paste.h"
#include "editor/operations/structure.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/native/native.h"
#include "tests/support/editing.h"

#include <rapidcheck.h>

using namespace fuseyard;
using namespace fuseyard::test;

/// Properties that hold for random edits.
class EditsTest : public QObject {
    Q_OBJECT

    static void editAtRandom(Document& document, Toolbox& toolbox, Random& random) {
        const GridSize size = document.level().size;
        const auto randomContext = [&] {
            const QPointF at(random.below(size.width * 32 + 64) - 32, random.below(size.height * 32 + 64) - 32);
            return ToolContext{document, toolbox, at, random.below(5) == 0 ? Qt::ShiftModifier : Qt::NoModifier, 8};
        };
        const auto palette = gameEditingFor(document.map().game).palette(document);
        const std::vector<std::function<void()>> commands{
            [&] { addLayer(document); },
            [&] { removeLayer(document); },
            [&] { moveLayer(document, static_cast<LayerStep>(random.below(2))); },
            [&] { duplicateLayer(document); },
            [&] { addObjectLayer(document); },
            [&] { groupLayer(document); },
            [&] { addLevel(document); },
            [&] { duplicateLevel(document); },
            [&] { removeLevel(document); },
            [&] { moveLevel(document, random.below(3)); },
            [&] {
                resizeCurrentLevel(document, {1 + random.below(30), 1 + random.below(20)},
                                   {random.below(5) - 2, random.below(5) - 2});
            },
            [&] { document.history().undo(); },
            [&] {
                eraseSelection(document);
                document.commit("Delete");
            },
            [&] {
                pasteClip(document, must(parseClip(clipText(copySelection(document)))), randomContext().cell());
                document.commit("Paste");
            }};
        if (random.below(3) == 0) {
            at(commands, random.below(countOf(commands)))();
            return;
        }
        toolbox.choose(at(palette, random.below(countOf(palette))));
        toolbox.changeBrush([&](Brush& brush) { brush.mirror = {random.below(3) == 0, random.below(3) == 0}; });
        toolbox.setKind(static_cast<ToolKind>(random.below(static_cast<int>(ToolKind::Paste))));
        if (!toolbox.tool().press(randomContext()))
            return;
        toolbox.tool().drag(randomContext());
        toolbox.tool().release(randomContext());
    }

private slots:
    void randomEditsAllUndoneGiveTheFirstBytesBackAndRedoneTheLast() {
        const std::array maps{must(builtin::starterMap("platformer")), must(openMap("princess-quest")).map};
        QVERIFY(rc::check([&](std::uint32_t seed) {
            Document document({maps[seed % 2]}, {});
            Toolbox toolbox;
            Random random{seed};
            for (int edit = 0; edit < 40; ++edit)
                editAtRandom(document, toolbox, random);
            const QByteArray last = writeNative(document.map());
            const int steps = document.history().index();
            Warnings warnings;
            RC_ASSERT(must(parseNative(last, warnings)) == document.map());
            document.history().setIndex(0);
            RC_ASSERT(writeNative(document.map()) == writeNative(maps[seed % 2]));
            document.history().setIndex(steps);
            RC_ASSERT(writeNative(document.map()) == last);
        }));
    }

    void theBucketReachesWhatAWalkFromCellToCellReaches() {
        QVERIFY(rc::check([](std::uint32_t seed) {
            Random random{seed};
            TileGrid grid({1 + random.below(40), 1 + random.below(40)});
            forEachCell(grid.size(), [&](Cell cell) { grid.set(cell, random.below(5) < 2 ? 1 : 0); });
            const Cell start{random.below(grid.size().width), random.below(grid.size().height)};
            TileGrid expected = grid;
            for (std::vector<Cell> open{start}; !open.empty();) {
                const Cell cell = open.back();
                open.pop_back();
                if (!grid.size().contains(cell) || expected.at(cell) != grid.at(start))
                    continue;
                expected.set(cell, 9);
                for (const Direction direction : allDirections)
                    open.push_back(cell + offsetOf(direction));
            }
            paint(Map(), grid, floodCells(grid, start), {}, {stampOf(9)}, 0);
            RC_ASSERT(grid == expected);
        }));
    }

    void fourQuarterTurnsAndTwoFlipsChangeNothing() {
        const Map map = platformerMap({R"(/^#)", R"(.\B)"});
        const TileGrid stamp = map.levels[0].layers[0].tiles;
        const auto after = [&](std::initializer_list<StampTransform> transforms) {
            return std::accumulate(
                transforms.begin(), transforms.end(), stamp,
                [&](const TileGrid& grid, StampTransform transform) { return transformedStamp(map, grid, transform); });
        };
        using enum StampTransform;
        QVERIFY(after({RotateRight, RotateRight, RotateRight, RotateRight}) == stamp);
        QVERIFY(after({RotateRight, RotateLeft}) == stamp);
        QVERIFY(after({RotateLeft, RotateLeft}) == after({FlipHorizontally, FlipVertically}));
        QVERIFY(after({RotateLeft}) != after({RotateRight}));
    }
};

FUSEYARD_SUITE(EditsTest);
#include "edits_test.moc"
