#include "gamecore/analysis/validation_report.h"
#include "tests/support/obstacle_levels.h"
#include "tests/support/random_levels.h"
#include "tests/support/verdicts.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Tests that levels with obstacles and puzzles are decided, and that an impossible one names what is in the way.
class ProverTest : public QObject {
    Q_OBJECT

    static Map withoutSpecials(Map map) {
        disarmSpecials(map);
        return map;
    }

    /// Returns a race in a corridor that is too low for jumping over anything.
    static Map corridor(const std::string& floor) {
        const std::string air(floor.size(), '.');
        Map map = raceOf({air, air, air, floor});
        for (Object& object : map.levels[0].objects.edit()) {
            if (object.prefab == "lock" || object.prefab == "gate" || object.prefab == "on-off-block") {
                object.y = 0;
                object.height = 128;
            }
        }
        return map;
    }

private slots:
    void aSweepLeavesAtMostOneSizeUnknown_data() {
        QTest::addColumn<std::vector<Map>>("races");
        const auto row = [](const char* name, int least, int most, const std::function<Map(int)>& raceOfSize) {
            std::vector<Map> races;
            for (int size = least; size <= most; ++size)
                races.push_back(raceOfSize(size));
            QTest::newRow(name) << races;
        };
        row("gaps", 19, 28, [](int size) { return raceOverAGap(size); });
        row("gaps without specials", 8, 16, [](int size) { return withoutSpecials(raceOverAGap(size)); });
        row("gaps under a roof", 5, 12, [](int size) { return withoutSpecials(raceOverAGap(size, 3)); });
        row("walls", 3, 12, raceOverAWall);
        row("walls without specials", 3, 8, [](int size) { return withoutSpecials(raceOverAWall(size)); });
        row("spikes", 2, 10, [](int size) { return raceOverSpikes(size * size * 4); });
    }
    void aSweepLeavesAtMostOneSizeUnknown() {
        QFETCH(std::vector<Map>, races);
        std::vector<Solution::Verdict> verdicts;
        std::ranges::transform(races, std::back_inserter(verdicts), verdictOfCheck);
        QCOMPARE(verdicts.front(), Solution::Solved);
        QCOMPARE(verdicts.back(), Solution::Impossible);
        QVERIFY(std::erase(verdicts, Solution::Unknown) <= 1);
        QVERIFY(std::ranges::is_sorted(verdicts));
    }

    void whatLiesJustBehindAWallOrLavaIsOutOfReach() {
        Map inABlock = raceOf({"........", "........", "........", "P....F.."});
        const Object goal = objectOf(inABlock, "goal");
        inABlock.levels[0].addObject({"", "block", goal.x, goal.y, 32, 64}, 1);
        QCOMPARE(verdictOfCheck(inABlock), Solution::Impossible);

        // The lava leaves a strip of two units beside the ceiling, but the goal is flush with that ceiling.
        QCOMPARE(verdictOfCheck(raceOf({"###.####", "###F####", "...%%%%%", "........", "P......."})),
                 Solution::Impossible);
    }

    void aTeleporterThatFillsTheWayBlocksIt() {
        Map map = raceOf({"..........", "Pc..T...F."});
        Object& teleporter = objectOf(map, "teleporter");
        teleporter.y = 0;
        teleporter.height = 64;
        QCOMPARE(verdictOfCheck(map), Solution::Solved);
        teleporter.properties["teleporter.target"] = objectOf(map, "coin").id;
        QCOMPARE(verdictOfCheck(map), Solution::Impossible);
    }

    void healthIsSpentOnSpikesAndGotBack() {
        const Map wide = withoutSpecials(raceOverSpikes(18));
        const ContentPtr content = must(buildContent(wide));
        const Solution solution = solve(content, 1);
        QCOMPARE(solution.verdict, Solution::Solved);
        const World end = replay(*content, soloWorld(*content, 1, solution.character), solution.inputs);
        QCOMPARE(end.match.status, Status::Won);
        QVERIFY(end.findPlayer(1)->get<Health>().current < 100);

        Map deadly = wide;
        deadly.settings["platformer.spike-damage"] = "100";
        QCOMPARE(verdictOfCheck(deadly), Solution::Impossible);

        const auto twoFields = [](char between) {
            const std::string air(52, '.');
            const std::string field(18, '^');
            const std::string floor = "P...." + field + "..." + between + ".." + field + "....F";
            Map map = withoutSpecials(raceOf({air, air, air, air, air, air, air, floor}));
            map.settings["meat.amount"] = "100";
            return map;
        };
        QCOMPARE(verdictOfCheck(twoFields('.')), Solution::Impossible);
        QCOMPARE(verdictOfCheck(twoFields('m')), Solution::Solved);
    }

    void anImpossibleRaceNamesWhatBlocks_data() {
        QTest::addColumn<Map>("race");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QStringList>("blockers");
        const auto row = [](const Map& race, const char* reason, const QStringList& blockers) {
            QTest::newRow(reason) << race << reason << blockers;
        };
        row(corridor("P..L..y..F"), "the red key lies behind the red lock", {"Red lock", "Red key"});
        row(corridor("P..L.....F"), "there is no key for the red lock", {"Red lock"});
        row(corridor("P.y.L..L.F"), "there are too few red keys for the locks on the way", {"Red lock", "Red key"});
        row(corridor("P..A.....F"), "nothing opens the gate", {"Gate"});

        Map behind = corridor("P..A..w..F");
        objectOf(behind, "switch").properties["switch.gate"] = objectOf(behind, "gate").id;
        row(behind, "the switch lies behind the gate", {"Gate", "Switch"});

        Map late = corridor("P.p..........A..F");
        objectOf(late, "plate").properties = {{"gate", objectOf(late, "gate").id}, {"hold-ticks", "10"}};
        row(late, "the gate shuts before a player can get there from the pressure plate", {"Gate", "Pressure plate"});

        Map flipped = corridor("P.w....O...O..F");
        objectOf(flipped, "on-off-block", 1).properties["solid"] = "false";
        row(flipped, "cannot open this red on/off block without shutting the way", {"Red on/off block", "Red switch"});

        Drawing pit{"............", "............", "P........L.F"};
        pit.insert(pit.end(), 12, "###...######");
        pit.emplace_back("###.y.######");
        Map keyInAPit = raceOf(pit);
        objectOf(keyInAPit, "lock").y = 0;
        objectOf(keyInAPit, "lock").height = 96;
        row(keyInAPit, "no way leads from the red key back to the red lock", {"Red lock", "Red key"});

        Map thin = corridor("P...X....F");
        objectOf(thin, "block") = {"thin", "block", 138, 0, 8, 128};
        row(thin, "the block is in the way", {"Block"});
        row(raceOf({"...#..", "P..#.F"}), "it is walled off", {"Wall"});
        row(raceOverAGap(25), "a gap of 25 tiles is too wide", {"Gap too wide"});
        row(raceOverAWall(10), "the way climbs 10 tiles at once", {"Climb too high"});
        const auto withACliff = [](Map map) {
            Level& level = map.levels[0];
            const int floor = static_cast<int>(objectOf(map, "goal").y) / 32 + 2;
            for (int y = floor - 10; y < floor; ++y)
                level.layers[0].tiles.set({level.size.width - 3, y}, map.idOf("meadow", "ground"));
            return map;
        };
        // Every character can cross this gap with its special.
        row(withACliff(raceOverAGap(13)), "10 tiles at once, which is too high", {"Climb too high"});
        Map twoFaults = corridor("P..A.......F");
        for (int y = 0; y < 4; ++y)
            twoFaults.levels[0].layers[0].tiles.set({8, y}, twoFaults.idOf("meadow", "ground"));
        row(twoFaults, "reach: nothing opens the gate", {"Gate"});
        row(raceOverSpikes(120), "no player can survive the dangers on the way", {"Too dangerous"});
    }
    void anImpossibleRaceNamesWhatBlocks() {
        QFETCH(Map, race);
        QFETCH(QString, reason);
        QFETCH(QStringList, blockers);
        const auto labelsOf = [](const std::vector<Blocker>& found) {
            QStringList labels;
            for (const Blocker& blocker : found)
                labels << blocker.label;
            return labels;
        };
        const ValidationReport report = validateMap(race);
        QCOMPARE(report.errorCount(), 1);
        VERIFY_CONTAINS(report.problems.front().message, reason);
        QCOMPARE(labelsOf(report.problems.front().blockers), blockers);
        const Solution solution = solve(must(buildContent(race)), 1);
        QCOMPARE(solution.verdict, Solution::Impossible);
        VERIFY_CONTAINS(solution.reason, reason);
        QCOMPARE(labelsOf(solution.blockers), blockers);
    }

    void aKeyMayLieBehindItsLockOnAnotherLevel() {
        const auto adventure = [](std::string_view firstFloor) {
            Map map =
                platformerCampaign({{"..............", "..............", firstFloor}, {".....", ".....", "D..y."}});
            objectOf(map, "door").properties["target"] = objectOf(map, "door", 1).id;
            objectOf(map, "lock").y = 0;
            objectOf(map, "lock").height = 96;
            objectOf(map, "goal").properties["wins"] = "true";
            return map;
        };
        QCOMPARE(verdictOfCheck(adventure("P..D...L.....F")), Solution::Solved);
        const Map impossible = adventure("P...L...D....F");
        QCOMPARE(verdictOfCheck(impossible), Solution::Impossible);
        const Solution solution = solve(must(buildContent(impossible)), 1);
        QCOMPARE(solution.verdict, Solution::Impossible);
        VERIFY_CONTAINS(solution.reason, "the red lock needs the red key from the level \"Drawn 2\"");
        QCOMPARE(solution.blockers.back().level, 1);
    }

    void aSlitThatNobodyCanCrawlIntoIsOutOfReach() {
        const auto codesFor = [](std::string_view ledge) {
            return codesOf(validateMap(
                raceOf({"..........", "....###...", ".....c....", ledge, "..........", "..........", "P........F"})));
        };
        QCOMPARE(codesFor("....###..."), QStringList{"unreachable"});
        QCOMPARE(codesFor("...####..."), QStringList());
    }

    void theOverlaySaysWhatEachKeyAndSwitchAdds() {
        Map map = corridor("P.y...L...w....A....F");
        objectOf(map, "switch").properties["switch.gate"] = objectOf(map, "gate").id;
        const auto reach = validateMap(map).reach.at(0);
        QCOMPARE(reach->unlocks().size(), 2U);
        QCOMPARE(reach->unlocks()[0].label, "Red key");
        QCOMPARE(reach->unlocks()[1].label, "Switch");
        for (const int y : {1, 3}) {
            QCOMPARE(reach->unlocksBefore({2, y}), 0);
            QCOMPARE(reach->unlocksBefore({4, y}), 0);
            QCOMPARE(reach->unlocksBefore({12, y}), 1);
            QCOMPARE(reach->unlocksBefore({18, y}), 2);
        }
    }

    void aSwitchThatWorksNothingIsAProblem() {
        QCOMPARE(codesOf(validateMap(corridor("P.w.....F"))), QStringList{"unlinked-switch"});
        QCOMPARE(codesOf(validateMap(corridor("P.p.....F"))), QStringList{"unlinked-switch"});
        QCOMPARE(codesOf(validateMap(corridor("P.w..O..F"))), QStringList());
        Map gated = corridor("P.w..A..F");
        validateMap(gated).problems.back().fix.apply(gated);
        QCOMPARE(codesOf(validateMap(gated)), QStringList());
    }

    void aGoalThatTakesEveryCharacterItsSpecialIsAWarning() {
        QCOMPARE(codesOf(validateMap(raceOverAGap(9))), QStringList());
        QCOMPARE(codesOf(validateMap(raceOverAGap(13))), QStringList{"needs-special"});
    }

    void aRowOfCarrotsIsWalkedThrough() {
        const Map map = corridor("Prrrrrrrrrrrr.F");
        QCOMPARE(codesOf(validateMap(map)), QStringList());
        QCOMPARE(solve(must(buildContent(map)), 1).verdict, Solution::Solved);
    }

    void onlyTheWayToWhatASpecialGainsIsShadedForIt() {
        const std::string air(30, '.');
        Drawing rows(12, air);
        rows.emplace_back("P............................F");
        const auto columnsBySpecial = [&] {
            const Map map = raceOf(rows);
            const auto reach = validateMap(map).reach.at(0);
            std::set<int> columns;
            forEachCell(map.levels[0].size, [&](Cell cell) {
                if (reach->shadeOf(cell) == Reach::Shade::BySpecial)
                    columns.insert(cell.x);
            });
            return columns;
        };
        QVERIFY(columnsBySpecial().empty());
        rows[5] = "...............c..............";
        const std::set<int> columns = columnsBySpecial();
        QVERIFY(columns.contains(15));
        QVERIFY(columns.size() < 10);
    }

    void onALargeLevelAPlatformIsBoardedAgainOnTheWayBackFromAKey() {
        std::vector<std::string> rows(24, std::string(200, '.'));
        rows[22].replace(100, 11, "F..L......P");
        rows[22][165] = 'y';
        rows[23].replace(100, 20, 20, '#');
        rows[23][121] = 'M';
        rows[23].replace(160, 10, 10, '#');
        Map map = platformerMap({rows.begin(), rows.end()});
        map.mode = "race";
        map.settings["match.capacity"] = "1";
        map.levels[0].settings["bottomless"] = "true";
        objectOf(map, "lock").y = 0;
        objectOf(map, "lock").height = 23 * unitsPerTile;
        for (const int ticks : {500, 560, 600, 640, 700}) {
            objectOf(map, "platform").properties = {{"travel-x", "1120"}, {"travel-ticks", QString::number(ticks)}};
            QCOMPARE(codesOf(validateMap(map)), QStringList());
        }
    }

    void onALargeLevelBareGroundThatTakesASpecialIsShadedToo() {
        std::vector<std::string> rows(24, std::string(600, '.'));
        rows.back().front() = 'P';
        rows.back().back() = 'F';
        for (std::size_t x = 10; x < 590; x += 8)
            rows[21].replace(x, 4, "====");
        rows[15].replace(575, 3, "###");
        const auto reach = validateMap(raceOf({rows.begin(), rows.end()})).reach.at(0);
        QCOMPARE(reach->shadeOf({576, 14}), Reach::Shade::BySpecial);
    }

    void aReportOfSeveralLevelsStillHasRoutesAndArcs() {
        Map map = platformerCampaign({{".....", ".....", "P...F"}, {".....", ".....", "P.c.F"}});
        const auto reach = validateMap(map).reach.at(1);
        const Route route = reach->routeTo({2, 2}).value_or(Route());
        QVERIFY(replay(*route.content, route.start, route.inputs).findPlayer(1)->get<Player>().points > 0);
        QCOMPARE(reach->arcsFrom({48_u, 48_u}).size(), 5U);
    }
};

FUSEYARD_SUITE(ProverTest);
#include "prover_test.moc"
