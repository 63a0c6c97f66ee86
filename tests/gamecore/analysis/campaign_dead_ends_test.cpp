#include "gamecore/analysis/validation_report.h"
#include "gamecore/games/bombeirb/rules/board.h"
#include "tests/support/campaign_brute_force.h"
#include "tests/support/random_levels.h"
#include "tests/support/scripted_game.h"

#include <deque>

using namespace fuseyard;
using namespace fuseyard::test;

/// The dead ends of Bombeirb campaigns: each must be played into, and brute force must agree that it is one.
class CampaignDeadEndsTest : public QObject {
    Q_OBJECT

    static std::vector<Problem> deadEndsOf(const Map& map, const PlayOptions& options = {}) {
        std::vector<Problem> problems = validateMap(map, options).problems;
        std::erase_if(problems, [](const Problem& problem) { return problem.code != std::string_view("dead-end"); });
        return problems;
    }

    /// Returns words such as "1:4,0" for each dead end, which are its level and cell.
    static QString placesOf(const std::vector<Problem>& problems) {
        QStringList places;
        for (const Problem& problem : problems) {
            const Cell cell = cellAt(problem.place.centre());
            places << QString("%1:%2,%3").arg(problem.level).arg(cell.x).arg(cell.y);
        }
        return places.join(u' ');
    }

    /// Returns what brute force says just before the last step of a demonstration, and after it.
    static std::pair<Solution::Verdict, Solution::Verdict> verdictsAround(const Problem& problem) {
        const Route route = problem.demonstration();
        // The last step is one span with a direction, and one in which the player arrives.
        const InputScript earlier(route.inputs.begin(), route.inputs.end() - 2);
        const World after = replay(*route.content, route.start, route.inputs);
        if (after.match.status != Status::Playing)
            throw std::runtime_error("the demonstration ends the game");
        return {bruteForce(*route.content, replay(*route.content, route.start, earlier)),
                bruteForce(*route.content, after)};
    }

    /// Returns a campaign without boxes, whose doors lead anywhere.
    static Map randomMaze(Random& random) {
        constexpr std::array<std::string_view, 3> doors{"12yz", "002xz", "011y"};
        std::vector<std::vector<std::string>> drawn;
        for (const std::string_view own : doors) {
            auto& rows = drawn.emplace_back(2, "....");
            for (const char letter :
                 {'k', '#', at(own, random.below(countOf(own))), at(own, random.below(countOf(own)))})
                at(at(rows, random.below(2)), random.below(4)) = letter;
        }
        drawn.front().front().front() = 'P';
        drawn.back().back().back() = 'Q';
        std::vector<Drawing> levels;
        levels.reserve(drawn.size());
        for (const auto& rows : drawn)
            levels.emplace_back(rows.begin(), rows.end());
        return bombeirbMap(levels);
    }

    /// Returns a campaign whose first level has boxes, a door in a corner, and a door out that leads back to that one.
    static Map randomWarehouse(Random& random) {
        constexpr std::string_view letters = "......cc#";
        std::vector<std::string> rows{"1.#", "#..", "#..", "#P."};
        for (const Cell cell : {Cell{1, 1}, Cell{2, 1}, Cell{1, 2}, Cell{2, 2}})
            at(at(rows, cell.y), cell.x) = at(letters, random.below(countOf(letters)));
        rows.emplace_back(random.below(2) == 0 ? "#1Q" : "#Q1");
        return bombeirbMap({Drawing(rows.begin(), rows.end()), {random.below(4) == 0 ? "0Q" : "0."}});
    }

    static Map anyCampaign(Random& random, int number) {
        if (number % 4 == 0)
            return randomCampaign(random, 2, {3 + random.below(2), 2 + random.below(2)});
        return number % 8 == 1 ? randomWarehouse(random) : randomMaze(random);
    }

    /// Whether a player who only walks can win, but can also get to where that is no longer so.
    static bool canBeSpoiledByWalking(const Content& content) {
        std::map<QString, std::vector<QString>> predecessors;
        std::vector<QString> winning;
        const World start = soloWorld(content, 1);
        predecessors[campaignStateOf(start)];
        for (std::deque<World> open{start}; !open.empty(); open.pop_front()) {
            const QString from = campaignStateOf(open.front());
            for (const Direction direction : allDirections) {
                const InputScript step{{1, only(bombeirb::actionFor(direction))}, {1, Actions::None}};
                World world = replay(content, open.front(), step);
                if (world.match.status == Status::Won) {
                    winning.push_back(from);
                    continue;
                }
                const auto [entry, isNew] = predecessors.try_emplace(campaignStateOf(world));
                entry->second.push_back(from);
                if (isNew)
                    open.push_back(std::move(world));
            }
        }
        const bool canBeWon = !winning.empty();
        while (!winning.empty()) {
            const auto entry = predecessors.extract(winning.back());
            winning.pop_back();
            if (entry)
                std::ranges::copy(entry.mapped(), std::back_inserter(winning));
        }
        return canBeWon && !predecessors.empty();
    }

private slots:
    void deadEndsAreFound_data() {
        QTest::addColumn<Map>("map");
        QTest::addColumn<int>("lives");
        QTest::addColumn<QString>("places");
        const auto row = [](const char* name, const std::vector<Drawing>& levels, int lives, const char* places) {
            QTest::newRow(name) << bombeirbMap(levels) << lives << QString(places);
        };
        row("a key on the wrong door", {{"y.Pk.z"}, {"0.."}, {"0.Q"}}, 2, "0:0,0");
        row("a key behind the side door", {{"y.Pk.z"}, {"0.k"}, {"0.Q"}}, 2, "");
        row("a key for each door", {{"ykPk.z"}, {"0.."}, {"0.Q"}}, 2, "");
        row("a key left behind a one-way door", {{"k..P1"}, {"..z"}, {"1.Q"}}, 2, "0:4,0");
        row("one of two keys left behind", {{"k.k.P.y"}, {"..z"}, {"1.Q"}}, 2, "0:6,0");
        row("a one-way door to nothing", {{"1.P.Q"}, {"..."}}, 2, "0:0,0");
        row("a wrong door behind boxes", {{"P..#c.y", "..cck#z", "..#c..."}, {"0.."}, {"0.Q"}}, 2, "0:6,0");
        row("a one-way door into boxes", {{"1.P.Q"}, {".ccQ"}}, 1, "0:0,0");
        row("a box pushed in front of the way back", {{"1..c.P1", "#####.Q"}, {"0."}}, 2, "");
        row("a box pushed to plug the way back", {{"1.#", "#.#", "#c#", "#P1", "#Q#"}, {"0."}}, 2, "0:1,2");
        row("a plug that does not matter", {{"1.#", "#.#", "#c#", "#P1"}, {"0Q"}}, 2, "");
        row("a plug, and another way back", {{"#1#", "#P1", "#cQ", "#.#", "1.#"}, {"0."}}, 2, "");
        row("a box in a corner can be bombed", {{"P.c.#", "..#.Q"}}, 1, "");
    }
    void deadEndsAreFound() {
        QFETCH(Map, map);
        QFETCH(int, lives);
        QFETCH(QString, places);
        map.settings = {{"bombeirb.lives", QString::number(lives)}};
        QCOMPARE(validateMap(map).errorCount(), 0);
        QCOMPARE(placesOf(deadEndsOf(map)), places);
    }

    void theWrongDoorIsExplainedAndPlayed() {
        const Problem problem = deadEndsOf(bombeirbMap({{"y.Pk.z"}, {"0.."}, {"0.Q"}})).at(0);
        QCOMPARE(problem.severity, Problem::Warning);
        VERIFY_CONTAINS(problem.message, "spends a key on this door");
        QCOMPARE(problem.blockers.size(), 1U);
        QVERIFY(problem.blockers[0].place == boxOf(Cell{5, 0}));
        const Route route = problem.demonstration();
        const World end = replay(*route.content, route.start, route.inputs);
        QCOMPARE(end.findPlayer(1)->body().level, 1);
        QCOMPARE(end.match.teamItems, 0);
    }

    void aPlugIsProvenHoweverLargeTheOtherLevelIs() {
        const std::string row(30, '.');
        Drawing hall(30, row);
        hall.front() = "0.............................";
        const Problem problem = deadEndsOf(bombeirbMap({{"1.#", "#.#", "#c#", "#P1", "#Q#"}, hall})).at(0);
        QVERIFY(problem.blockers.at(0).place == boxOf(Cell{1, 0}));
        const Route route = problem.demonstration();
        const World end = replay(*route.content, route.start, route.inputs);
        QCOMPARE(end.findPlayer(1)->body().level, 1);
        QVERIFY(bombeirb::unpack(end.tiles[0][0].at({1, 0})).kind == bombeirb::Kind::Box);
    }

    void anImpossibleCampaignHasNoDeadEnds() { QCOMPARE(placesOf(deadEndsOf(bombeirbMap({{"1.P#Q"}, {"..."}}))), ""); }

    void aMonsterThatMayChangeTheArrivalWithdrawsTheProof() {
        const Map map = bombeirbMap({{".1P.Q"}, {"#M#.Q"}});
        QCOMPARE(placesOf(deadEndsOf(map, {.peaceful = true})), "0:1,0");
        QCOMPARE(placesOf(deadEndsOf(map)), "");
    }

    void aScriptThatMayHelpLeavesItUndecided() {
        const Map map = withScript(bombeirbMap({{"y.Pk.z"}, {"0.."}, {"0.Q"}}),
                                   "function S:onTrigger(p) if p == nil then level.setTile(0, 0, 0) end end");
        const std::vector<Problem> problems = validateMap(map).problems;
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(QString(problems[0].code), "undecided");
        VERIFY_CONTAINS(problems[0].message, "spends a key");
    }

    void noDeadEndDiffersFromBruteForce() {
        const int campaigns = qEnvironmentVariableIsSet("FUSEYARD_THOROUGH") ? 10'000 : 640;
        int found = 0;
        std::map<bool, int> confirmed; // By whether a box is to blame.
        for (int seed = 1; seed <= campaigns; ++seed) {
            Random random{static_cast<std::uint32_t>(seed)};
            Map map = anyCampaign(random, seed);
            map.settings = bruteForceSettings(random.below(4) == 0 ? 2 : 1);
            for (const Problem& problem : deadEndsOf(map)) {
                const auto [before, after] = verdictsAround(problem);
                QVERIFY2(before != Solution::Impossible && after != Solution::Solved,
                         qPrintable(QString("seed %1: %2").arg(seed).arg(problem.message)));
                ++found;
                if (before == Solution::Solved && after == Solution::Impossible)
                    ++confirmed[problem.message.contains("pushes")];
            }
        }
        qInfo("%d dead ends; tried to the end: %d by doors, %d by boxes", found, confirmed[false], confirmed[true]);
        QVERIFY(confirmed[false] >= 10);
        QVERIFY(confirmed[true] >= 10);
    }

    void campaignsThatWalkingSpoilsAreReported() {
        int spoilable = 0;
        int reported = 0;
        for (std::uint32_t seed = 1; seed <= 1000; ++seed) {
            Random random{seed};
            Map map = randomMaze(random);
            map.settings = bruteForceSettings(1);
            if (!canBeSpoiledByWalking(*must(buildContent(map))))
                continue;
            ++spoilable;
            reported += deadEndsOf(map).empty() ? 0 : 1;
        }
        qInfo("%d of %d are reported", reported, spoilable);
        QVERIFY(spoilable >= 40);
        QVERIFY(reported >= spoilable * 9 / 10);
    }
};

FUSEYARD_SUITE(CampaignDeadEndsTest);
#include "campaign_dead_ends_test.moc"
