#include "gamecore/formats/merge/markers.h"
#include "gamecore/formats/merge/merge.h"
#include "gamecore/formats/native/native.h"
#include "tests/support/drawn_game.h"
#include "tests/support/suite.h"

#include <rapidcheck.h>

using namespace fuseyard;
using namespace fuseyard::test;

/// Checks the three-way merge of maps, and the conflict markers in its output.
class MergeTest : public QObject {
    Q_OBJECT

    const Map m_base = platformerMap({"P c  H", "  =   ", "######"});

    static TileGrid& tilesOf(Map& map) { return map.levels[0].layers[0].tiles; }
    static std::vector<Object>& objectsOf(Map& map) { return map.levels[0].objects.edit(); }
    /// Resolves every conflict in favour of one side, which is "\\1" for ours and "\\2" for theirs.
    static QByteArray keeping(const QByteArray& marked, const char* side) {
        return QString(marked)
            .replace(QRegularExpression("<<<<<<< ours\n(.*?)=======\n(.*?)>>>>>>> theirs\n",
                                        QRegularExpression::DotMatchesEverythingOption),
                     side)
            .toUtf8();
    }

private slots:
    void editsToDifferentCellsMergeEvenWithinOneRow() {
        QVERIFY(rc::check([&](const std::vector<std::uint8_t>& edits) {
            Map ours = m_base;
            Map theirs = m_base;
            Map both = m_base;
            for (const std::uint8_t edit : edits) {
                const Cell cell{edit % 6, edit / 6 % 3};
                tilesOf(cell.x % 2 == 0 ? ours : theirs).set(cell, edit / 32U);
                tilesOf(both).set(cell, edit / 32U);
            }
            const MergeResult merged = mergeMaps(m_base, ours, theirs);
            RC_ASSERT(merged.conflicts.isEmpty());
            RC_ASSERT(merged.favouringOurs == both);
        }));
    }

    void objectsLayersAndSettingsMergeOneByOne() {
        Map ours = m_base;
        Map theirs = m_base;
        objectsOf(ours)[1].x = 70;
        objectsOf(theirs)[1].properties["amount"] = "9";
        objectsOf(ours).pop_back();
        ours.levels[0].addObject({{}, "meat"}, 5);
        theirs.levels[0].addObject({{}, "spring"}, 99);
        ours.levels[0].layers[0].name = "Renamed";
        tilesOf(theirs).set({}, 2);
        theirs.levels[0].layers.push_back({"Front", TileGrid(m_base.levels[0].size)});
        ours.settings["match.seconds"] = "9";
        theirs.settings["match.rounds"] = "3";
        MergeResult merged = mergeMaps(m_base, ours, theirs);
        QCOMPARE(merged.conflicts, QStringList());
        Map& map = merged.favouringOurs;
        QStringList prefabs;
        for (const Object& object : objectsOf(map))
            prefabs << object.prefab;
        QCOMPARE(prefabs, (QStringList{"spawn", "coin", "spring", "meat"}));
        QVERIFY(objectsOf(map)[1].x == 70);
        QVERIFY(objectsOf(map)[1].properties.at("amount") == "9");
        QVERIFY(map.levels[0].layers.size() == 2);
        QVERIFY(map.levels[0].layers[0].name == "Renamed");
        QVERIFY(tilesOf(map).at({}) == 2);
        QVERIFY(map.settings.contains("match.seconds"));
        QVERIFY(map.settings.contains("match.rounds"));
    }

    void anEditFollowsTheOtherSidesResize() {
        Map ours = m_base;
        Map theirs = m_base;
        tilesOf(theirs).set({5, 1}, 2);
        ours.resizeLevel(0, {8, 5}, {0, 2});
        Map both = theirs;
        both.resizeLevel(0, {8, 5}, {0, 2});
        QVERIFY(mergeMaps(m_base, ours, theirs).favouringOurs == both);
        ours = m_base;
        ours.resizeLevel(0, {4, 3}, {});
        VERIFY_CONTAINS(mergeMaps(m_base, ours, theirs).conflicts.join(' '), "resized");
    }

    void aConflictNamesItsCellsAndLosesNeitherSide() {
        Map ours = m_base;
        Map theirs = m_base;
        tilesOf(ours).set({4, 1}, 2);
        tilesOf(theirs).set({4, 1}, 6);
        tilesOf(theirs).set({0, 1}, 7);
        objectsOf(ours).pop_back();
        objectsOf(theirs).back().x = 5;
        MergeResult merged = mergeMaps(m_base, ours, theirs);
        QCOMPARE(merged.conflicts.size(), 2);
        VERIFY_CONTAINS(merged.conflicts[0], "cell 4,1: ours is 2, theirs is 6");
        QVERIFY(tilesOf(merged.favouringOurs).at({0, 1}) == 7);
        QVERIFY(tilesOf(merged.favouringTheirs).at({4, 1}) == 6);
        const QByteArray marked =
            withConflictMarkers(writeNative(merged.favouringOurs), writeNative(merged.favouringTheirs));
        QCOMPARE(marked.count("<<<<<<<"), 2);
        Warnings warnings;
        VERIFY_CONTAINS(errorOf(parseNative(marked, warnings)), "merge conflict");
    }

    void keepingOneSideOfEveryMarkerGivesThatSide() {
        QVERIFY(rc::check([](const std::vector<std::uint8_t>& ourPicks, const std::vector<std::uint8_t>& theirPicks) {
            const auto textOf = [](const std::vector<std::uint8_t>& picks) {
                QByteArray text = "top:\n";
                for (const std::uint8_t pick : picks)
                    text += QByteArray::number(pick % 16) + (pick % 16 < 12 ? ":\n" : "\n");
                return text;
            };
            const QByteArray marked = withConflictMarkers(textOf(ourPicks), textOf(theirPicks));
            RC_ASSERT(keeping(marked, "\\1") == textOf(ourPicks));
            RC_ASSERT(keeping(marked, "\\2") == textOf(theirPicks));
        }));
    }

    void anEditFollowsACropOfEmptyRows() {
        const Map base = platformerMap({"    ", "    ", "    ", "P   ", "####"});
        Map ours = base;
        Map theirs = base;
        ours.resizeLevel(0, {4, 2}, {0, -3});
        tilesOf(theirs).set({3, 3}, 2);
        Map both = theirs;
        both.resizeLevel(0, {4, 2}, {0, -3});
        const MergeResult merged = mergeMaps(base, ours, theirs);
        QVERIFY(merged.conflicts.isEmpty());
        QVERIFY(merged.favouringOurs == both);
    }
};

FUSEYARD_SUITE(MergeTest);
#include "merge_test.moc"
