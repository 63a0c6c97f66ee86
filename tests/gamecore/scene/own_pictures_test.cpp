#include "gamecore/map/own_art.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/world_scene.h"
#include "tests/support/drawn_game.h"
#include "tests/support/media.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// How a map's own backdrops, image layers and sprites are drawn.
class OwnPicturesTest : public QObject {
    Q_OBJECT

    SpriteCache m_sprites;

    QImage pictureOf(const Map& map) { return renderLevel(m_sprites, map, 0, toRect(map.levels[0].size), 1); }

    Sprite heroOf(const DrawnGame& game) {
        const LocalSession session(game.content, game.world, LocalSession::Cheats::Forbidden);
        WorldScene scene(m_sprites);
        scene.show(session, session.frame(), 0);
        return *std::ranges::find(scene.sprites(), true, &Sprite::mine);
    }

    static Map withHero() {
        Map map = platformerMap({"........", "........", "........", "........", "........", "........", "P......."});
        map.files["hero.png"] = stripImage({8, 8}, {Qt::red});
        map.files["run.png"] = stripImage({8, 8}, {Qt::green, Qt::blue});
        map.files["jump.png"] = stripImage({8, 8}, {Qt::yellow});
        map.properties = {{"art/jazz", "hero.png"},
                          {"scale/hero", "5"},
                          {"animation/hero/run", "run.png"},
                          {"frames/run", "2"},
                          {"animation/hero/jump", "jump.png"}};
        return map;
    }

private slots:
    void aBackdropIsAPictureAColourOrNothing() {
        Map map = platformerMap({"....", "...."});
        map.files["sky.png"] = stripImage({8, 8}, {Qt::red, Qt::green});
        map.levels[0].backdrop = "sky.png";
        QCOMPARE(pictureOf(map).pixelColor(0, 0), Qt::red);
        QCOMPARE(pictureOf(map).pixelColor(127, 63), Qt::green);
        map.levels[0].backdrop = "#102030";
        QCOMPARE(pictureOf(map).pixelColor(5, 5).name(), "#102030");
        map.levels[0].backdrop.clear();
        QCOMPARE(pictureOf(map).pixelColor(5, 5), ink);
    }

    void aBackdropKeepsItsProportionsAndRepeatsInAVeryWideView() {
        Map map = platformerMap({"."});
        map.files["sky.png"] = stripImage({8, 8}, {Qt::red, Qt::green, Qt::blue});
        map.levels[0].backdrop = "sky.png";
        QCOMPARE(pictureOf(map).pixelColor(0, 0), Qt::green);
        map.resizeLevel(0, {6, 1}, {});
        QCOMPARE(pictureOf(map).pixelColor(80, 16), Qt::blue);
        QCOMPARE(pictureOf(map).pixelColor(112, 16), Qt::red);
    }

    void aFileReplacesNoBuiltInBackdropOfItsName() {
        Map map = platformerMap({"...."});
        const QImage usual = pictureOf(map);
        map.files["meadow.png"] = stripImage({8, 8}, {Qt::red});
        QCOMPARE(pictureOf(map), usual);
    }

    void anImageIsScaledOnceForEachSize() {
        const ImageFile file{.bytes = stripImage({8, 8}, {Qt::red})};
        ScaledImage image;
        image.setFile(file);
        const qint64 first = image.scaled({0, 0, 8, 8}, {50, 50}).cacheKey();
        image.setFile(file);
        QCOMPARE(image.scaled({0, 0, 8, 8}, {50, 50}).cacheKey(), first);
        QCOMPARE(image.scaled({0, 0, 8, 8}, {60, 60}).width(), 60);
        image.setFile({.bytes = stripImage({8, 8}, {Qt::green})});
        QCOMPARE(image.scaled({0, 0, 8, 8}, {60, 60}).pixelColor(0, 0), Qt::green);
    }

    void anImageLayerIsShiftedAndRepeats() {
        Map map = platformerMap({"....", "...."});
        map.levels[0].backdrop.clear();
        Layer& layer = map.levels[0].layers.emplace_back(Layer{"Hills", TileGrid({4, 2}), false});
        layer.image = LayerImage{{.bytes = stripImage({16, 32}, {Qt::red, Qt::green})}};
        layer.offset = {32, 32};
        QCOMPARE(pictureOf(map).pixelColor(32, 32), Qt::red);
        QCOMPARE(pictureOf(map).pixelColor(63, 63), Qt::green);
        QCOMPARE(pictureOf(map).pixelColor(64, 32), ink);
        layer.image->repeatX = true;
        QCOMPARE(pictureOf(map).pixelColor(64, 32), Qt::red);
        QCOMPARE(pictureOf(map).pixelColor(31, 32), Qt::green);
        QCOMPARE(pictureOf(map).pixelColor(64, 31), ink);
    }

    void aPictureWithAScaleStandsOnItsHitboxAtItsOwnSize() {
        Map map = platformerMap({"...", "...", ".c."});
        map.files["gem.png"] = stripImage({10, 20}, {Qt::red});
        map.levels[0].objects.edit()[0].properties["art"] = "gem";
        const auto spriteNow = [&] {
            return spriteOf(map, must(buildContent(map))->prefabs, map.levels[0].objects->at(0));
        };
        const QRectF box = spriteNow().box;
        QCOMPARE(pictureAreaOf(spriteNow()), box);
        map.properties["scale/gem"] = "4";
        const QRectF area(box.center().x() - 20, box.bottom() - 80, 40, 80);
        QCOMPARE(pictureAreaOf(spriteNow()), area);
        QCOMPARE(pictureOf(map).pixelColor(area.topLeft().toPoint()), Qt::red);
        QVERIFY(pictureOf(map).pixelColor(area.topLeft().toPoint() - QPoint(1, 0)) != Qt::red);
    }

    void aCharacterShowsThePictureOfItsAnimationOrElseItsMainOne() {
        const Map map = withHero();
        DrawnGame game(map, {}, {"jazz"});
        QCOMPARE(heroOf(game.run(5)).picture, map.files.at("hero.png"));
        const Sprite running = heroOf(game.run(10, "right"));
        QCOMPARE(running.picture, map.files.at("run.png"));
        QCOMPARE(running.frames, 2);
        QCOMPARE(running.pictureSize, QSizeF(40, 40));
        QCOMPARE(heroOf(game.run(3, "jump")).picture, map.files.at("jump.png"));
        QVERIFY(game.runUntil([&] { return game.body().vy > 0_u; }) >= 0);
        QCOMPARE(heroOf(game).picture, map.files.at("jump.png"));
        QCOMPARE(heroOf(game.run(120, "down")).picture, map.files.at("hero.png"));
        QVERIFY(heroOf(DrawnGame(map, {}, {"lori"})).picture.isEmpty());
    }

    void aCharacterWithAnotherOnesArtKeepsMovingAndOneWithMissingArtKeepsItsOwn() {
        Map map = withHero();
        map.properties["art/jazz"] = "platformer/lori/idle";
        const Sprite running = heroOf(DrawnGame(map, {}, {"jazz"}).run(15, "right"));
        QCOMPARE(running.art.sheet, "platformer/lori");
        QCOMPARE(running.art.animation, "run");
        map.properties["art/jazz"] = "gone.png";
        QCOMPARE(heroOf(DrawnGame(map, {}, {"jazz"})).art.sheet, "platformer/jazz");
    }

    void anObjectsOwnArtComesBeforeThatOfItsPrefab() {
        Map map = platformerMap({"cc"});
        map.levels[0].backdrop.clear();
        map.files["red.png"] = stripImage({8, 8}, {Qt::red});
        map.files["green.png"] = stripImage({8, 8}, {Qt::green});
        map.properties["art/coin"] = "red.png";
        map.levels[0].objects.edit()[1].properties["art"] = "green.png";
        QCOMPARE(pictureOf(map).pixelColor(16, 20), Qt::red);
        QCOMPARE(pictureOf(map).pixelColor(48, 20), Qt::green);
    }
};

FUSEYARD_SUITE(OwnPicturesTest);
#include "own_pictures_test.moc"
