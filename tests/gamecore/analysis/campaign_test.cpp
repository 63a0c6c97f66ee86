#include "gamecore/analysis/bots.h"
#include "gamecore/analysis/route.h"
#include "gamecore/analysis/validation_report.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/board.h"
#include "tests/support/campaign_brute_force.h"
#include "tests/support/random_levels.h"
#include "tests/support/scripted_game.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::bombeirb;

/// The solver for Bombeirb campaigns: its wins must replay, and its proofs must agree with brute force.
class CampaignTest : public QObject {
    Q_OBJECT

    /// Solves a map, and throws if a solution does not win when it is replayed.
    static Solution checked(const Map& map, const PlayOptions& options = {}, std::uint32_t seed = 1) {
        const ContentPtr content = must(buildContent(map, options));
        Solution solution = solve(content, seed);
        if (solution.verdict == Solution::Solved &&
            replay(*content, soloWorld(*content, seed), solution.inputs).match.status != Status::Won)
            throw std::runtime_error("the solution does not win");
        return solution;
    }

private slots:
    void builtInCampaignsAreWonWithTheirMonsters() {
        for (std::uint32_t seed = 1; seed <= 8; ++seed)
            for (const Map& map : {must(openMap("princess-quest")).map, must(builtin::starterMap("bombeirb"))})
                QCOMPARE(checked(map, {}, seed).verdict, Solution::Solved);
    }

    void puzzlesAreSolved_data() {
        QTest::addColumn<Map>("map");
        QTest::newRow("push") << bombeirbMap({{"Pc..", "##Q#"}});
        QTest::newRow("bomb and shelter") << bombeirbMap({{"P.c#c.Q", ".#...##"}});
        QTest::newRow("pay with a life") << bombeirbMap({{"PcQ"}});
        QTest::newRow("shelter beyond a door") << bombeirbMap({{"1PccQ"}, {"0."}});
        QTest::newRow("the right door for the one key") << bombeirbMap({{"y.Pk.z"}, {"0.."}, {"0.Q"}});
        QTest::newRow("a key from a side level") << bombeirbMap({{"1.P.z"}, {"0.k"}, {"0.Q"}});
        QTest::newRow("the key before a one-way door") << bombeirbMap({{"k..P1"}, {"..z"}, {"1.Q"}});
        QTest::newRow("a monster in the corridor") << bombeirbMap({{"P.....M.Q", ".########"}});
    }
    void puzzlesAreSolved() {
        QFETCH(Map, map);
        QCOMPARE(checked(map).reason, "");
    }

    void theImpossibleIsExplained() {
        const auto reasonOf = [](const std::vector<Drawing>& levels, const char* lives = "2") {
            const Solution solution = checked(bombeirbMap(levels), {.settings = {{"bombeirb.lives", lives}}});
            return solution.verdict == Solution::Impossible ? solution.reason : QString(verdictNames[solution.verdict]);
        };
        VERIFY_CONTAINS(reasonOf({{"P.y"}, {"0kQ"}}),
                        "the only key, at 1, 0 of level 2, lies behind its own door at 2, 0 of level 1");
        VERIFY_CONTAINS(reasonOf({{"PcQ"}}, "1"), "the box at 1, 0 of level 1 can be neither pushed nor blasted");
        VERIFY_CONTAINS(reasonOf({{"P.1"}, {"0ccQ"}}), "neither pushed nor blasted");
        VERIFY_CONTAINS(reasonOf({{"Pky"}, {"0.z"}, {"1.Q"}}), "too few");
        VERIFY_CONTAINS(reasonOf({{"P#Q"}}), "cut off");
        VERIFY_CONTAINS(reasonOf({{"P."}, {".Q"}}), "leads to level 2");
        VERIFY_CONTAINS(reasonOf({{"P."}}), "no princess");
    }

    void theImpossibleNamesAndPlacesItsBlockers() {
        const auto describe = [](const std::vector<Blocker>& blockers) {
            QStringList words;
            for (const Blocker& blocker : blockers) {
                const Cell cell = cellAt(blocker.place.centre());
                words << QString("%1 %2:%3,%4").arg(blocker.label).arg(blocker.level).arg(cell.x).arg(cell.y);
            }
            return words.join("; ");
        };
        const std::vector<std::pair<std::vector<Drawing>, QString>> cases{
            {{{"P.y"}, {"0kQ"}}, "Closed door 0:2,0; Key out of reach 1:1,0"},
            {{{"Pky"}, {"0.z"}, {"1.Q"}}, "Closed door 1:2,0"},
            {{{"P.1"}, {"0ccQ"}}, "Box that cannot be cleared 1:1,0"},
            {{{"#P.T#Q"}}, "Tree in the way 0:3,0; Princess 0:5,0"},
            {{{"P."}, {".Q"}}, "Princess, to whose level no door leads 1:1,0"}};
        for (const auto& [levels, blockers] : cases) {
            QCOMPARE(describe(checked(bombeirbMap(levels)).blockers), blockers);
            QCOMPARE(describe(validateMap(bombeirbMap(levels)).problems.at(0).blockers), blockers);
        }
    }

    void noVerdictDiffersFromBruteForce() {
        const int campaigns = qEnvironmentVariableIsSet("FUSEYARD_THOROUGH") ? 5000 : 2000;
        std::array<int, 3> verdicts{};
        int confirmed = 0;
        for (int seed = 1; seed <= campaigns; ++seed) {
            Random random{static_cast<std::uint32_t>(seed)};
            Map map = randomCampaign(random, 1 + seed % 2, seed % 4 < 2 ? GridSize{3, 2} : GridSize{5, 1});
            map.settings = bruteForceSettings(1 + random.below(2));
            const Solution solution = checked(map);
            ++verdicts[solution.verdict];
            const ContentPtr content = must(buildContent(map));
            const auto truth = solution.verdict == Solution::Impossible ? bruteForce(*content, soloWorld(*content, 1))
                                                                        : Solution::Unknown;
            QVERIFY2(truth != Solution::Solved, qPrintable(QString("seed %1: %2").arg(seed).arg(solution.reason)));
            confirmed += truth == Solution::Impossible ? 1 : 0;
        }
        qInfo("solved %d, impossible %d (%d tried to the end), unknown %d", verdicts[0], verdicts[1], confirmed,
              verdicts[2]);
        QVERIFY(verdicts[Solution::Solved] > campaigns / 4);
        QVERIFY(confirmed > campaigns / 5);
        QVERIFY(verdicts[Solution::Unknown] < campaigns / 100);
    }

    void largerCampaignsWithMonstersGetAVerdict() {
        int unknown = 0;
        for (std::uint32_t seed = 1; seed <= 10; ++seed) {
            Random random{seed};
            Map map = randomCampaign(random, 4, {10, 10}, true);
            map.levels[seed % 4].settings["monsters-hunt"] = "true";
            unknown += checked(map).verdict == Solution::Unknown ? 1 : 0;
        }
        QCOMPARE(unknown, 0);
    }

    void aMonsterCanMakeAPlayerArriveBeyondAWall() {
        Map map = bombeirbMap({{"P1.."}, {"#M#.Q"}});
        QCOMPARE(checked(map).verdict, Solution::Solved);
        QCOMPARE(validateMap(map).errorCount(), 0);
        QCOMPARE(validateMap(map, {.peaceful = true}).errorCount(), 1);
    }

    void aVersusBotCopesWithARivalOnALargerLevel() {
        const std::string row(40, '.');
        DrawnGame game(bombeirbMap({{"P.P"}, Drawing(40, row)}), {"versus"}, {"", ""});
        placeOnCell(game.player(2), 1, {39, 39});
        const BotNavigationPtr navigation = buildBotNavigation(game.content);
        QVERIFY(!has(navigation->makeBot(Strength::Hard, 1)->next(game.world, game.player(1)), Action::Bomb));
    }

    void aCampaignThatAScriptEndsIsLeftUndecided() {
        const Map map =
            withScript(bombeirbMap({{"P............................Q"}}),
                       "function S:init() self:after(59, 'close') end function S:close() game.finish() end");
        QCOMPARE(solve(must(buildContent(map)), 1).verdict, Solution::Unknown);
    }
};

FUSEYARD_SUITE(CampaignTest);
#include "campaign_test.moc"
