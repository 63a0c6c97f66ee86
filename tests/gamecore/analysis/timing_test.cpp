#include "gamecore/analysis/validation_report.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/games/platformer/analysis/timing/timed_path.h"
#include "tests/support/random_levels.h"

using namespace fuseyard;
using namespace fuseyard::platformer;
using namespace fuseyard::test;

/// Tests the windows of jumps, the choice of the most forgiving route, and the warning about tight jumps.
class TimingTest : public QObject {
    Q_OBJECT

    /// Returns a race for one player, with room above the rows to jump in.
    static Map raceOf(const std::vector<std::string>& rows) {
        const std::string air(rows.front().size(), '.');
        Drawing drawing(7, air);
        drawing.insert(drawing.end(), rows.begin(), rows.end());
        Map map = platformerMap(drawing);
        map.settings["match.capacity"] = "1";
        return map;
    }

    static Map gapOf(std::size_t tiles, const QString& runSpeed = "6.5") {
        Map map = raceOf({"P" + std::string(tiles + 16, '.') + "F",
                          std::string(10, '#') + std::string(tiles, '.') + "########",
                          std::string(10, '#') + std::string(tiles, '%') + "########"});
        map.settings["platformer.run-speed"] = runSpeed;
        map.settings["platformer.air-speed"] = runSpeed;
        return map;
    }

    static Map tightGap() { return gapOf(11, "6.3"); }

    static std::vector<Problem> tightJumpsOf(const ValidationReport& report) {
        std::vector<Problem> found;
        std::ranges::copy_if(report.problems, std::back_inserter(found),
                             [](const Problem& problem) { return problem.code == std::string_view("tight-jump"); });
        return found;
    }

    static std::vector<Tick> windowsOf(const ValidationReport& report) {
        std::vector<Tick> windows;
        for (const Reach::TimedLeg& leg : report.reach.at(0)->timedRoute())
            if (leg.window > 0)
                windows.push_back(leg.window);
        return windows;
    }

    /// Returns the solver's narrowest window, or -1 if its inputs do not win.
    static Tick tightestTicksOf(const Map& map) {
        const ContentPtr content = must(buildContent(map));
        const Solution solution = solve(content, 1);
        const World end = replay(*content, soloWorld(*content, 1, solution.character), solution.inputs);
        return end.match.status == Status::Won ? solution.tightestTicks.value_or(-1) : -1;
    }

    /// Counts the ticks in which a player who holds right and run can press jump, and win the real game.
    static Tick countWinningTakeOffs(const Map& map) {
        const ContentPtr content = must(buildContent(map));
        const World start = soloWorld(*content, 1);
        Tick wins = 0;
        for (Tick takeOff = 1; takeOff < 80; ++takeOff) {
            const InputScript inputs{{takeOff, actionsOf("right run")}, {100, actionsOf("right run jump")}};
            wins += int{replay(*content, start, inputs).match.status == Status::Won};
        }
        return wins;
    }

    /// Where the player starts decides on which side of a whole tick a window ends. That must not make a jump tight.
    static Tick windowInTheRealGame(Map map) {
        Tick window = countWinningTakeOffs(map);
        for (int step = 0; step < 6 && window == narrowestFairWindow - 1; ++step) {
            objectOf(map, "spawn").x += 1;
            window = std::max(window, countWinningTakeOffs(map));
        }
        return window;
    }

private slots:
    void aRouteWithoutAJumpHasTheWidestWindow() {
        const Map map = raceOf({"P..........F"});
        QCOMPARE(tightestTicksOf(map), widestWindow);
        const std::vector<Reach::TimedLeg> legs = validateMap(map).reach.at(0)->timedRoute();
        QCOMPARE(legs.size(), 1U);
        QCOMPARE(legs.front().window, 0);
        QVERIFY(legs.front().line.back().x > tileLength * 10);
    }

    void aLowLedgeIsOneWideJump() {
        const ValidationReport report = validateMap(raceOf({".......F", "..######", "P.######"}));
        QCOMPARE(windowsOf(report), std::vector{widestWindow});
    }

    void aLateLandingDoesNotMakeAnEasyJumpLookNarrow() {
        for (std::size_t floor = 6; floor <= 8; ++floor) {
            const std::string pillars = "...." + std::string(floor, '#');
            const std::string pits = "%%%%" + std::string(floor, '#');
            std::vector<std::string> rows{"", "########", "########"};
            for (int count = 0; count < 8; ++count) {
                rows[1] += pillars;
                rows[2] += pits;
            }
            rows[0] = "P" + std::string(rows[1].size() - 2, '.') + "F";
            QCOMPARE(std::ranges::min(windowsOf(validateMap(raceOf(rows)))), widestWindow);
        }
    }

    void theWindowOfAGapIsThatOfTheRealGame() {
        Tick last = widestWindow;
        for (std::size_t tiles = 1; tiles <= 11; ++tiles) {
            const Map map = gapOf(tiles);
            const Tick window = tightestTicksOf(map);
            QVERIFY2(window < last || window == widestWindow, qPrintable(QString::number(tiles)));
            QCOMPARE(windowsOf(validateMap(map)), std::vector{window});
            if (tiles >= 8)
                QCOMPARE(window, windowInTheRealGame(map));
            last = window;
        }
        QVERIFY(last > 0 && last < 6);
    }

    void whetherAJumpIsTightDoesNotDependOnWhereThePlayerStarts() {
        for (int offset = 0; offset < 13; ++offset) {
            Map map = gapOf(11);
            objectOf(map, "spawn").x += offset;
            QVERIFY2(tightJumpsOf(validateMap(map)).empty(), qPrintable(QString::number(offset)));
        }
    }

    void aTightJumpIsReportedAtItsTakeOff() {
        const Map map = tightGap();
        const std::vector<Problem> problems = tightJumpsOf(validateMap(map));
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems.front().severity, Problem::Warning);
        QVERIFY((problems.front().place.x - tileLength * 10).abs() < tileLength * 2);
        const Route route = problems.front().demonstration();
        const World end = replay(*route.content, route.start, route.inputs);
        QVERIFY(end.findPlayer(1)->body().grounded && end.findPlayer(1)->body().x > tileLength * 20);
        const Tick window = tightestTicksOf(map);
        QVERIFY(window >= 1 && window < narrowestFairWindow);
    }

    void aLongerWayIsTakenIfItIsMoreForgiving() {
        Map map =
            raceOf({"..........===................", ".............................", "..====.......................",
                    ".............................", "........P...................F", "##########...........########",
                    "##########%%%%%%%%%%%########"});
        map.settings = tightGap().settings;
        const ValidationReport report = validateMap(map);
        QVERIFY(tightJumpsOf(report).empty());
        QVERIFY(windowsOf(report).size() > 1);
        QVERIFY(tightestTicksOf(map) >= 2 * narrowestFairWindow);
    }

    void aRouteThatNeedsPainIsTimedToo() {
        const std::string spikes(14, '^');
        const std::string roof(14, '#');
        std::vector<std::string> rows(5, "...................." + roof + "...");
        rows.emplace_back(37, '.');
        rows.push_back("P..................." + std::string(14, '.') + "..F");
        rows.push_back("####...##...##...###" + spikes + "###");
        rows.push_back("####%%%##%%%##%%%###" + roof + "###");
        Map map = platformerMap({rows.begin(), rows.end()});
        map.settings["platformer.spike-damage"] = "5";
        const ValidationReport report = validateMap(map);
        QVERIFY(!windowsOf(report).empty() && tightJumpsOf(report).empty());
        QVERIFY(tightestTicksOf(map) >= narrowestFairWindow);
    }

    void waitingForAPlatformIsNotTight() {
        Map map = raceOf(
            {"P.............................F", "####..M...................#####", "####%%%%%%%%%%%%%%%%%%%%%%#####"});
        objectOf(map, "platform").properties = {{"path", "480,0"}, {"travel-ticks", "200"}};
        QVERIFY(tightJumpsOf(validateMap(map)).empty());
        QVERIFY(tightestTicksOf(map) >= 3 * narrowestFairWindow);
    }

    void aBareListOfInputsCanBeMeasured() {
        const Map map = gapOf(10);
        const ContentPtr content = must(buildContent(map));
        const World world = soloWorld(*content, 1);
        const SearchLevel level(content, world);
        std::vector<Actions> inputs(57, actionsOf("right run"));
        inputs.insert(inputs.end(), 100, actionsOf("right run jump"));
        PlayoutContext context(level);
        const HeroState start{*world.findPlayer(1), world.tick, level.initialState()};
        for (const Playout& game : {Playout(context, start), Playout(context, world)}) {
            const TimedPath path = measurePath(RouteTrace(game, inputs), widestWindow);
            QCOMPARE(path.leaps.size(), 1U);
            QCOMPARE(path.leaps.front().leap.takeOff, 57);
            QCOMPARE(path.narrowest(), countWinningTakeOffs(map));
        }
    }

    void aDeathmatchHasNoRoute() {
        Map map = tightGap();
        map.mode = "deathmatch";
        QVERIFY(validateMap(map).reach.at(0)->timedRoute().empty());
    }

    void theBuiltInRacesAreFair() {
        for (const char* name : {"hilltop-dash", "rapids-run", "sawtooth-works"}) {
            Map map = must(openMap(name)).map;
            const ValidationReport report = validateMap(map);
            QVERIFY2(tightJumpsOf(report).empty(), name);
            QVERIFY2(!windowsOf(report).empty(), name);
            const Vec end = report.reach.at(0)->timedRoute().back().line.back();
            QVERIFY2(std::abs(end.x.toDouble() - objectOf(map, "goal").x) < 2 * unitsPerTile, name);
        }
    }

    void routesThroughRandomCoursesWinTheRealGame() {
        int solved = 0;
        for (std::uint32_t seed = 1; seed <= 12; ++seed) {
            Random random{seed};
            const Map map = randomCourse(random, {32, 12});
            if (validateMap(map).reach.at(0)->timedRoute().empty())
                continue;
            ++solved;
            const Tick window = tightestTicksOf(map);
            QVERIFY2(window >= 1 && window <= widestWindow, qPrintable(QString::number(seed)));
        }
        QVERIFY(solved >= 6);
    }
};

FUSEYARD_SUITE(TimingTest);
#include "timing_test.moc"
