#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/topdown/components.h"
#include "gamecore/replay/saved_game.h"
#include "gamecore/session/playtest.h"
#include "tests/support/scripted_game.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::platformer;

/// Resuming a play-test after its map was edited.
class PlaytestTest : public QObject {
    Q_OBJECT

    static void resume(DrawnGame& game, const Map& edited) {
        const ContentPtr content = must(buildContent(edited));
        game.world = resumeWorld(*content, *game.content, game.world);
        game.content = content;
    }

    /// Puts an object before all others, so that every number that goes by their order changes.
    static void prepend(Map& map, const QString& id, const QString& prefab, Cell cell, const Properties& values = {}) {
        addObject(map, id, prefab, cell, values);
        auto& objects = map.levels[0].objects.edit();
        std::rotate(objects.begin(), objects.end() - 1, objects.end());
    }

    static Map gated() {
        Map map = roomMap();
        addObject(map, "gate", "gate", {8, 4});
        addObject(map, "switch", "switch", {3, 4}, {{"switch.gate", "gate"}});
        return map;
    }

private slots:
    void anOpenedGateStaysOpenAndItsSwitchStillWorks() {
        Map map = gated();
        ScriptedGame game(map);
        game.play(40, "right").play(20);
        QVERIFY(!game.object("gate").has<Solid>());
        map.levels[0].layers[0].tiles.set({15, 0}, map.idOf("meadow", "ground"));
        prepend(map, "crown", "thing", {1, 1}, {{"art", "props/crown"}});
        resume(game, map);
        QVERIFY(!game.play(5).object("gate").has<Solid>());
        QVERIFY(game.object("gate").get<Gate>().passable);
        QCOMPARE(game.world.presentation->assetName(game.first<Appearance>().get<Appearance>().art), "props/crown");
        QVERIFY(game.play(60, "left").object("gate").has<Solid>());
        QCOMPARE(game.errors, QStringList());
    }

    void anEditedGateStartsAgainAndKeepsItsLink() {
        Map map = gated();
        ScriptedGame game(map);
        game.play(40, "right").play(20);
        map.levels[0].objects.edit().at(1).x += 64;
        resume(game, map);
        QVERIFY(game.play(5).object("gate").has<Solid>());
        QCOMPARE(game.object("gate").body().x, 320_u);
        QVERIFY(!game.play(60, "left").play(40, "right").object("gate").has<Solid>());
        QCOMPARE(game.errors, QStringList());
    }

    void onlyTheScriptsOfNewAndEditedObjectsBeginAgain() {
        Map map = withScript(roomMap(), "function S:init() print('map') hud.text('a', {text = 'Hello'}) "
                                        "self.made = game.spawn('thing', 9, 9) self:after(20, 'ring') end "
                                        "function S:ring() print(self.made.exists) end");
        map.files["s.lua"] = scriptOf("S.properties = {n = 0} function S:init() print(self.entity.name .. self.n) end");
        for (const char* id : {"kept", "edited", "removed"})
            addObject(map, id, "thing", {5, 2}, {{"scripts", "s"}});
        ScriptedGame game(map);
        QCOMPARE(game.play(10).takePrinted(), "map|kept0|edited0|removed0");
        map.levels[0].objects.edit().pop_back();
        map.levels[0].objects.edit().back().properties["s.n"] = "7";
        prepend(map, "new", "thing", {5, 2}, {{"scripts", "s"}});
        resume(game, map);
        QCOMPARE(game.play(20).takePrinted(), "edited7|new0|true");
        QCOMPARE(game.world.presentation->hud.size(), 1U);
        QCOMPARE(game.world.scripts->behaviours.size(), 4U);
        const SavedGame saved = must(readSavedGame(writeSavedGame(*game.content, game.world)));
        QCOMPARE(stateHash(*saved.content, saved.world), stateHash(*game.content, game.world));

        map.properties["scripts"] = "main, candles";
        resume(game, map);
        QCOMPARE(game.play(1).takePrinted(), "map|new0|kept0|edited7");
    }

    void withoutScriptsWhatPlayChangedOutlastsOneEditAfterAnother() {
        Map map = platformerMap({"..............", "..............", "P.c.k........F"});
        DrawnGame game(map);
        game.run(50, "right");
        const Tick returnsAt = game.first<Item>().get<Item>().returnsAt;
        QVERIFY(returnsAt > game.world.tick);
        for (const char* id : {"a", "b"}) {
            prepend(map, id, "spring", {countOf(*map.levels[0].objects), 0});
            resume(game, map);
            QCOMPARE(game.all<Item>().size(), 1U);
            QCOMPARE(game.first<Item>().get<Item>().returnsAt, returnsAt);
            QCOMPARE(game.player().get<Hero>().checkpoint, game.first<Checkpoint>().id);
        }
        QCOMPARE(game.all<Spring>().size(), 2U);
    }

    void aKilledMonsterStaysDeadAndABombBurnsOn() {
        Map map = bombeirbMap({{"P.M#M.", "..###."}});
        DrawnGame game(map);
        game.run(1, "bomb");
        std::erase_if(game.world.entities,
                      [id = game.first<bombeirb::Monster>().id](const Entity& entity) { return entity.id == id; });
        game.run(1, "down").run(12);
        map.levels[0].layers[0].tiles.set({5, 1}, 16);
        resume(game, map);
        QCOMPARE(sketch(game.world), "o..#M.|P.####");
    }

    void thePlayersJoinAgainWhenTheMapNowBelongsToAnotherGame() {
        DrawnGame game(platformerMap({"....", "P..F"}));
        game.run(5, "right");
        resume(game, bombeirbMap({{"P..Q"}}));
        game.run(1, "bomb");
        QCOMPARE(game.world.roster.size(), 1U);
        QVERIFY(game.world.findPlayer(1));
        QCOMPARE(game.all<bombeirb::Bomb>().size(), 1U);
    }

    void aDefenceGoesOnWithItsWave() {
        Map map = topdownMap({"P..............", "..............G"});
        DrawnGame game(map);
        QVERIFY(game.runUntil([&] { return game.all<topdown::Monster>().size() == 2; }) > 0);
        prepend(map, "kit", "kit", {5, 0});
        resume(game, map);
        QCOMPARE(game.all<topdown::Monster>().size(), 2U);
        QCOMPARE(game.all<topdown::Director>().size(), 1U);
        QCOMPARE(game.first<topdown::Director>().get<topdown::Director>().released, 2);
    }
};

FUSEYARD_SUITE(PlaytestTest);
#include "playtest_test.moc"
