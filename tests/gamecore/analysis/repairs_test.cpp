#include "gamecore/analysis/validation_report.h"
#include "tests/support/obstacle_levels.h"
#include "tests/support/random_levels.h"
#include "tests/support/verdicts.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Tests the edits that are offered for what cannot be reached.
class RepairsTest : public QObject {
    Q_OBJECT

    static Map withoutSpecials(Map map) {
        disarmSpecials(map);
        return map;
    }

    static std::vector<Problem::Fix> repairsOf(const Map& map) {
        for (const Problem& problem : validateMap(map).problems)
            if (problem.code == std::string_view("unreachable"))
                return problem.findFixes({});
        return {};
    }

    static bool hasEverythingInReach(Map map, const Problem::Fix& fix) {
        fix.apply(map);
        const QStringList codes = codesOf(validateMap(map));
        return !codes.contains("unreachable") && !codes.contains("undecided") && !codes.contains("needs-special");
    }

private slots:
    void theSmallestEditsAreOfferedAndWork_data() {
        QTest::addColumn<Map>("map");
        QTest::addColumn<QStringList>("labels");
        const auto row = [](const char* name, const Map& map, const QStringList& labels) {
            QTest::newRow(name) << map << labels;
        };
        row("a gap", withoutSpecials(raceOverAGap(14)), {"Add a ledge"});
        row("a wide gap", raceOverAGap(30), {"Add 2 ledges"});
        row("a wall", withoutSpecials(raceOverAWall(5)), {"Add a ledge", "Take away one tile"});
        row("a closed wall", raceOf({"...#..", "...#..", "P..#.F"}), {"Take away 2 tiles"});
        const std::string air(9, '.');
        row("a high coin", withoutSpecials(raceOf({"....c....", air, air, air, air, air, air, "P.......F"})),
            {"Add a ledge", "Move it 2 tiles lower"});
        Map locked = raceOf({"..........", "P....L.y.F"});
        row("a key behind its lock", locked, {"Move the key into reach", "Remove the lock"});
    }
    void theSmallestEditsAreOfferedAndWork() {
        QFETCH(Map, map);
        QFETCH(QStringList, labels);
        QStringList offered;
        for (const Problem::Fix& fix : repairsOf(map)) {
            offered << fix.label;
            QVERIFY2(hasEverythingInReach(map, fix), qPrintable(fix.label));
            QVERIFY(!fix.way.empty());
        }
        QCOMPARE(offered, labels);
    }

    void randomRacesWithSeveralObstaclesAreMended() {
        int impossible = 0;
        for (std::uint32_t seed = 1; impossible < 10; ++seed) {
            Random random{seed};
            Map map = randomPlainRace(random, {60, 14});
            std::erase_if(map.levels[0].objects.edit(), [](const Object& object) { return object.prefab == "coin"; });
            if (verdictOfCheck(map) != Solution::Impossible)
                continue;
            ++impossible;
            const std::vector<Problem::Fix> fixes = repairsOf(map);
            QVERIFY2(!fixes.empty(), qPrintable(QString::number(seed)));
            for (const Problem::Fix& fix : fixes)
                QVERIFY2(hasEverythingInReach(map, fix), qPrintable(QString::number(seed)));
        }
    }

    void theSearchForRepairsCanBeCancelled() {
        const Problem problem = validateMap(raceOverAGap(30)).problems.front();
        const Progress cancelled([](double) { return false; });
        QVERIFY(!catchDiagnostic({}, [&] { return problem.findFixes(cancelled); }));
    }
};

FUSEYARD_SUITE(RepairsTest);
#include "repairs_test.moc"
