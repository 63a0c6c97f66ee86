#include "gamecore/scene/world_scene.h"
#include "tests/support/drawn_game.h"

#include <QPainter>

using namespace fuseyard;
using namespace fuseyard::test;

/// How layers in front of the players are drawn, and how they fade.
class FrontLayersTest : public QObject {
    Q_OBJECT

    SpriteCache m_sprites;

    static TileGrid gridOf(const Drawing& rows) { return platformerMap(rows).levels[0].layers.back().tiles; }

    /// Returns the map with a layer of ground in front, which does not collide.
    static Map covered(const Drawing& rows, const Drawing& cover, bool fades) {
        Map map = platformerMap(rows);
        map.levels[0].backdrop = "#0000ff";
        map.levels[0].layers.push_back(
            {.name = "Cover", .tiles = gridOf(cover), .solid = false, .front = true, .fades = fades});
        return map;
    }

    static QColor colourIn(LevelScene& scene, Cell cell) {
        QImage image(scene.levelRect().size().toSize(), QImage::Format_RGB32);
        QPainter painter(&image);
        scene.setVisibleArea(scene.levelRect());
        scene.render(&painter, image.rect(), scene.levelRect());
        return image.pixelColor(cell.x * unitsPerTile + 16, cell.y * unitsPerTile + 16);
    }

    static bool showsBackdrop(LevelScene& scene, Cell cell) { return colourIn(scene, cell).blue() > 190; }

private slots:
    void aFrontLayerHidesTheObjectsEvenIfItIsSolidOrFirstInTheList() {
        const auto picture = [&](const Map& map) { return renderLevel(m_sprites, map, 0, {0, 0, 96, 96}, 1); };
        const Map bare = covered({"...", "...", "..."}, {"###", "###", "###"}, false);
        Map map = covered({"...", ".c.", "..."}, {"###", "###", "###"}, false);
        std::vector<Layer>& layers = map.levels[0].layers;
        layers.back().solid = true;
        std::ranges::reverse(layers);
        QCOMPARE(picture(map), picture(bare));
        layers.front().front = false;
        QVERIFY(picture(map) != picture(bare));
    }

    void onlyThePatchThatIsJoinedBySidesFades() {
        FadingPatches fading;
        fading.advance(gridOf({"##..#", ".#...", "..#.."}), std::array{Cell{0, 0}}, 1);
        QCOMPARE(fading.opacityAt({1, 1}), FadingPatches::fadedOpacity);
        QCOMPARE(fading.opacityAt({2, 2}), 1.0);
        QCOMPARE(fading.opacityAt({4, 0}), 1.0);
    }

    void aPatchFadesAndReturnsSmoothly() {
        const TileGrid tiles = gridOf({"#."});
        FadingPatches fading;
        fading.advance(tiles, std::array{Cell{0, 0}}, FadingPatches::fadeSeconds / 3);
        QCOMPARE(fading.opacityAt({}), 0.75);
        fading.advance(tiles, std::array{Cell{0, 0}}, 5);
        fading.advance(tiles, std::array{Cell{1, 0}}, FadingPatches::fadeSeconds / 3);
        QCOMPARE(fading.opacityAt({}), 0.5);
        fading.advance(tiles, std::array{Cell{-1, 7}}, 5);
        QVERIFY(fading.isEmpty());
    }

    void aPatchFollowsTheTilesThatPlayChanges() {
        const std::array player{Cell{0, 0}};
        FadingPatches fading;
        fading.advance(gridOf({"#.#"}), player, 1);
        fading.advance(gridOf({"###"}), player, 0);
        QCOMPARE(fading.opacityAt({2, 0}), FadingPatches::fadedOpacity);
        fading.advance(gridOf({"#.#"}), player, 0);
        QCOMPARE(fading.opacityAt({0, 0}), FadingPatches::fadedOpacity);
        QCOMPARE(fading.opacityAt({2, 0}), 1.0);
    }

    void aPatchFadesForThePlayersAtThisScreenAndOnlyOnALayerThatFades() {
        const Drawing rows{"........", "........", "P..P...."};
        const Drawing cover{"#..#..#.", "#..#..#.", "#..#..#."};
        for (const bool fades : {true, false}) {
            const DrawnGame game(covered(rows, cover, fades), {}, {"", ""});
            const LocalSession session(game.content, game.world, LocalSession::Cheats::Forbidden);
            WorldScene scene(m_sprites);
            scene.show(session, session.frame(), 5);
            QCOMPARE(showsBackdrop(scene, {0, 0}), fades);
            QCOMPARE(showsBackdrop(scene, {3, 0}), fades);
            QVERIFY(!showsBackdrop(scene, {6, 0}));
        }
    }

    void aBotGivesNoSecretAway() {
        const Map map = covered({".....", ".....", "P..P."}, {"#..#.", "#..#.", "#..#."}, true);
        const ContentPtr content = must(buildContent(map));
        const World world = startWorld(*content, std::array{JoinCommand{"Ada", {}}}, 1, Countdown::Skip, {1});
        const LocalSession session(content, world, LocalSession::Cheats::Forbidden);
        WorldScene scene(m_sprites);
        scene.show(session, session.frame(), 5);
        QVERIFY(showsBackdrop(scene, {0, 0}) != showsBackdrop(scene, {3, 0}));
    }

    void aLayerThatFadesIsDrawnWhereItsCellsAre() {
        Map map = covered({"..."}, {"#.."}, true);
        map.levels[0].layers.back().offset.x = 64;
        LevelScene scene(m_sprites, Audience::Player);
        scene.setLevel(map, 0);
        QVERIFY(!showsBackdrop(scene, {0, 0}));
        QVERIFY(showsBackdrop(scene, {2, 0}));
    }
};

FUSEYARD_SUITE(FrontLayersTest);
#include "front_layers_test.moc"
