#include "gamecore/base/indexing.h"
#include "gamecore/base/random.h"
#include "gamecore/formats/merge/merge.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/map/identity.h"
#include "gamecore/map/layer_tree.h"
#include "gamecore/scene/level_scene.h"
#include "gamecore/scene/world_scene.h"
#include "gamecore/session/local_session.h"
#include "tests/support/drawn_game.h"
#include "tests/support/formats.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Object layers and groups: their order, their flags, and their way through files, merges and scenes.
class LayerTreeTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    static Map sample() {
        Warnings warnings;
        return must(parseNative(R"(format: 2
game: platformer
tilesets: [{first-id: 1, source: meadow}]
levels:
  - width: 3
    height: 2
    layers:
      - {name: Sky, solid: false, tiles: "0*3\n0*3"}
      - {name: Wall, group: Inner, solid: false, tiles: "0 8 0\n0*3"}
      - {name: Ground, group: Outer, tiles: "0*3\n1*3"}
    object-layers:
      - {name: Hidden coins, group: Inner, behind: Wall}
      - {name: Actors}
    groups:
      - {name: Outer}
      - {name: Inner, group: Outer}
      - {name: Spare, behind: Sky}
    objects:
      - {id: a, prefab: coin, x: 36, y: 4, layer: Hidden coins}
      - {id: b, prefab: spawn, x: 68, y: -12, layer: Actors}
)",
                                warnings));
    }

    static QString sketch(const Level& level, const LayerTree& nodes) {
        QStringList parts;
        for (const auto& [kind, index, children] : nodes) {
            if (kind == LayerKind::Tiles)
                parts << at(level.layers, index).name;
            else if (kind == LayerKind::Objects)
                parts << '@' + at(level.objectLayers, index).name;
            else
                parts << at(level.groups, index).name + '(' + sketch(level, children) + ')';
        }
        return parts.join(", ");
    }
    static QString sketch(const Map& map) { return sketch(map.levels[0], layerTreeOf(map.levels[0])); }

    static void collectLists(LayerTree& nodes, std::vector<LayerTree*>& lists) {
        lists.push_back(&nodes);
        for (LayerNode& node : nodes)
            if (node.kind == LayerKind::Group)
                collectLists(node.children, lists);
    }

    static void moveAnyNode(LayerTree& tree, Random& random) {
        std::vector<LayerTree*> lists;
        collectLists(tree, lists);
        LayerTree& from = *at(lists, random.below(countOf(lists)));
        if (from.empty())
            return;
        const auto taken = from.begin() + random.below(countOf(from));
        const LayerNode node = std::move(*taken);
        from.erase(taken);
        lists.clear();
        collectLists(tree, lists);
        LayerTree& to = *at(lists, random.below(countOf(lists)));
        to.insert(to.begin() + random.below(countOf(to) + 1), node);
    }

    static QImage shownToTheDesigner(const Map& map) {
        SpriteCache sprites;
        return renderLevel(sprites, map, 0, {32, 0, 32, 32}, 1);
    }

    static QImage shownInPlay(const Map& map) {
        const DrawnGame game(map);
        const LocalSession session(game.content, game.world, LocalSession::Cheats::Allowed);
        SpriteCache sprites;
        WorldScene scene(sprites);
        scene.show(session, session.frame(), 0);
        QImage image(24, 24, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        scene.render(&painter, image.rect(), {36, 4, 24, 24});
        return image;
    }

private slots:
    void theListsMakeOneTree() {
        QCOMPARE(sketch(sample()), "Spare(), Sky, Outer(Inner(@Hidden coins, Wall), Ground), @Actors");
    }

    void namesThatLeadNowhereOrInACircleLoseNoLayer() {
        Map map = sample();
        Level& level = map.levels[0];
        level.groups[0].group = "Inner";
        level.objectLayers[0].behind = "gone";
        level.layers[0].group = "gone";
        for (const char* name : {"Sky", "Wall", "Ground", "@Hidden coins", "@Actors"})
            QCOMPARE(sketch(map).count(name), 1);
    }

    void anyArrangementIsKeptAndSurvivesFiles() {
        Random random{5};
        Map map = sample();
        Map fromTiled = throughFile(map, Format::Tmx, m_folder.filePath("start.tmx"));
        for (int round = 0; round < 60; ++round) {
            for (Map* each : {&map, &fromTiled}) {
                Level& level = each->levels[0];
                LayerTree tree = layerTreeOf(level);
                moveAnyNode(tree, random);
                const QString wanted = sketch(level, tree);
                arrangeLayers(level, tree);
                QCOMPARE(sketch(*each), wanted);
                // Exporting draws all built-in art, which is too slow for every round.
                if (round % 7 != 0)
                    continue;
                QVERIFY(throughFile(*each, Format::Native, m_folder.filePath("map.fuse.yaml")) == *each);
                const Map again =
                    throughFile(*each, round % 2 == 0 ? Format::Tmx : Format::Tmj, m_folder.filePath("t"));
                QCOMPARE(sketch(again), wanted);
                QCOMPARE(again.levels[0].findObject("a")->layer, "Hidden coins");
            }
        }
    }

    void whatIsLeftOutOfTheTreeIsRemoved() {
        Map map = sample();
        LayerTree tree = layerTreeOf(map.levels[0]);
        tree.erase(tree.begin() + 2);
        arrangeLayers(map.levels[0], tree);
        QCOMPARE(sketch(map), "Spare(), Sky, @Actors");
        QVERIFY(!map.levels[0].findObject("a"));
        QVERIFY(map.levels[0].findObject("b"));
    }

    void aGroupHidesAndLocksAllThatIsInIt() {
        Map map = sample();
        Level& level = map.levels[0];
        level.groups[0].visible = false;
        level.groups[1].locked = true;
        for (const Map& each : {map, throughFile(map, Format::Tmx, m_folder.filePath("flags.tmx"))}) {
            const Level& read = each.levels[0];
            QVERIFY(stateOf(read, read.layers[0]) == (LayerState{true, false}));
            QVERIFY(stateOf(read, read.layers[1]) == (LayerState{false, true}));
            QVERIFY(stateOf(read, read.layers[2]) == (LayerState{false, false}));
            QVERIFY(read.layers[1].visible);
            QVERIFY(ObjectLayerLookup(read).stateOf(*read.findObject("a")) == (LayerState{false, true}));
        }
    }

    void objectsAreDrawnWhereTheirLayerLies() {
        const Map covered = sample();
        Map without = covered;
        without.levels[0].objects.edit().erase(without.levels[0].objects->begin());
        Map onTop = covered;
        onTop.levels[0].objects.edit()[0].layer = "Actors";
        for (const auto show : {shownToTheDesigner, shownInPlay}) {
            QCOMPARE(show(covered), show(without));
            QVERIFY(show(onTop) != show(without));
        }
        Warnings warnings;
        QCOMPARE(shownInPlay(must(parseNative(packForPlay(covered), warnings))), shownInPlay(without));

        // Hiding is only the designer's aid.
        onTop.levels[0].objectLayers[1].visible = false;
        QCOMPARE(shownToTheDesigner(onTop), shownToTheDesigner(without));
        QVERIFY(shownInPlay(onTop) != shownInPlay(without));
    }

    void layersThatChangeNothingInPlayNeedNoNewerClient() {
        Map map = sample();
        QVERIFY(packForPlay(map).startsWith("format: 2"));
        map.levels[0].objectLayers[0].behind.clear();
        QVERIFY(packForPlay(map).startsWith("format: 1"));
    }

    void bothSidesOfAMergeKeepTheirChanges() {
        const Map base = sample();
        Map ours = base;
        editKeepingIds(ours.levels[0].objectLayers, [&] { ours.levels[0].objectLayers[1].name = "Cast"; });
        ours.levels[0].groups[0].locked = true;
        Map theirs = base;
        theirs.levels[0].objectLayers[1].visible = false;
        theirs.levels[0].objectLayers.push_back({.name = "Notes", .id = "n"});
        theirs.levels[0].objects.edit()[0].layer = "Actors";
        const auto [merged, forTheirs, conflicts] = mergeMaps(base, ours, theirs);
        QCOMPARE(conflicts, QStringList());
        QCOMPARE(sketch(merged), "Spare(), Sky, Outer(Inner(@Hidden coins, Wall), Ground), @Cast, @Notes");
        const Level& level = merged.levels[0];
        QVERIFY(level.groups[0].locked);
        QVERIFY(!ObjectLayerLookup(level).stateOf(*level.findObject("a")).visible);
    }
};

FUSEYARD_SUITE(LayerTreeTest);
#include "layer_tree_test.moc"
