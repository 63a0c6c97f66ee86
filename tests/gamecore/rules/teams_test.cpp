#include "gamecore/analysis/validation_report.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/flags.h"
#include "gamecore/rules/report.h"
#include "gamecore/rules/tallies.h"
#include "tests/support/drawn_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// The modes with teams, and what every match has for a rematch: colours, tallies and protection.
class TeamsTest : public QObject {
    Q_OBJECT

    static Map withTeamSpawns(Map map) {
        objectOf(map, "spawn").prefab = "red-spawn";
        objectOf(map, "spawn").prefab = "blue-spawn";
        return map;
    }

    /// The coins of the drawing become the red and the blue flag.
    static Map flagField(const Drawing& rows) {
        Map map = withTeamSpawns(platformerMap(rows));
        for (const char* flag : {"red-flag", "blue-flag"}) {
            Object& object = objectOf(map, "coin");
            object.prefab = flag;
            object.y = objectOf(map, "red-spawn").y;
        }
        map.mode = "capture-the-flag";
        return map;
    }

    static int sizeOf(DrawnGame& game, Team team) {
        return static_cast<int>(
            std::ranges::count(game.all<Player>(), team, [](const Entity* each) { return each->get<Player>().team; }));
    }

    static World playedByBots(const QString& map, int bots) {
        const ContentPtr content = must(buildContent(must(openMap(map)).map));
        LocalSession session(content, startWorld(*content, {}, 3, Countdown::Skip, {bots, Strength::Hard}),
                             LocalSession::Cheats::Forbidden);
        for (Tick tick = 0; tick < 30 * 60 * ticksPerSecond && session.world().match.status == Status::Playing; ++tick)
            session.tick({});
        return session.world();
    }

    static QStringList codesOf(const Map& map) {
        QStringList codes;
        for (const Problem& problem : validateMap(map, {}).problems)
            codes << problem.code;
        return codes;
    }

private slots:
    void eachTeamBeginsAtItsOwnSpawns() {
        DrawnGame game(withTeamSpawns(platformerMap({"............", "P..........P"})), {"team-deathmatch"},
                       {"", "", "", ""});
        QCOMPARE(sizeOf(game, Team::Red), 2);
        for (const Entity* player : game.all<Player>())
            QCOMPARE(player->body().x < tileLength * 6, player->get<Player>().team == Team::Red);
    }

    void aWishIsGrantedUntilItMakesTheTeamsUneven() {
        DrawnGame game(platformerMap({"............", "P..P....P..P"}), {"team-deathmatch"}, {});
        for (PlayerId id = 1; id <= 4; ++id)
            game.command(id, JoinCommand{"Fan", {}, {}, Team::Blue});
        game.run(2);
        QCOMPARE(game.seat(1).team, Team::Blue);
        QCOMPARE(sizeOf(game, Team::Red), 2);
    }

    void teamsAreEvenedWhenPlayersLeave() {
        DrawnGame game(platformerMap({"............", "P..P....P..P"}), {"team-deathmatch"}, {"", "", "", ""});
        const Team deserted = game.seat(1).team;
        QCOMPARE(game.seat(3).team, deserted);
        game.command(1, LeaveCommand{});
        game.command(3, LeaveCommand{});
        QCOMPARE(game.run(1).seat(4).team, deserted);
        QCOMPARE(sizeOf(game, deserted), 1);
    }

    void onlyOpponentsAreHurtAndTheirDeathsScore() {
        DrawnGame game(withTeamSpawns(platformerMap({"............", "P..........P"})), {"team-deathmatch"},
                       {"", "", ""});
        QCOMPARE(game.seat(3).team, game.seat(1).team);
        game.body(1).x = tileLength;
        game.body(1).facing = Direction::Right;
        game.body(3).x = tileLength * 4;
        game.body(2).x = tileLength * 8;
        QVERIFY(game.runUntil([&] { return game.seat(2).out; }, "shoot") > 0);
        QCOMPARE(describePlayer(*game.content, game.world, game.player(3))["health"], 100);
        QCOMPARE(game.world.match.scoreOf(game.seat(1).team), 1);
        QCOMPARE(game.player(1).get<Tally>().kills, 1);
        QCOMPARE(game.player(2).get<Tally>().knockedOutBy, 1);
        const std::vector<Standing> rows = rankByPoints(game.world);
        QCOMPARE(rows[1].place, 1);
        QCOMPARE(rows[2].player, 2);
    }

    void aRespawnedPlayerIsSafeForAMoment() {
        DrawnGame game(platformerMap({"............", "P..........P"}), {"deathmatch"}, {"", ""});
        const auto lineUp = [&] {
            game.body(1).x = tileLength;
            game.body(1).facing = Direction::Right;
            game.body(2).x = tileLength * 4;
        };
        const auto health = [&] { return describePlayer(*game.content, game.world, game.player(2))["health"].toInt(); };
        lineUp();
        QVERIFY(game.runUntil([&] { return game.seat(2).out; }, "shoot") > 0);
        QVERIFY(game.runUntil([&] { return !game.seat(2).out; }) > 0);
        lineUp();
        QCOMPARE(game.run(100, "shoot").seat(2).out, false);
        QCOMPARE(health(), 100);
        game.run(50, "shoot");
        QVERIFY(health() < 100);
    }

    void aFlagIsCapturedOnlyWhileTheOwnOneIsAtHome() {
        Map map = flagField({"..................", "c.P............P.c"});
        map.settings = {{"platformer.captures", "1"}};
        DrawnGame game(map, {}, {"", ""});
        QCOMPARE(game.seat(1).team, Team::Red);
        game.run(300, "right", "left");
        QVERIFY(platformer::carriesAFlag(game.world, game.player(1)) &&
                platformer::carriesAFlag(game.world, game.player(2)));
        game.run(300, "left");
        QCOMPARE(game.world.match.redScore, 0);
        game.command(2, LeaveCommand{});
        QVERIFY(game.runUntil([&] { return game.world.match.status == Status::Finished; }) >= 0);
        QCOMPARE(game.world.match.redScore, 1);
    }

    void botsPlayTheObjectiveOnTheBuiltInMaps() {
        for (const char* map : {"two-towers", "split-meadow", "twin-forts"}) {
            const World world = playedByBots(map, 6);
            QVERIFY2(world.match.status == Status::Finished, map);
            QVERIFY2(world.match.redScore + world.match.blueScore >= 2, map);
        }
    }

    void theCheckFindsAnUnfairFieldAndAMissingFlag() {
        const std::string gap(40, '.');
        const std::string sky(84, '.');
        QVERIFY(!codesOf(flagField({sky, "cP" + gap + gap + "Pc"})).contains("unfair-teams"));
        Map map = flagField({sky, "cP" + gap + "P" + gap + "c"});
        QVERIFY(codesOf(map).contains("unfair-teams"));
        objectOf(map, "blue-flag").prefab = "coin";
        QVERIFY(codesOf(map).contains("no-flag"));
    }

    void everyoneHasAColourAndBotsTakeUnusedCharacters() {
        const ContentPtr content = must(buildContent(platformerMap({"........", "P.P.P.P."})));
        const World world = startWorld(*content, std::vector<JoinCommand>{{"Ada", "spaz"}}, 1, Countdown::Skip, {2});
        std::set<QString> characters;
        std::set<int> colours;
        for (const Standing& row : rankByPoints(world)) {
            characters.insert(row.character);
            colours.insert(row.colour);
        }
        QCOMPARE(characters.size(), 3U);
        QCOMPARE(colours.size(), 3U);
    }

    void anAwardNeedsAClearLeader() {
        std::vector<Standing> rows(2);
        rows[0].player = 1;
        rows[0].tally = {.kills = 4, .pickups = 5};
        rows[1].tally = {.kills = 1, .pickups = 5};
        const std::vector<Award> awards = awardsOf(rows);
        QCOMPARE(awards.size(), 1U);
        QCOMPARE(awards[0].reason, "4 kills");
    }

    void aRaceThatNobodyFinishesEnds() {
        DrawnGame game(platformerMap({"......", "P....F"}), {.settings = {{"match.race-seconds", "5"}}});
        QCOMPARE(game.runUntil([&] { return game.world.match.status != Status::Playing; }), 5 * ticksPerSecond);
    }

    void aWaveCanBeCalledEarly() {
        DrawnGame game(topdownMap({"P.........G"}), {"defence"});
        const auto rest = [&] {
            return describePlayer(*game.content, game.world, game.player())["rest_ticks"].toInt();
        };
        for (int second = 0; second < 60 && rest() < 5 * ticksPerSecond; ++second)
            game.run(ticksPerSecond).command(1, CheatCommand{Cheat::KillAll});
        const int waves = game.countEvents(EventKind::Wave);
        QVERIFY(rest() >= 5 * ticksPerSecond);
        game.command(1, OrderCommand{"call-wave"});
        game.run(3);
        QCOMPARE(game.countEvents(EventKind::Wave), waves + 1);
        VERIFY_CONTAINS(game.content->game->whyRefused(*game.content, game.world, game.player(), {"call-wave"}),
                        "begun already");
    }

    void playersAtOneComputerFormATeamAgainstBots() {
        const ContentPtr content = must(buildContent(must(openMap("split-meadow")).map));
        const World world = startWorld(*content, std::vector<JoinCommand>(2), 1, Countdown::Skip, {2});
        QCOMPARE(world.findPlayer(1)->get<Player>().team, world.findPlayer(2)->get<Player>().team);
    }

    void botsInAnAdventureStayInView() {
        const ContentPtr content = must(buildContent(must(openMap("fuse-quest")).map));
        LocalSession session(content, startWorld(*content, std::vector<JoinCommand>(1), 1, Countdown::Skip, {2}),
                             LocalSession::Cheats::Forbidden);
        for (Tick tick = 0; tick < 20 * ticksPerSecond; ++tick)
            session.tick({});
        for (const Profile& profile : session.world().roster) {
            const Fixed gap =
                session.world().findPlayer(profile.id)->body().x - session.world().findPlayer(1)->body().x;
            QVERIFY2(gap.abs() < tileLength * 11, qPrintable(QString::number(gap.toDouble())));
        }
    }

    void aRaceWithScatteredSpawnsIsUnfairAndADeathLeadsBackToTheFirst() {
        const Map map = platformerMap({std::string(45, '.'), "%.P" + std::string(38, '.') + "P..F"});
        QVERIFY(codesOf(map).contains("unfair-spawn"));
        DrawnGame game(map);
        for (int death = 0; death < 8; ++death) {
            QVERIFY(game.runUntil([&] { return game.seat().out; }, "left") > 0);
            QVERIFY(game.runUntil([&] { return !game.seat().out; }) > 0);
            QVERIFY(game.body().x < tileLength * 4);
        }
    }
};

FUSEYARD_SUITE(TeamsTest);
#include "teams_test.moc"
