#include "gamecore/analysis/validation_report.h"
#include "tests/support/escape_search.h"
#include "tests/support/obstacle_levels.h"
#include "tests/support/random_levels.h"
#include "tests/support/verdicts.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Tests the warnings about places where a player can spoil a platformer level.
class PlatformerDeadEndsTest : public QObject {
    Q_OBJECT

    static std::vector<Problem> deadEndsOf(const Map& map) {
        std::vector<Problem> problems = validateMap(map).problems;
        std::erase_if(problems, [](const Problem& problem) { return problem.code != std::string_view("dead-end"); });
        return problems;
    }

    static bool canStillBeWon(const Problem& problem, int ticks) {
        const Route route = problem.demonstration();
        const World spoiled = replay(*route.content, route.start, route.inputs);
        const auto isWon = [](const World& world) { return world.match.status == Status::Won; };
        return EscapeSearch(*route.content, spoiled, 1).find(ticks, isWon).has_value();
    }

    static Map withTallLocks(const Drawing& rows, double top) {
        Map map = raceOf(rows);
        for (Object& object : map.levels[0].objects.edit()) {
            if (object.prefab == "lock") {
                object.height = countOf(rows) * 32 - top;
                object.y = top;
            }
        }
        return map;
    }

private slots:
    /// Each row is a level that can be spoiled, and a like one that cannot.
    void aDeadEndIsReportedAndPlayed_data() {
        QTest::addColumn<Map>("faulty");
        QTest::addColumn<Map>("sound");
        QTest::addColumn<QString>("message");
        const std::string air(16, '.');
        QTest::newRow("the wrong lock") << withTallLocks({air, air, ".c.L..P.y...L..F"}, 0)
                                        << withTallLocks({air, air, ".y.L..P.y...L..F"}, 0)
                                        << "If a player spends a red key on this lock, nobody can finish";

        const auto cliff = [&](std::string_view floor) {
            Drawing rows{air, air, "...............F"};
            rows.insert(rows.end(), 4, "............####");
            rows.push_back(floor);
            Map map = raceOf(rows);
            disarmSpecials(map);
            return map;
        };
        Map cornered = cliff("..P...C.....####");
        // This crate is at the cliff already, and can be pushed nowhere.
        Map fenced = cliff("..P......#.C####");
        QTest::newRow("a crate in a corner") << cornered << fenced << "If a player pushes the crate to this place";

        const auto withLongFloor = [](const Map& map) {
            Map longer = map;
            constexpr int added = 40;
            const GridSize size = map.levels[0].size;
            longer.resizeLevel(0, {size.width + added, size.height}, {added, 0});
            return longer;
        };
        QTest::newRow("a crate in a far corner")
            << withLongFloor(cornered) << withLongFloor(fenced) << "If a player pushes the crate to this place";

        const auto drop = [&](std::string_view top, std::string_view bottom) {
            Drawing rows{air, air, top};
            rows.insert(rows.end(), 11, "######...#######");
            rows.insert(rows.end(), 2, "######..........");
            rows.push_back(bottom);
            return withTallLocks(rows, 14 * 32);
        };
        QTest::newRow("a drop before the key")
            << drop("y..P............", "######......L..F") << drop("...P............", "######y.....L..F")
            << "the red key for the red lock is out of reach";
    }
    void aDeadEndIsReportedAndPlayed() {
        QFETCH(Map, faulty);
        QFETCH(Map, sound);
        QFETCH(QString, message);
        QCOMPARE(verdictOfCheck(faulty), Solution::Solved);
        const std::vector<Problem> deadEnds = deadEndsOf(faulty);
        QCOMPARE(deadEnds.size(), 1U);
        VERIFY_CONTAINS(deadEnds.front().message, message);
        QVERIFY(!canStillBeWon(deadEnds.front(), 100'000));
        QCOMPARE(verdictOfCheck(sound), Solution::Solved);
        QCOMPARE(deadEndsOf(sound).size(), 0U);
    }

    void aKeyThatALaterLevelNeedsMustNotBeOptional() {
        const auto adventure = [](std::string_view firstFloor) {
            Map map = platformerCampaign({{"#########", ".........", firstFloor}, {"######", "......", "P..L.F"}});
            objectOf(map, "lock").y = 32;
            objectOf(map, "lock").height = 64;
            return map;
        };
        const std::vector<Problem> deadEnds = deadEndsOf(adventure("y..P....F"));
        QCOMPARE(deadEnds.size(), 1U);
        VERIFY_CONTAINS(deadEnds.front().message, "takes this goal without the red key");
        QVERIFY(!canStillBeWon(deadEnds.front(), 20'000));
        Map forced = adventure("...P.y..F");
        for (const int x : {4, 5, 6})
            forced.levels[0].layers[0].tiles.set({x, 1}, forced.idOf("meadow", "ground"));
        QCOMPARE(verdictOfCheck(forced), Solution::Solved);
        QCOMPARE(deadEndsOf(forced).size(), 0U);
    }

    void aKeyThatALaterLevelNeedsMustNotFitALockBeforeIt() {
        const auto adventure = [](std::string_view firstFloor) {
            Map map = platformerCampaign(
                {{"#############", "#############", ".............", firstFloor}, {"######", "......", "P..L.F"}});
            for (Level& level : map.levels) {
                for (Object& object : level.objects.edit()) {
                    if (object.prefab == "lock") {
                        object.y = (level.size.height - 2) * 32;
                        object.height = 64;
                    }
                }
            }
            // Nobody can jump over the key.
            map.levels[0].layers[0].tiles.fill({5, 2}, 5, map.idOf("meadow", "ground"));
            return map;
        };
        const Map faulty = adventure("c.L.P..y....F");
        const std::vector<Problem> deadEnds = deadEndsOf(faulty);
        QCOMPARE(deadEnds.size(), 1U);
        VERIFY_CONTAINS(deadEnds.front().message, "spends a key on this red lock");
        QCOMPARE(deadEnds.front().place.x, 64_u);
        QVERIFY(!canStillBeWon(deadEnds.front(), 20'000));
        QCOMPARE(verdictOfCheck(faulty), Solution::Solved);
        QCOMPARE(deadEndsOf(adventure("c.L.P.y.y...F")).size(), 0U);
    }

    void aKeyThatMustBeSpentOpensNothingOnALaterLevel() {
        const auto adventure = [](std::string_view firstFloor) {
            Map map =
                platformerCampaign({{"#########", ".........", firstFloor}, {"#########", ".........", "P...L.y.F"}});
            for (Level& level : map.levels) {
                for (Object& object : level.objects.edit()) {
                    if (object.prefab == "lock") {
                        object.y = 32;
                        object.height = 64;
                    }
                }
            }
            return map;
        };
        const Map lost = adventure("P.y.L...F");
        QCOMPARE(verdictOfCheck(lost), Solution::Impossible);
        VERIFY_CONTAINS(solve(must(buildContent(lost)), 1).reason, "the red key lies behind the red lock");
        QCOMPARE(verdictOfCheck(adventure(".L..P.y.F")), Solution::Solved);
        QCOMPARE(verdictOfCheck(adventure("P.y.L.y.F")), Solution::Solved);
    }

    void anAbilityThatALaterLevelNeedsMustNotBeOptional() {
        const auto adventure = [](int wallHeight) {
            Drawing second(static_cast<std::size_t>(10 - wallHeight), "........");
            second.insert(second.end(), static_cast<std::size_t>(wallHeight - 1), "....#...");
            second.emplace_back("P...#..F");
            Map map = platformerCampaign({{".........", ".........", "J..P....F"}, second});
            disarmSpecials(map);
            return map;
        };
        const std::vector<Problem> deadEnds = deadEndsOf(adventure(6));
        QCOMPARE(deadEnds.size(), 1U);
        VERIFY_CONTAINS(deadEnds.front().message, "takes this goal without the double jump");
        QVERIFY(!canStillBeWon(deadEnds.front(), 20'000));
        QCOMPARE(deadEndsOf(adventure(3)).size(), 0U);
    }

    void aDeathThatLeadsBackIsAWayOut() {
        const std::string air(16, '.');
        Drawing rows{air, air, "y..P............"};
        rows.insert(rows.end(), 11, "######...#######");
        rows.insert(rows.end(), 2, "######..........");
        rows.emplace_back("######%.....L..F");
        QCOMPARE(deadEndsOf(withTallLocks(rows, 14 * 32)).size(), 0U);
    }
};

FUSEYARD_SUITE(PlatformerDeadEndsTest);
#include "platformer_dead_ends_test.moc"
