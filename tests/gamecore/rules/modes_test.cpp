#include "gamecore/games/platformer/components.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/standings.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::platformer;

/// How matches begin and end in each mode, and what all modes share: joining, pausing, cheats and settings.
class ModesTest : public QObject {
    Q_OBJECT

    static Map arena() { return platformerMap({"........", "P.c....P"}); }
    static Map course() { return platformerMap({"..........", "..........", "P..k..k..F"}); }
    static DrawnGame versus() {
        return DrawnGame(bombeirbMap({{"P.c..", "....P"}}),
                         {"versus", {{"bombeirb.lives", "1"}, {"match.countdown-ticks", "0"}}}, {"", ""});
    }

private slots:
    void aDeathmatchEndsAfter300SecondsAndRanksByPoints() {
        DrawnGame game(arena(), {}, {"", ""});
        game.run(60, "", "left").run(17939);
        QCOMPARE(game.world.match.status, Status::Playing);
        QCOMPARE(game.run(1).world.match.status, Status::Finished);
        QCOMPARE(rankByPoints(game.world).front().player, 2);
        QCOMPARE(game.run(10).world.tick, 18000);
    }

    void aTimedMatchGoesOnWhenAllHaveLeft() {
        DrawnGame game(arena());
        game.command(1, LeaveCommand{});
        QCOMPARE(game.run(5000).world.match.status, Status::Playing);
    }

    void playersMayJoinUntilTheEnd() {
        DrawnGame game(arena(), {.settings = {{"match.seconds", "1"}}});
        game.run(59).command(2, JoinCommand{"Late", "lori"});
        QCOMPARE(game.world.prefabName(game.player(2).prefab), "lori");
        game.run(1).command(3, JoinCommand{"Too late", ""});
        QVERIFY(!game.world.findPlayer(3));
    }

    void leavingRemovesThePlayerAndNothingElse() {
        DrawnGame game(arena(), {}, {"", ""});
        World expected = game.run(1, "shoot").world;
        std::erase(expected.entities, *expected.findPlayer(1));
        game.command(1, LeaveCommand{});
        QVERIFY(game.world.entities == expected.entities);
        QCOMPARE(game.all<Bullet>().size(), 1U);
    }

    void equalScoresShareAPlace() {
        DrawnGame game(arena(), {}, {"", "", ""});
        game.seat(2).points = game.seat(3).points = 5;
        const auto table = rankByPoints(game.world);
        QCOMPARE((std::array{table[0].place, table[1].place, table[2].place}), (std::array{1, 1, 3}));
    }

    void pauseStopsEveryTimerUntilPressedAgain() {
        DrawnGame game(bombeirbMap({{"P..M"}}));
        game.run(1, "bomb").run(1, "pause").run(1000, "right");
        QCOMPARE(game.world.tick, 1);
        QCOMPARE(sketch(game.world), "P..M");
        game.run(1, "pause");
        QCOMPARE(game.runUntil([&] { return game.countEvents(EventKind::Explosion) > 0; }), 239);
    }

    void aMapWithAGoalIsARace() {
        QCOMPARE(DrawnGame(course()).content->mode->name, "race");
        QCOMPARE(DrawnGame(arena()).content->mode->name, "deathmatch");
    }

    void menusOfferOnlyModesThatCanEnd() {
        QCOMPARE(modesOf(*DrawnGame(arena()).content), std::vector<QString>{"deathmatch"});
        QCOMPARE(modesOf(*DrawnGame(course()).content), (std::vector<QString>{"deathmatch", "race"}));
        QCOMPARE(modesOf(*versus().content), std::vector<QString>{"versus"});
    }

    void aloneReachingTheGoalWins() { QCOMPARE(DrawnGame(course()).run(120, "right").world.match.status, Status::Won); }

    void afterTheFirstFinisherTheOthersHaveThirtySeconds() {
        DrawnGame game(course(), {}, {"", ""});
        game.seat(2).points = 99;
        game.runUntil([&] { return game.seat().finishedAt != 0; }, "right");
        QCOMPARE(game.runUntil([&] { return game.world.match.status == Status::Finished; }), 1800);
        QCOMPARE(rankByPoints(game.world).front().player, 1);
    }

    void aRacerReturnsToTheLastCheckpoint() {
        DrawnGame game(course(), {}, {"", ""});
        game.runUntil([&] { return game.body().x > 230_u; }, "right");
        game.run(10).command(2, CheatCommand{Cheat::KillAll});
        QCOMPARE(game.run(250).body().x, 196_u);
    }

    void theLastOneAliveTakesTheRoundAndTheArenaIsRebuilt() {
        DrawnGame game = versus();
        game.run(12, "right").run(1, "bomb").run(241);
        QCOMPARE(sketch(game.world), ".....|....P");
        QCOMPARE(game.seat(2).points, 1);
        QCOMPARE(sketch(game.run(120).world), "P.c..|....P");
    }

    void versusIsTheBestOfFive() {
        DrawnGame game = versus();
        for (const char* loser : {"first", "second", "first", "first"}) {
            QCOMPARE(game.world.match.status, Status::Playing);
            const bool first = loser[0] == 'f';
            game.run(1, first ? "bomb" : "", first ? "" : "bomb").run(365);
        }
        QCOMPARE(game.world.match.status, Status::Finished);
        QCOMPARE(game.seat(2).points, 3);
    }

    void theWinnerOfARoundCannotDieAfterIt() {
        DrawnGame game = versus();
        game.run(1, "bomb").run(10).run(1, "", "bomb").run(260);
        QVERIFY(game.seat(1).out);
        QVERIFY(!game.seat(2).out);
    }

    void aPlayerWhoJoinsARunningRoundWaitsForTheNext() {
        DrawnGame game = versus();
        game.run(1, "bomb").command(3, JoinCommand{"Late", ""});
        QVERIFY(game.seat(3).out);
        QVERIFY(!game.run(365).seat(3).out);
    }

    void aDrawnRoundIsPlayedAgain() {
        DrawnGame game = versus();
        game.run(1, "bomb", "bomb").run(365);
        QCOMPARE(game.seat(1).points + game.seat(2).points + game.world.match.round, 0);
        QVERIFY(!game.seat(1).out);
        QVERIFY(!game.seat(2).out);
    }

    void cheatsHealReviveProtectAndArm() {
        DrawnGame game(platformerMap({"........", "P......P"}), {}, {"", ""});
        const auto health = [&]() -> int& { return game.player().get<Health>().current; };
        health() = 1;
        game.command(1, CheatCommand{Cheat::FullHealth});
        QCOMPARE(health(), 100);
        QVERIFY(game.world.match.cheated);

        game.command(1, CheatCommand{Cheat::Invincible});
        game.run(1, "", "left").run(1, "", "shoot").run(30);
        QCOMPARE(health(), 100);
        game.command(1, CheatCommand{Cheat::Invincible});
        game.run(1, "", "shoot").run(30);
        QCOMPARE(health(), 60);

        game.command(2, CheatCommand{Cheat::KillAll});
        game.command(1, CheatCommand{Cheat::Revive});
        QVERIFY(!game.run(1).seat().out);

        game.command(1, CheatCommand{Cheat::EndlessAmmunition});
        QCOMPARE(game.run(1, "weapon").run(50, "up shoot").player().get<Hero>().ammo1, 50);
    }

    void cheatsWorkInBombeirbToo() {
        DrawnGame game(bombeirbMap({{"P.#M"}}), {.settings = {{"bombeirb.lives", "1"}}});
        game.command(1, CheatCommand{Cheat::KillAll});
        QCOMPARE(game.run(1, "bomb").run(300).world.match.status, Status::Lost);
        game.command(1, CheatCommand{Cheat::Revive});
        QCOMPARE(sketch(game.run(1).world), "P.#.");
        QCOMPARE(game.world.match.status, Status::Playing);
    }

    void onlyAPlaytestMayCheatLocally() {
        const DrawnGame game(arena());
        for (const auto cheats : {LocalSession::Cheats::Forbidden, LocalSession::Cheats::Allowed}) {
            LocalSession session(game.content, game.world, cheats);
            session.command(CheatCommand{Cheat::Invincible});
            session.tick({});
            QCOMPARE(session.world().match.cheated, cheats == LocalSession::Cheats::Allowed);
        }
    }

    void aHostOverrulesAMapWhichOverrulesTheDefaults() {
        Map map = arena();
        map.settings = {{"coin.amount", "3"}, {"match.seconds", "10"}};
        DrawnGame game(map, {.settings = {{"match.seconds", "20"}}});
        QCOMPARE(game.run(30, "right").seat().points, 3);
        QCOMPARE(game.world.match.endsAt, 1200);
        VERIFY_CONTAINS(errorOf(buildContent(map, {.settings = {{"match.capacity", "17"}}})), "match.capacity");
        VERIFY_CONTAINS(errorOf(buildContent(map, {.settings = {{"match.secs", "1"}}})), "no setting \"match.secs\"");
    }
};

FUSEYARD_SUITE(ModesTest);
#include "modes_test.moc"
