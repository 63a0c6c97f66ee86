#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/platformer/rules/adventure_state.h"
#include "gamecore/replay/saved_game.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::platformer;

/// Tests the mode in which players cross several levels.
class AdventureTest : public QObject {
    Q_OBJECT

    /// Returns whether the players came to that level, and waits until its title card is gone.
    static bool goTo(DrawnGame& game, int level, const QString& held = "right") {
        const bool arrived = game.runUntil([&] { return game.world.match.level == level; }, held) >= 0;
        game.run(game.world.match.countdown);
        return arrived;
    }

    static Map twoRooms() {
        Map map = platformerCampaign({{"........", "........", "PcD....F"}, {"........", "........", "D.y.%%.."}});
        objectOf(map, "door").properties["target"] = objectOf(map, "door", 1).id;
        return map;
    }

    static void enterTheDoor(DrawnGame& game) { game.run(17, "right").run(10).run(1, "up").run(1); }
    static const Hero& heroOf(DrawnGame& game, PlayerId id = 1) { return game.player(id).get<Hero>(); }
    static int health(DrawnGame& game, PlayerId id = 1) { return game.player(id).get<Health>().current; }

private slots:

    void aGoalLeadsToTheNextLevelAndTheLastOneWins() {
        DrawnGame game(platformerCampaign({{"....", "P..F"}, {"....", "F..P"}}));
        QVERIFY(game.runUntil([&] { return game.world.match.level == 1; }, "right") > 0);
        QCOMPARE(game.world.match.countdown, titleCardTicks);
        QCOMPARE(game.body().level, 1);
        QCOMPARE(game.seat().finishedAt, 0);
        QVERIFY(game.runUntil([&] { return game.world.match.status == Status::Won; }, "left") > 0);
        QVERIFY(game.seat().finishedAt > 0);
    }

    void aGoalLeadsToTheLevelThatItNames() {
        const Drawing level{"....", "P..F"};
        Map map = platformerCampaign({level, level, level, level});
        map.levels[2].name = "Caves";
        objectOf(map, "goal", 0).properties["level"] = "Caves";
        objectOf(map, "goal", 2).properties["wins"] = "true";
        DrawnGame game(map);
        QVERIFY(goTo(game, 2));
        QVERIFY(game.runUntil([&] { return game.world.match.status == Status::Won; }, "right") > 0);
        QCOMPARE(game.world.match.level, 2);
    }

    void aDoorJoinsTwoLevelsWhichKeepTheirState() {
        DrawnGame game(twoRooms());
        enterTheDoor(game);
        QCOMPARE(game.body().level, 1);
        game.run(16, "right").run(30, "left").run(1, "up");
        QCOMPARE(game.body().level, 0);
        game.run(600).run(30, "left");
        QCOMPARE(heroOf(game).coins, 1);
        QCOMPARE(game.first<Key>().get<Key>().state, KeyState::Carried);
    }

    void nothingOnAnotherLevelTouchesAHero() {
        DrawnGame game(
            platformerCampaign({{"........", "........", "P......."}, {"........", "........", "PHcxXysF"}}));
        const Body enemy = game.first<Enemy>().body();
        game.run(200, "right shoot");
        QCOMPARE(game.body().box().right(), tileLength * 8);
        QCOMPARE(health(game), 100);
        QCOMPARE(game.seat().points, 0);
        QCOMPARE(game.first<Enemy>().body(), enemy);
    }

    void aDeathCostsALifeAndReturnsToTheDoor() {
        DrawnGame game(twoRooms());
        enterTheDoor(game);
        QVERIFY(game.runUntil([&] { return health(game) == 0; }, "right") > 0);
        QCOMPARE(heroOf(game).lives, 4);
        QCOMPARE(game.runUntil([&] { return health(game) > 0; }), 90);
        QCOMPARE(cellAt(game.body().box().centre()), (Cell{0, 2}));
    }

    void afterAGameOverThePlayersContinueFromTheirLevel() {
        DrawnGame game(twoRooms(), {.settings = {{"platformer.lives", "2"}}});
        enterTheDoor(game);
        QVERIFY(game.runUntil([&] { return game.world.match.status == Status::Lost; }, "right") > 0);
        QCOMPARE(game.countEvents(EventKind::Death), 2);
        game.command(1, continuingInput().commands.front());
        QCOMPARE(game.world.match.status, Status::Lost);
        applyCommands(*game.content, game.world, std::array{continuingInput()});
        QCOMPARE(game.world.match.status, Status::Playing);
        QCOMPARE(game.body().level, 1);
        QCOMPARE(heroOf(game).lives, 2);
        QCOMPARE(health(game), 100);
        QCOMPARE(game.first<Key>().get<Key>().state, KeyState::Carried);
    }

    void theFirstAtAGoalWaitsAWhileForTheOthers() {
        DrawnGame game(platformerCampaign({{"......", "P...PF"}, {"....", "P..F"}}), {}, {"", ""});
        QCOMPARE(game.run(500, "", "right").world.match.level, 0);
        QCOMPARE(game.run(120).body(1).level, 1);
        QCOMPARE(game.body(2).level, 1);
    }

    void aPlayerWithoutLivesReturnsOnTheNextLevel() {
        DrawnGame game(platformerCampaign({{"........", "%P....PF"}, {"....", "P..F"}}),
                       {.settings = {{"platformer.lives", "1"}}}, {"", ""});
        QCOMPARE(health(game.run(400, "left")), 0);
        QCOMPARE(game.world.match.status, Status::Playing);
        QCOMPARE(game.run(120, "", "right").world.match.level, 1);
        QCOMPARE(health(game), 100);
        QCOMPARE(heroOf(game).lives, 1);
    }

    void playersDoNotHurtEachOtherAndShareAbilities() {
        DrawnGame game(platformerCampaign({{"........", "PJ....P."}}), {}, {"", ""});
        QCOMPARE(health(game.run(60, "right shoot").run(30, "special"), 2), 100);
        game.command(3, JoinCommand{"Late", ""});
        QVERIFY(heroOf(game.run(1), 2).hasDoubleJump);
        QVERIFY(heroOf(game, 3).hasDoubleJump);
    }

    void coinsEarnLivesAndEnemiesStayDefeated() {
        DrawnGame game(platformerCampaign({{"..............", "Pccc.........H"}}),
                       {.settings = {{"platformer.coins-per-life", "2"}}});
        game.run(30, "right").run(1000, "shoot");
        QCOMPARE(heroOf(game).lives, 6);
        QCOMPARE(game.countEvents(EventKind::Death), 1);
    }

    void eachPatchOfAFadingLayerIsOneSecret() {
        Map map = platformerCampaign({{"..........", "Pc.......c"}});
        Layer cover{
            .name = "Cover", .tiles = TileGrid(map.levels[0].size), .solid = false, .front = true, .fades = true};
        for (const Cell cell : {Cell{2, 0}, Cell{2, 1}, Cell{3, 1}, Cell{8, 1}})
            cover.tiles.set(cell, map.idOf("meadow", "brick"));
        map.levels[0].layers.push_back(cover);
        DrawnGame game(map);
        game.run(45, "right").run(60, "left");
        QCOMPARE(summaryOf(game.world), (AdventureSummary{.coins = 1, .allCoins = 2, .secrets = 1, .allSecrets = 2}));
        QCOMPARE(game.countEvents(EventKind::Secret), 1);
    }

    void aSavedGameKeepsAllLevels() {
        DrawnGame game(twoRooms());
        enterTheDoor(game);
        game.run(16, "right");
        QVERIFY(must(readSavedGame(writeSavedGame(*game.content, game.world))).world == game.world);
    }
};

FUSEYARD_SUITE(AdventureTest);
#include "adventure_test.moc"
