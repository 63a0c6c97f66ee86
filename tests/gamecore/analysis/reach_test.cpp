#include "gamecore/analysis/validation_report.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/games/platformer/analysis/reach_search.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/rules/game.h"
#include "tests/support/random_levels.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::platformer;

/// Tests that the routes which the analysis finds work in the real game.
class ReachTest : public QObject {
    Q_OBJECT

    static Map raceFromSeed(int seed) {
        Random random{static_cast<std::uint32_t>(seed)};
        Map map = randomCourse(random, {30, 18});
        if (seed % 3 == 0)
            map.settings = {{"platformer.jump-speed", QString::number(7 + random.below(10))},
                            {"platformer.gravity", QString::number(0.25 * (1 + random.below(4)))},
                            {"platformer.run-speed", QString::number(4 + random.below(8))}};
        return map;
    }

    static int rounds(int usual) { return qEnvironmentVariableIsSet("FUSEYARD_THOROUGH") ? 25 * usual : usual; }

private slots:
    void everyShadedCellHasARouteThatTheGameRepeats() {
        int replayed = 0;
        for (int seed = 1; seed <= rounds(12); ++seed) {
            const auto reach = validateMap(raceFromSeed(seed)).reach.at(0);
            forEachCell(GridSize{30, 18}, [&](Cell cell) {
                if (reach->shadeOf(cell) == Reach::Shade::None)
                    return;
                Route route = reach->routeTo(cell).value_or(Route());
                // A carrot's effect is a matter of luck, which must not matter.
                ++replayed;
                route.start.match.random.state += static_cast<std::uint32_t>(replayed);
                const Box box = replay(*route.content, route.start, route.inputs).findPlayer(1)->body().box();
                QVERIFY2(box.overlaps(boxOf(cell).swept({0_u, -tileLength})) || box.overlaps(boxOf(cell)),
                         qPrintable(QString("seed %1, %2 %3").arg(seed).arg(cell.x).arg(cell.y)));
            });
        }
        QVERIFY(replayed > 2000);
    }

    void everyItemWithARouteIsTouchedByIt() {
        for (int seed = 100; seed < 100 + rounds(8); ++seed) {
            const ContentPtr content = must(buildContent(raceFromSeed(seed)));
            const ReachSearch search(content, soloWorld(*content, 1), {.characters = {0}});
            for (int index = 0; index < countOf(search.level().interactables()); ++index) {
                const auto witness = search.graph().witnessOf(index, 0);
                if (!witness)
                    continue;
                QVERIFY(search.mayReach(index));
                World world = soloWorld(*content, 1);
                for (const MoveSimulator::Frame& frame : search.graph().pathOf(witness).frames)
                    stepSolo(*content, world, frame.held);
                QVERIFY(world.findPlayer(1)->body().box().overlaps(search.level().interactable(index).body().box()));
            }
        }
    }

    void theGameRepeatsEveryTickOfARouteThroughAllParts() {
        int replayed = 0;
        for (int seed = 1; seed <= rounds(16); ++seed) {
            Random random{static_cast<std::uint32_t>(seed)};
            const ContentPtr content = must(buildContent(randomPuzzles(random, 1, {26, 14})));
            const ReachSearch search(content, soloWorld(*content, 1), {.characters = {0}});
            const int nodes = countOf(search.graph().nodes());
            for (int index = nodes - 1; index > 0; index -= 1 + nodes / 60) {
                World world = soloWorld(*content, static_cast<std::uint32_t>(index));
                ++replayed;
                for (const MoveSimulator::Frame& frame :
                     search.graph().pathOf(search.graph().witnessOfNode(index)).frames) {
                    stepSolo(*content, world, frame.held);
                    const Entity& hero = *world.findPlayer(1);
                    const QString where = QString("seed %1, node %2, tick %3").arg(seed).arg(index).arg(world.tick);
                    QVERIFY2(hero.body().box() == frame.box, qPrintable(where));
                }
                const int foreseenHealth = at(search.graph().nodes(), index).state->hero.get<Health>().current;
                QCOMPARE(world.findPlayer(1)->get<Health>().current, foreseenHealth);
            }
            for (int index = 0; index < countOf(search.level().interactables()); ++index)
                QVERIFY2(search.mayReach(index) || !search.graph().witnessOf(index, 0),
                         qPrintable(QString::number(seed)));
        }
        QVERIFY(replayed > 500);
    }

    void theSolverAndTheChecksAgreeOnRandomAdventures() {
        int solved = 0;
        for (int seed = 1; seed <= rounds(8); ++seed) {
            Random random{static_cast<std::uint32_t>(seed)};
            const Map map = randomPuzzles(random, 2, {14, 8});
            const ContentPtr content = must(buildContent(map));
            const Solution solution = solve(content, 1);
            if (solution.verdict != Solution::Solved)
                continue;
            ++solved;
            QCOMPARE(replay(*content, soloWorld(*content, 1), solution.inputs).match.status, Status::Won);
            for (const Problem& problem : validateMap(map).problems)
                QVERIFY2(problem.code != std::string_view("no-ending"), qPrintable(QString::number(seed)));
        }
        QVERIFY(solved >= rounds(8) / 2);
    }

    void noPlayerLeavesTheFloodOfAPit() {
        int pits = 0;
        for (int seed = 1; seed <= rounds(30); ++seed) {
            const ContentPtr content = must(buildContent(raceFromSeed(seed)));
            World world = soloWorld(*content, 1, charactersOf(*content)[static_cast<std::size_t>(seed % 4 % 3)]->name);
            const SearchLevel level(content, world);
            const ReachUpperBound bound(level);
            RandomPlayer player(*content->game, static_cast<std::uint32_t>(seed));
            const auto& hero = [&]() -> const Entity& { return *world.findPlayer(1); };
            const Special special = hero().get<Special>();
            std::unique_ptr<Flood> flood;
            for (Tick tick = 0, floodedAt = -1000; tick < 6000 && world.match.status == Status::Playing; ++tick) {
                // Flood from wherever the hero stands, as the check for pits does.
                if (hero().body().grounded && !hero().get<Player>().out && tick > floodedAt + 200 &&
                    hero().get<Special>().endsAt <= world.tick) {
                    floodedAt = tick;
                    const Box box = hero().body().box();
                    const std::optional<Flood> pit = bound.floodPit(box, &special, [](Cell) { return false; });
                    pits += pit ? 1 : 0;
                    flood = std::make_unique<Flood>(pit ? *pit : bound.flood({&box, 1}, &special));
                }
                QVERIFY2(!flood || flood->covers(feetCell(hero().body().box())),
                         qPrintable(QString("seed %1, tick %2").arg(seed).arg(tick)));
                stepSolo(*content, world, without(player.next(), only(Action::Pause)));
            }
        }
        QVERIFY(pits > 50);
    }

    void arcsRiseAsHighAsTheJump() {
        const auto reach =
            validateMap(platformerMap({".......", ".......", ".......", ".......", ".......", ".......", "...P..."}))
                .reach.at(0);
        const auto arcs = reach->arcsFrom({100_u, 100_u});
        QCOMPARE(arcs.size(), 5U);
        QCOMPARE(cellIndex(std::ranges::min(arcs[0], {}, &Vec::y).y), 2);
    }

    void theSolverWinsRaces() {
        const ContentPtr builtIn = must(buildContent(must(openMap("hilltop-dash")).map));
        std::vector<std::pair<ContentPtr, std::uint32_t>> races{
            {builtIn, 1},
            {builtIn, 2},
            {must(buildContent(platformerMap({"..........B..", "..........B..", "P..H..G.r.B.F"}))), 3}};
        for (const auto& [content, seed] : races) {
            const Solution solution = solve(content, seed);
            QCOMPARE(solution.reason, "");
            QCOMPARE(replay(*content, soloWorld(*content, seed), solution.inputs).match.status, Status::Won);
        }
        QCOMPARE(solve(must(buildContent(platformerMap({"..#.", "P.#F"}))), 1).verdict, Solution::Impossible);
    }
};

FUSEYARD_SUITE(ReachTest);
#include "reach_test.moc"
