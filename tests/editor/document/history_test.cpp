#include "editor/document/document.h"
#include "editor/operations/layer_outline.h"
#include "editor/operations/levels.h"
#include "editor/operations/structure.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/native/native.h"
#include "tests/support/drawn_game.h"

#include <malloc.h>

using namespace fuseyard;
using namespace fuseyard::test;

/// Undo steps as patches: what they cost, and what they leave alone.
class HistoryTest : public QObject {
    Q_OBJECT

    static std::int64_t bytesInUse() {
        const auto heap = mallinfo2();
        return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd);
    }

private slots:
    void movingOneOfManyObjectsKeepsNoCopyOfTheOthers() {
        Map map = platformerMap({"..."});
        for (int index = 0; index < limits::objectsPerLevel; ++index)
            map.levels[0].objects.edit().push_back({QString::number(index), "coin"});
        Document document({map}, {});
        const auto moveOne = [&] { document.editLevel("Move", [](Level& level) { level.objects.edit()[77].x += 1; }); };
        moveOne();
        constexpr int steps = 10;
        const std::int64_t before = bytesInUse();
        for (int step = 0; step < steps; ++step)
            moveOne();
        // A copy of the list would take megabytes.
        QVERIFY((bytesInUse() - before) / steps < 20'000);
        document.history().setIndex(0);
        QVERIFY(document.map() == map);
    }

    void undoLeavesAMapWithoutIdsAsItWasWritten() {
        Map map = platformerMap({"P.#"});
        map.levels[0].layers.push_back(map.levels[0].layers[0]);
        map.levels.push_back(map.levels[0]);
        Document document({map}, {});
        renameLevel(document, 0, "First");
        moveLevel(document, 1);
        moveLayer(document, LayerStep::Back);
        removeLayer(document);
        QCOMPARE(document.history().count(), 4);
        document.history().setIndex(0);
        QCOMPARE(writeNative(document.map()), writeNative(map));
    }

    void aFileThatChangesDuringAGestureIsNoPartOfItsStep() {
        const Folder folder;
        Map map = platformerMap({"..."});
        map.properties["scripts"] = "rules";
        folder.write("rules.lua", "return {}");
        Document document(must(openMap(folder.write("m.fuse.yaml", writeNative(map)))), {});
        document.change([](Map&) {});
        folder.write("rules.lua", "return { }");
        document.readNearbyFiles();
        document.commit("Nothing");
        QCOMPARE(document.history().count(), 0);
        document.edit("Rename", [](Map& edited) { edited.name = "Other"; });
        document.history().undo();
        QCOMPARE(document.map().nearby.at("rules.lua"), "return { }");
    }

    void anEditMadeInResponseToAnotherIsUndoneFirst() {
        const Map map = platformerMap({"..."});
        Document document({map}, {});
        connect(
            &document, &Document::changeFinished, this,
            [&] { document.edit("Second", [](Map& edited) { edited.name = "2"; }); }, Qt::SingleShotConnection);
        document.edit("First", [](Map& edited) { edited.name = "1"; });
        document.history().undo();
        QCOMPARE(document.map().name, "1");
        document.history().undo();
        QVERIFY(document.map() == map);
    }
};

FUSEYARD_SUITE(HistoryTest);
#include "history_test.moc"
