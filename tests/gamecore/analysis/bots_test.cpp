#include "gamecore/analysis/bot_matches.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/games/topdown/components.h"
#include "gamecore/replay/saved_game.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/standings.h"
#include "tests/support/drawn_game.h"
#include "tests/support/formats.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Tests the bots of every game by playing whole matches.
class BotsTest : public QObject {
    Q_OBJECT

    static ContentPtr contentOf(const QString& name, const Properties& settings = {}) {
        return must(buildContent(must(openMap(name)).map, {.settings = settings}));
    }

    static World play(const ContentPtr& content, const BotNavigationPtr& navigation,
                      const std::vector<Strength>& strengths, std::uint32_t seed) {
        World world = createWorld(*content, seed, Countdown::Skip);
        for (int number = 1; number <= countOf(strengths); ++number) {
            const PlayerInput join{.player = botId(at(strengths, number - 1), number),
                                   .commands = {botProfile(*content, number)}};
            applyCommands(*content, world, std::array{join});
        }
        BotController bots(navigation, seed);
        while (world.match.status == Status::Playing && world.tick < 15 * 60 * ticksPerSecond) {
            std::vector<PlayerInput> inputs;
            bots.addInputs(world, inputs);
            step(*content, world, inputs);
        }
        return world;
    }

private slots:
    void botsOfEveryStrengthFinishARaceAndACampaign() {
        for (const char* name : {"hilltop-dash", "princess-quest"}) {
            const ContentPtr content = contentOf(name, {{"bombeirb.lives", "5"}});
            const BotNavigationPtr navigation = buildBotNavigation(content);
            std::vector<Tick> times;
            for (const Strength strength : {Strength::Easy, Strength::Normal, Strength::Hard}) {
                times.push_back(0);
                for (std::uint32_t seed = 1; seed <= 4; ++seed) {
                    const World world = play(content, navigation, {strength}, seed);
                    QVERIFY2(world.match.status == Status::Won, name);
                    times.back() += world.tick;
                }
            }
            qInfo("%s: %d %d %d", name, times[0], times[1], times[2]);
            QVERIFY2(times[0] > times[1], name);
            QVERIFY2(times[1] > times[2], name);
        }
    }

    void strongerBotsScoreMore() {
        for (const char* name : {"sunny-meadow", "moonlit-keep", "neon-foundry", "crate-garden", "stone-circle",
                                 "palm-atoll", "cliff-canyon"}) {
            const ContentPtr content = contentOf(name, {{"match.seconds", "60"}});
            const BotNavigationPtr navigation = buildBotNavigation(content);
            std::array<int, 3> points{};
            std::vector strengths{Strength::Easy, Strength::Normal, Strength::Hard};
            for (std::uint32_t seed = 1; seed <= 6; ++seed) {
                const World world = play(content, navigation, strengths, seed);
                QVERIFY2(world.match.status == Status::Finished, name);
                for (const Standing& row : rankByPoints(world))
                    points[static_cast<std::size_t>(strengthOf(row.player))] += row.points;
                std::ranges::next_permutation(strengths);
            }
            qInfo("%s: %d %d %d", name, points[0], points[1], points[2]);
            QVERIFY2(points[0] < points[1], name);
            QVERIFY2(points[1] < points[2], name);
        }
    }

    void defendersLayTrapsRaiseSkillsAndStrongerOnesLastLonger() {
        for (const char* name : {"pumpkin-yard", "crypt-gates"}) {
            const ContentPtr content = contentOf(name);
            const BotNavigationPtr navigation = buildBotNavigation(content);
            std::array<int, 2> points{};
            for (std::uint32_t seed = 1; seed <= 2; ++seed) {
                points[0] += rankByPoints(play(content, navigation, {Strength::Easy}, seed)).front().points;
                const World world = play(content, navigation, {Strength::Hard}, seed);
                points[1] += rankByPoints(world).front().points;
                QVERIFY2(std::ranges::any_of(world.entities, &Entity::has<topdown::Trap>), name);
                const auto& pilot = world.findPlayer(world.roster.front().id)->get<topdown::Pilot>();
                QVERIFY2(pilot.missileSkill + pilot.needleSkill + pilot.iceSkill > 3, name);
            }
            qInfo("%s: %d %d", name, points[0], points[1]);
            QVERIFY2(points[0] > 0, name);
            QVERIFY2(points[1] > points[0], name);
        }
    }

    void botMatchesShowAnUnfairSpawn() {
        const std::string air(40, '.'), ground = "P" + std::string(30, '.') + "P.......F";
        const BotMatchStats stats =
            runBotMatches(must(buildContent(platformerMap({air, air, ground}))), {.matches = 4, .bots = 2});
        QCOMPARE(stats.matches, 4);
        QCOMPARE(stats.undecided, 0);
        QCOMPARE(stats.starts.size(), 2U);
        QCOMPARE(stats.starts[0].wins, 0.0);
        QCOMPARE(stats.starts[1].wins, 4.0);
        QCOMPARE(stats.starts[1].matches, 4);
        QVERIFY(stats.levels[0].traffic.storedCells() > 0);
        QVERIFY(runBotMatches(contentOf("crate-garden"), {.matches = 1}).levels[0].deaths.storedCells() > 0);
    }

    void aSavedGameAndARecordingKeepTheirBots() {
        const ContentPtr content = contentOf("sunny-meadow");
        const World start =
            startWorld(*content, std::array{JoinCommand{"Ada", {}}}, 1, Countdown::Skip, {99, Strength::Hard});
        QCOMPARE(start.roster.size(), 8U);
        const SavedGame saved = must(readSavedGame(writeSavedGame(*content, start)));
        LocalSession session(saved.content, saved.world, LocalSession::Cheats::Forbidden);
        QCOMPARE(session.localPlayers(), std::vector<PlayerId>{1});
        for (Tick tick = 0; tick < 600; ++tick)
            session.tick({});
        QVERIFY(rankByPoints(session.world()).front().points > 0);
        QCOMPARE(must(rerun(throughFile(session.recording()))), stateHash(*content, session.world()));
    }
};

FUSEYARD_SUITE(BotsTest);
#include "bots_test.moc"
