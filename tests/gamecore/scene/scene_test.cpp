#include "gamecore/formats/builtin.h"
#include "gamecore/rules/game.h"
#include "gamecore/scene/camera.h"
#include "gamecore/scene/game_visuals.h"
#include "gamecore/scene/world_scene.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

class SceneTest : public QObject {
    Q_OBJECT

    SpriteCache m_sprites;

private slots:
    void everyCharacterHasSeveralFramesForEveryState() {
        for (const QString character : {"jazz", "spaz", "lori"})
            for (const char* state : {"idle", "run", "jump", "fall", "duck", "look-up", "shoot", "special", "hurt",
                                      "intoxicated", "taunt", "death"})
                QVERIFY2(m_sprites.frameCount("platformer/" + character, state) >= 2,
                         qPrintable(character + ' ' + state));
    }

    void everyPrefabAndTileHasItsArt() {
        for (const Game* game : allGames())
            for (const Prefab& prefab : must(builtin::prefabs(game->name())))
                QVERIFY2(prefab.label.isEmpty() || m_sprites.frameCount(prefab.sheet, prefab.animation) > 0,
                         qPrintable(prefab.name));
        const std::array framesByJoining{1, 4, 16};
        for (const MapTileset& entry : must(builtin::allTilesets()))
            for (const Tile& tile : entry.tileset->tiles)
                QVERIFY2(m_sprites.frameCount(entry.tileset->art, tile.name) >=
                             framesByJoining[static_cast<std::size_t>(tile.joining)],
                         qPrintable(tile.name));
    }

    void everySpriteOfARestlessGameHasItsArt() {
        for (const Game* rules : allGames()) {
            const DrawnGame game(must(builtin::starterMap(rules->name())), {}, {"", ""});
            LocalSession session(game.content, game.world, LocalSession::Cheats::Forbidden);
            RandomPlayer first(*rules, 1), second(*rules, 2);
            WorldScene scene(m_sprites);
            for (int tick = 0; tick < 3000; ++tick) {
                session.tick(std::array<Controls, 2>{first.next(), second.next()});
                scene.show(session, session.frame(), 0.016);
                for (const Sprite& sprite : scene.sprites())
                    QVERIFY2(m_sprites.frameCount(sprite.art.sheet, sprite.art.animation) > 0,
                             qPrintable(sprite.art.animation));
            }
        }
    }

    void aFrameIsRasterisedOncePerScale() {
        const Art art{"platformer/jazz", "idle"};
        QCOMPARE(m_sprites.picture(art, 1.5).image.cacheKey(), m_sprites.picture(art, 1.5).image.cacheKey());
        QVERIFY(m_sprites.picture(art, 3).image.width() > m_sprites.picture(art, 1.5).image.width());
    }

    void playersDoNotSeeWhatBoxesHold() {
        const auto picture = [&](const char* row, Audience audience) {
            return renderLevel(m_sprites, bombeirbMap({{row}}), 0, {0, 0, 32, 32}, 1, audience);
        };
        QCOMPARE(picture("C", Audience::Player), picture("c", Audience::Player));
        QVERIFY(picture("C", Audience::Designer) != picture("c", Audience::Designer));
    }

    void theCameraFollowsSmoothlyAndStaysInsideTheLevel() {
        const QRectF level(0, 0, 4000, 300);
        const QSizeF view(800, 450);
        Camera camera;
        QCOMPARE(camera.follow({10, 10}, view, level, 0), QRectF(0, -75, 800, 450));
        camera.cut();
        camera.follow({2000, 10}, view, level, 0);
        const double eased = camera.follow({2100, 10}, view, level, 0.016).center().x();
        QVERIFY(eased > 2000);
        QVERIFY(eased < 2050);
        QCOMPARE(camera.follow({3990, 10}, view, level, 5).right(), 4000.0);
    }

    void theCameraShowsTheGroundBelowAFallButNothingBelowTheLevel() {
        const QRectF level(0, 0, 640, 4000);
        const QSizeF view(640, 480);
        Camera camera;
        for (int y = 0; y < 3000; y += 12)
            QVERIFY(camera.follow({320, static_cast<double>(y)}, view, level, 1.0 / 60).bottom() - y >
                    5 * unitsPerTile);
        QCOMPARE(camera.follow({320, 4200}, view, level, 1).bottom(), 4000.0);
    }

    void aMarkerShowsWhichCharacterIsMineAndThoseWhoAreOutWatchTheOthers() {
        const DrawnGame game(platformerMap({"......", "P....P"}), {}, {"", ""});
        LocalSession session(game.content, game.world, LocalSession::Cheats::Allowed);
        WorldScene scene(m_sprites);
        scene.reset();
        scene.show(session, session.frame(), 0);
        QVERIFY(scene.sprites().front().marked);
        scene.show(session, session.frame(), 3);
        QVERIFY(!scene.sprites().front().marked);

        World fallen = game.world;
        fallen.findPlayer(1)->get<Player>().out = true;
        scene.show(session, {fallen, fallen}, 3);
        QCOMPARE(scene.watched(), 2);
    }
};

FUSEYARD_SUITE(SceneTest);
#include "scene_test.moc"
