#include "gamecore/collaboration/rebase.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/map/identity.h"
#include "tests/support/editing.h"

using namespace fuseyard;
using namespace fuseyard::collab;
using namespace fuseyard::test;

namespace {

using Change = std::function<void(Map&)>;

Map changed(Map map, const Change& change) {
    change(map);
    return map;
}

TileGrid& tilesOf(Map& map, int level = 0, int layer = 0) {
    return at(at(map.levels, level).layers, layer).tiles;
}

Change painting(Cell cell, TileValue value) {
    return [=](Map& map) { tilesOf(map).set(cell, value); };
}

Change resizing(GridSize size, Cell offset) {
    return [=](Map& map) { map.resizeLevel(0, size, offset); };
}

/// Adds a tileset, and paints a cell with its third tile.
Change paintingWithNewTileset(const QString& label, Cell cell) {
    return [=](Map& map) {
        Shared<Tileset> tileset;
        tileset.edit().label = label;
        tileset.edit().setImage({{.bytes = label.toUtf8()}});
        tilesOf(map).set(cell, map.addTileset(tileset).value_or(0) + 2);
    };
}

/// Repeats `second` on the map that `first` has made, as if both were made at once.
Rebased both(const Map& base, const Change& first, const Change& second) {
    return rebase({base, changed(base, second)}, changed(base, first));
}

/// Makes `mine` and then each of `theirs`, and undoes `mine`.
Rebased undoneAfter(const Map& base, const Change& mine, const std::vector<Change>& theirs) {
    const Edit edit{base, changed(base, mine)};
    Map map = edit.after;
    WriteLog log;
    for (const Change& change : theirs) {
        const Map next = changed(map, change);
        noteWrites({map, next}, log);
        map = next;
    }
    return rebase(edit.inverse(), map, {.yields = true, .log = &log});
}

} // namespace

/// What becomes of an edit that meets another, and of an undo that meets later work.
class RebaseTest : public QObject {
    Q_OBJECT

    const Map m_base = platformerMap({"......", "P.c...", "......"});

    static Object& coinOf(Map& map) { return objectOf(map, "coin"); }

private slots:
    void twoAuthorsOfOneScriptOrCommentBothKeepTheirWords() {
        const auto writing = [](const QByteArray& script, const QString& comment) {
            return [=](Map& map) {
                map.files["door.lua"] = script;
                if (!comment.isEmpty())
                    map.comments["above levels"] = comment;
            };
        };
        const Map base = changed(must(builtin::starterMap("platformer")), writing("a\nb\nc\n", {}));
        const Map apart = both(base, writing("a\nb\nc\nend\n", "# Ada\n"), writing("top\na\nb\nc\n", "# Bo\n")).map;
        QCOMPARE(apart.files.at("door.lua"), "top\na\nb\nc\nend\n");
        QCOMPARE(apart.comments.at("above levels"), "# Ada\n# Bo\n");
        const Rebased around = both(base, writing("A\nb\nC\n", {}), writing("a\nB\nc\n", {}));
        QCOMPARE(around.map.files.at("door.lua"), "A\nB\nC\n");
        QCOMPARE(around.losses, QStringList());
        const Rebased alike = both(base, writing("A\nb\nC\n", {}), writing("A\nb\nc\n", {}));
        QCOMPARE(alike.map.files.at("door.lua"), "A\nb\nC\n");
        const Rebased clashing = both(base, writing("a\nAda\nc\n", {}), writing("a\nBo\nc\n", {}));
        VERIFY_CONTAINS(clashing.map.files.at("door.lua"), "a\nAda\n-- CLASH");
        VERIFY_CONTAINS(clashing.map.files.at("door.lua"), "\nBo\nc\n");
        const Rebased undone = undoneAfter(base, writing("A\nb\nc\n", {}), {writing("A\nb\nC\n", {})});
        QCOMPARE(undone.map.files.at("door.lua"), "a\nb\nC\n");
        const Rebased spared = undoneAfter(base, writing("A\nb\nc\n", {}), {writing("AA\nb\nc\n", {})});
        QCOMPARE(spared.map.files.at("door.lua"), "AA\nb\nc\n");
        VERIFY_CONTAINS(clashing.losses.value(0), "both versions");
    }

    void theLastWriterWinsForEachCellAndEachProperty() {
        const auto edit = [](TileValue value, Cell own, const QString& key) {
            return [=](Map& map) {
                tilesOf(map).set({0, 0}, value);
                tilesOf(map).set(own, value);
                coinOf(map).properties[key] = "yes";
                coinOf(map).properties["both"] = key;
            };
        };
        Rebased result = both(m_base, edit(1, {1, 0}, "first"), edit(2, {2, 0}, "second"));
        QCOMPARE(result.losses, QStringList());
        QCOMPARE(tilesOf(result.map).at({0, 0}), 2U);
        QCOMPARE(tilesOf(result.map).at({1, 0}), 1U);
        QCOMPARE(tilesOf(result.map).at({2, 0}), 2U);
        QCOMPARE(coinOf(result.map).properties, (Properties{{"both", "second"}, {"first", "yes"}, {"second", "yes"}}));
    }

    void anEditAndAResizeMeetInEitherOrder() {
        const Change edit = [](Map& map) {
            tilesOf(map).set({4, 0}, 1);
            coinOf(map).x += 32;
            map.levels[0].addObject({{}, "spring", 96, 0}, 7);
        };
        const Change resize = resizing({9, 5}, {3, 2});
        const Map expected = changed(changed(m_base, edit), resize);
        QVERIFY(both(m_base, resize, edit).map == expected);
        QVERIFY(both(m_base, edit, resize).map == expected);
    }

    void twoResizesEachMoveTheirOwnEdge() {
        Map map = both(changed(m_base, painting({0, 0}, 1)), resizing({8, 3}, {2, 0}), resizing({6, 7}, {0, 0})).map;
        QVERIFY(map.levels[0].size == (GridSize{8, 7}));
        QCOMPARE(tilesOf(map).at({2, 0}), 1U);
    }

    void whatWasCutOffOrRemovedIsReported() {
        VERIFY_CONTAINS(both(m_base, resizing({3, 3}, {}), painting({5, 0}, 1)).losses.join(' '), "cut off");
        const Rebased result = both(
            m_base, [](Map& map) { map.levels[0].objects.edit().pop_back(); },
            [](Map& map) {
                coinOf(map).x = 0;
                tilesOf(map).set({0, 0}, 1);
            });
        VERIFY_CONTAINS(result.losses.join(' '), "the object \"coin");
        QCOMPARE(result.map.levels[0].layers[0].tiles.at({0, 0}), 1U);
    }

    void anEditFollowsItsLayerThroughARenameAndAReorder() {
        const Map base = changed(m_base, [](Map& map) { map.levels[0].layers.push_back({"Back", TileGrid({6, 3})}); });
        const Change reorder = [](Map& map) {
            std::vector<Layer>& layers = map.levels[0].layers;
            editKeepingIds(layers, [&] {
                layers[0].name = "Renamed";
                std::swap(layers[0], layers[1]);
            });
        };
        const Map expected = changed(changed(base, painting({1, 0}, 1)), reorder);
        QVERIFY(both(base, reorder, painting({1, 0}, 1)).map == expected);
        QVERIFY(both(base, painting({1, 0}, 1), reorder).map == expected);
    }

    void aDoorStillLeadsToItsLevelAfterAReorder() {
        const Map base = bombeirbMap({{"P.."}, {"..."}, {"..Q"}});
        Map withDoor = bombeirbMap({{"P.2"}, {"..."}, {"..Q"}});
        Map expected = bombeirbMap({{"P.1"}, {"..Q"}, {"..."}});
        Map map = rebase({base, withDoor},
                         changed(base,
                                 [](Map& each) {
                                     editKeepingIds(each.levels, [&] { std::swap(each.levels[1], each.levels[2]); });
                                 }))
                      .map;
        QVERIFY(tilesOf(map) == tilesOf(expected));
    }

    void tilesetsThatWereGivenTheSameIdsBothKeepTheirTiles() {
        Map map = both(m_base, paintingWithNewTileset("moss", {0, 0}), paintingWithNewTileset("sand", {1, 0})).map;
        QCOMPARE(map.tileOf(tilesOf(map).at({0, 0})).tileset->label, "moss");
        QCOMPARE(map.tileOf(tilesOf(map).at({1, 0})).tileset->label, "sand");
        QCOMPARE(map.tileOf(tilesOf(map).at({1, 0})).number, 2);
    }

    void paintingMeetsANewPictureForItsTileset() {
        Map base = changed(m_base, paintingWithNewTileset("moss", {0, 0}));
        const Change newPicture = [](Map& map) { map.tilesets.back().tileset.edit().setImage({{.bytes = "new"}}); };
        const Change paint = painting({1, 0}, tilesOf(base).at({0, 0}));
        QVERIFY(both(base, newPicture, paint).map == changed(changed(base, newPicture), paint));
    }

    void bombeirbKeepsOneStart() {
        const Map base = must(builtin::starterMap("bombeirb"));
        const auto placing = [](const QString& id) { return [=](Map& map) { objectOf(map, "start").id = id; }; };
        Map map = both(base, placing("first"), placing("second")).map;
        QCOMPARE(std::ranges::count(*map.levels[0].objects, "start", &Object::prefab), 1);
        QCOMPARE(objectOf(map, "start").id, "second");
    }

    void undoSparesLaterWorkEvenIfThatHasTheSameValue() {
        const Change mine = [](Map& map) {
            tilesOf(map).fill({0, 0}, 3, 1);
            map.name = "mine";
        };
        const auto naming = [](const QString& name) { return [=](Map& map) { map.name = name; }; };
        Map map = undoneAfter(m_base, mine,
                              {painting({1, 0}, 2), painting({2, 0}, 2), painting({2, 0}, 1), naming("theirs"),
                               naming("mine"), resizing({7, 3}, {1, 0})})
                      .map;
        QCOMPARE(tilesOf(map).at({1, 0}), 0U);
        QCOMPARE(tilesOf(map).at({2, 0}), 2U);
        QCOMPARE(tilesOf(map).at({3, 0}), 1U);
        QCOMPARE(map.name, "mine");
    }

    void undoRemovesNothingThatOthersHaveBuiltOn() {
        const Change addLayer = [](Map& map) { map.levels[0].layers.push_back({"Mine", TileGrid({6, 3})}); };
        QCOMPARE(undoneAfter(m_base, addLayer, {[](Map& map) { tilesOf(map, 0, 1).set({0, 0}, 1); }})
                     .map.levels[0]
                     .layers.size(),
                 2U);
        QCOMPARE(undoneAfter(m_base, addLayer, {painting({0, 0}, 1)}).map.levels[0].layers.size(), 1U);

        const Change grow = resizing({9, 3}, {});
        QCOMPARE(undoneAfter(m_base, grow, {painting({8, 0}, 1)}).map.levels[0].size.width, 9);
        QCOMPARE(undoneAfter(m_base, grow, {[](Map& map) { coinOf(map).x = 8 * 32; }}).map.levels[0].size.width, 9);
        QVERIFY(undoneAfter(m_base, grow, {painting({0, 0}, 1)}).map == changed(m_base, painting({0, 0}, 1)));

        const Change paintWithIt = [](Map& map) { tilesOf(map).set({1, 0}, map.tilesets.back().firstId); };
        Map map = undoneAfter(m_base, paintingWithNewTileset("moss", {0, 0}), {paintWithIt}).map;
        QCOMPARE(tilesOf(map).at({0, 0}), 0U);
        QCOMPARE(map.tileOf(tilesOf(map).at({1, 0})).tileset->label, "moss");

        const Change addScript = [](Map& each) { each.files["door.lua"] = "-- opens"; };
        const Change useScript = [](Map& each) { coinOf(each).properties["scripts"] = "door"; };
        QVERIFY(undoneAfter(m_base, addScript, {useScript}).map.files.contains("door.lua"));
    }

    void theLastLayerIsNeverRemoved() {
        const Map base = changed(m_base, [](Map& map) { map.levels[0].layers.push_back({"Back", TileGrid({6, 3})}); });
        const auto removing = [](int index) {
            return [=](Map& map) { map.levels[0].layers.erase(map.levels[0].layers.begin() + index); };
        };
        const Rebased result = both(base, removing(0), removing(1));
        QCOMPARE(result.map.levels[0].layers.size(), 1U);
        QCOMPARE(result.losses.size(), 1);
    }
};

FUSEYARD_SUITE(RebaseTest);
#include "rebase_test.moc"
