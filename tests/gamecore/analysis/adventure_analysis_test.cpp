#include "gamecore/analysis/navigation_job.h"
#include "gamecore/analysis/validation_report.h"
#include "gamecore/games/platformer/rules/adventure_state.h"
#include "tests/support/random_levels.h"
#include "tests/support/scripted_game.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Tests the checks, the solver and the bots across the levels of an adventure.
class AdventureAnalysisTest : public QObject {
    Q_OBJECT

    /// Returns the codes of the map's problems, each with its level. Those of errors are in capitals.
    static QString codesOf(const Map& map) {
        QStringList codes;
        for (const Problem& problem : validateMap(map).problems) {
            const QString code = QString("%1:%2").arg(problem.code).arg(problem.level);
            codes << (problem.severity == Problem::Error ? code.toUpper() : code);
        }
        return codes.join(u' ');
    }

    /// Each level is a corridor that is three tiles high.
    static Map corridors(const std::vector<std::string>& floors) {
        std::vector<std::string> airs;
        std::vector<Drawing> levels;
        airs.reserve(floors.size());
        for (const std::string& floor : floors) {
            airs.emplace_back(floor.size(), '.');
            levels.push_back({airs.back(), airs.back(), floor});
        }
        return platformerCampaign(levels);
    }

    static Map with(Map map, const QString& prefab, const Properties& properties, int index = 0) {
        objectOf(map, prefab, index).properties.insert(properties.begin(), properties.end());
        return map;
    }

    static Map joined(Map map, int door, int otherDoor) {
        return with(map, "door", {{"target", objectOf(map, "door", otherDoor).id}}, door);
    }

    /// The first level is a hub. Its key lies behind a door, on a level without a spawn point or a goal. The next level
    /// has the double jump that the last one needs, and that one ends with a boss.
    static Map quest() {
        const std::string air(30, '.');
        const std::string cliff = "......###.................####";
        Map map = platformerCampaign(
            {{"..............", "..............", "P..D......L..F"},
             {"..............", "..............", "D.....H......y"},
             {"..............", "..............", "J...P....h...F"},
             {air, air, cliff, cliff, cliff, cliff, cliff, cliff, cliff, cliff, "......###.....................",
              "......###.....................", "P.....###.........Z.......A..F"}});
        for (int y = 0; y < 2; ++y)
            map.levels[3].layers[0].tiles.set({26, y}, map.idOf("meadow", "ground"));
        for (int x = 6; x < 9; ++x)
            for (int y = 2; y < 6; ++y)
                map.levels[3].layers[0].tiles.set({x, y}, 0);
        map = with(map, "goal", {{"level", "Drawn 3"}});
        return with(joined(map, 0, 1), "boss", {{"gate", objectOf(map, "gate").id}});
    }

    static void playBots(const Content& content, World& world, BotController& bots, Tick ticks, Actions held = {}) {
        for (Tick tick = 0; tick < ticks && world.match.status == Status::Playing; ++tick) {
            std::vector<PlayerInput> inputs{{1, held}};
            bots.addInputs(world, inputs);
            step(content, world, inputs);
        }
    }

private slots:
    void keysAndAbilitiesComeFromEarlierLevels() {
        QCOMPARE(codesOf(quest()), "");
        const ValidationReport report = validateMap(quest());
        const Route route = report.reach.at(0)->routeTo({12, 2}).value_or(Route());
        QVERIFY(route.content);
        QVERIFY(replay(*route.content, route.start, route.inputs).findPlayer(1)->body().x > tileLength * 11);
    }

    void eachFaultHasItsCode_data() {
        QTest::addColumn<Map>("map");
        QTest::addColumn<QString>("codes");
        const auto row = [](const char* name, const Map& map, const char* codes) {
            QTest::newRow(name) << map << codes;
        };
        const Map two = corridors({"P..F", "P..F"});
        row("sound", two, "");
        row("a goal names no level", with(two, "goal", {{"level", "Atlantis"}}), "MISSING-LEVEL:0");
        row("nothing leads to a level", with(two, "goal", {{"wins", "true"}}), "unused-level:1");
        row("the goals go round", with(two, "goal", {{"level", "Drawn"}}, 1), "NO-ENDING:0");
        row("no spawn after a goal", corridors({"P..F", "...F"}), "NO-SPAWN:1");
        row("no way on", corridors({"P..F", "P..."}), "NO-GOAL:1 NO-ENDING:0");
        row("a door leads nowhere", corridors({"P.D.F"}), "DOOR-TO-NOWHERE:0");
        row("a link is gone", with(corridors({"P.D.F"}), "door", {{"target", "gone"}}), "MISSING-LINK:0");
        Map lever = corridors({"P.w.c.F"});
        row("a link to the wrong kind", with(lever, "switch", {{"switch.gate", objectOf(lever, "coin").id}}),
            "wrong-link:0");
        row("a lock has no key", corridors({"L.P..F"}), "too-few-keys:0");
        row("a key comes too late", corridors({"P.L.F", "P.y.F"}), "UNREACHABLE:0 NO-ENDING:0 too-few-keys:0");
        row("two locks share a key", corridors({"P.y.L.F", "L.P.F"}), "too-few-keys:1");
        row("a key is behind its lock", corridors({"P.L.y.F"}), "UNREACHABLE:0 NO-ENDING:0 unreachable:0");
        row("nothing flips a block", corridors({"O.P..F"}), "never-flipped:0");
        row("things in the air", platformerCampaign({{".f.y..", "......", "....J.", "......", "......", "P....F"}}),
            "");
    }
    void eachFaultHasItsCode() {
        QFETCH(Map, map);
        QTEST(codesOf(map), "codes");
        const ValidationReport report = validateMap(map);
        if (report.problems.size() == 1 && report.problems.front().fix.apply) {
            report.problems.front().fix.apply(map);
            QVERIFY(!codesOf(map).contains(report.problems.front().code, Qt::CaseInsensitive));
        }
    }

    void theSolverWinsWithAndWithoutEnemies() {
        for (const bool peaceful : {true, false}) {
            const ContentPtr content = must(buildContent(quest(), {.peaceful = peaceful}));
            const Solution solution = solve(content, 1);
            QCOMPARE(solution.reason, "");
            QCOMPARE(replay(*content, soloWorld(*content, 1), solution.inputs).match.status, Status::Won);
        }
    }

    void theSolverWinsWhereABossesGateCanBeJumped() {
        const std::string air(40, '.');
        Map map = platformerCampaign({{air, air, air, air, air, air, air, "P.J.......###............Z.......A....F."}});
        map = with(map, "boss", {{"gate", objectOf(map, "gate").id}});
        QCOMPARE(solve(must(buildContent(map)), 1).reason, "");
    }

    void aProblemNamesItsLevel() {
        const Map map = corridors({"P..F", "P.D.F"});
        QVERIFY(messageWithLevel(map, validateMap(map).problems.at(0)).startsWith("Drawn 2: "));
    }

    void aNavigationJobSearchesOnceAndMayBeAbandoned() {
        const ContentPtr content = must(buildContent(corridors({"P..F", "P..F"})));
        std::vector<std::function<void()>> searches;
        const Executor later = [&](const std::function<void()>& search) { searches.push_back(search); };
        NavigationJob(content).poll(later);
        NavigationJob job(content);
        QVERIFY(!job.poll(later));
        QVERIFY(!job.poll(later));
        QCOMPARE(searches.size(), 2U);
        for (const auto& search : searches)
            search();
        QVERIFY(job.poll(later));
    }

    void aBotLeavesTheLastGoalToThePeopleAlsoAfterAJump() {
        const std::string air(40, '.');
        Map map = platformerCampaign({{air, air, air, air, air, air, air, "P.J......................Z.......A...F.."}});
        map = with(map, "boss", {{"gate", objectOf(map, "gate").id}});
        const ContentPtr content = must(buildContent(map));
        const BotNavigationPtr navigation = buildBotNavigation(content);
        for (std::uint32_t seed = 1; seed <= 4; ++seed) {
            World world = soloWorld(*content, seed);
            applyCommands(*content, world, botsJoining(*content, 1, Strength::Normal));
            BotController bots(navigation, seed);
            playBots(*content, world, bots, 90 * ticksPerSecond);
            QCOMPARE(world.findPlayer(botId(Strength::Normal, 1))->get<Player>().finishedAt, 0);
        }
    }

    void aLeverOpensAGateOnAnotherLevel() {
        Map map = corridors({"w..P..F", "P..A..F"});
        map = with(map, "switch", {{"switch.gate", objectOf(map, "gate").id}});
        QCOMPARE(codesOf(map), "");
        QCOMPARE(solve(must(buildContent(map)), 1).verdict, Solution::Solved);
    }

    void anAdventureIsImpossibleOnlyWithProof() {
        QCOMPARE(solve(must(buildContent(corridors({"P..F", "P.L.F"}))), 1).verdict, Solution::Impossible);
        QCOMPARE(solve(must(buildContent(corridors({"P..F", "P.L.y.F"}))), 1).verdict, Solution::Impossible);
        // A flyer may knock a player anywhere, for all that the bounds know, and this one never kills.
        Drawing cliff(12, "....##");
        cliff.insert(cliff.begin(), {"......", ".....F"});
        cliff.back() = "P.f.##";
        Map guarded = platformerCampaign({{"....", "P..F"}, cliff});
        objectOf(guarded, "flyer").properties["damage"] = "0";
        const Solution doubtful = solve(must(buildContent(guarded)), 1);
        QCOMPARE(doubtful.verdict, Solution::Unknown);
        VERIFY_CONTAINS(doubtful.reason, "Drawn 2");
    }

    void botsAloneFinishIt() {
        const ContentPtr content = must(buildContent(quest()));
        const BotNavigationPtr navigation = buildBotNavigation(content);
        for (const int count : {1, 3}) {
            World world = createWorld(*content, 1, Countdown::Skip);
            applyCommands(*content, world, botsJoining(*content, count, Strength::Normal));
            BotController bots(navigation, 1);
            playBots(*content, world, bots, 300 * ticksPerSecond);
            QCOMPARE(world.match.status, Status::Won);
        }
    }

    void aBotLeavesTheExitsToThePeople_data() {
        QTest::addColumn<Map>("map");
        QTest::newRow("goal") << corridors({"P..................F", "P..F"});
        QTest::newRow("door") << joined(corridors({"P..................D", "D..F"}), 0, 1);
    }
    void aBotLeavesTheExitsToThePeople() {
        QFETCH(Map, map);
        const ContentPtr content = must(buildContent(map));
        World world = soloWorld(*content, 1);
        applyCommands(*content, world, botsJoining(*content, 1, Strength::Hard));
        BotController bots(buildBotNavigation(content), 1);
        playBots(*content, world, bots, 30 * ticksPerSecond);
        QCOMPARE(world.match.level, 0);
        QCOMPARE(platformer::findAdventure(world)->exit, 0);
        QVERIFY(world.findPlayer(botId(Strength::Hard, 1))->body().x > tileLength * 6);
        playBots(*content, world, bots, 3 * ticksPerSecond, only(Action::Right));
        playBots(*content, world, bots, 4 * ticksPerSecond, only(Action::Up));
        QCOMPARE(world.match.level, 1);
    }
};

FUSEYARD_SUITE(AdventureAnalysisTest);
#include "adventure_analysis_test.moc"
