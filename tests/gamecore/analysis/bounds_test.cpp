#include "gamecore/analysis/validation_report.h"
#include "gamecore/games/platformer/analysis/reach_upper_bound.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "tests/support/escape_search.h"
#include "tests/support/random_levels.h"
#include "tests/support/scripted_game.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::platformer;

/// Tests that the upper bound of a hero's reach holds everything that the real game allows.
class BoundsTest : public QObject {
    Q_OBJECT

    /// A race to the top of a cliff that is `height` tiles high. `floor` is the eight cells at its foot.
    static Map cliff(int height, const std::string& floor) {
        const std::string bottom = floor + "####";
        Drawing rows(3, "............");
        rows.emplace_back("...........F");
        rows.insert(rows.end(), static_cast<std::size_t>(height - 1), "........####");
        rows.emplace_back(bottom);
        Map map = platformerMap(rows);
        map.settings["match.capacity"] = "1";
        return map;
    }

    static Map with(Map map, const Properties& settings) {
        map.settings.insert(settings.begin(), settings.end());
        return map;
    }

    static bool hasUnreachableError(const Map& map) {
        return std::ranges::any_of(validateMap(map).problems, [](const Problem& problem) {
            return problem.severity == Problem::Error && problem.code == std::string_view("unreachable");
        });
    }

private slots:
    void randomPlayNeverLeavesTheUpperBound() {
        const int levels = qEnvironmentVariableIsSet("FUSEYARD_THOROUGH") ? 3000 : 200;
        int searched = 0;
        for (int seed = 1; searched < levels && seed <= 8 * levels; ++seed) {
            Random random{static_cast<std::uint32_t>(seed)};
            const GridSize size = seed % 2 == 0 ? GridSize{16, 32} : GridSize{48, 16};
            const ContentPtr content = must(buildContent(randomSparseRace(random, size)));
            const auto characters = charactersOf(*content);
            const World start = soloWorld(*content, 1, at(characters, seed / 2 % countOf(characters))->name);
            const SearchLevel level(content, start);
            const ReachUpperBound bound(level);
            const Flood flood = bound.flood({}, &start.findPlayer(1)->get<Special>());
            int uncovered = 0;
            forEachCell(size, [&](Cell cell) {
                if (bound.surfaces().isOpen(cell) && !flood.covers(cell))
                    ++uncovered;
            });
            // A bound that holds the whole level cannot be left.
            if (uncovered == 0)
                continue;
            ++searched;
            // The top of the hero's head shows whether the flood is high enough within a cell.
            const auto isOutside = [&](const World& world) {
                const Entity& hero = *world.findPlayer(1);
                const Box box = hero.body().box();
                return inPlay(hero) &&
                       (!flood.covers(feetCell(box)) || !flood.mayTouch({box.x, box.y, box.width, 1_u}));
            };
            if (const auto escaped = EscapeSearch(*content, start, random.next()).find(15'000, isOutside)) {
                const Body& body = escaped->findPlayer(1)->body();
                QFAIL(qPrintable(QString("seed %1: at %2, %3 in tick %4")
                                     .arg(seed)
                                     .arg(body.x.toDouble())
                                     .arg(body.y.toDouble())
                                     .arg(escaped->tick)));
            }
        }
        QCOMPARE(searched, levels);
    }

    /// Each row is a race that can be won, and the same race without the one thing that makes it so.
    void whateverMovesAHeroCounts_data() {
        QTest::addColumn<Map>("winnable");
        QTest::addColumn<Map>("unwinnable");
        QTest::addColumn<QString>("character");
        const auto row = [](const char* name, const Map& winnable, const Map& unwinnable, const char* character = "") {
            QTest::newRow(name) << winnable << unwinnable << character;
        };
        const Map deadly =
            with(cliff(9, "^.....P."), {{"platformer.spike-damage", "100"}, {"platformer.knock-back", "0"}});
        Map overhanging = deadly;
        overhanging.levels[0].addObject({{}, "checkpoint", 250, 64}, 1);
        row("a checkpoint", overhanging, deadly);

        Map twoSpawns = deadly;
        addObject(twoSpawns, "upper", "spawn", {9, 3});
        // In a race, a death always leads to the first spawn point.
        twoSpawns.mode = "adventure";
        row("another spawn", twoSpawns, deadly);

        const Properties hardHits{{"platformer.knock-back", "44"}};
        row("an enemy's hit", with(cliff(14, "P....H.."), hardHits), with(cliff(14, "P......."), hardHits));
        row("a glide over a spring", cliff(20, "P..s...."), cliff(32, "P..s...."), "spaz");

        const Properties sharpSpikes{{"platformer.knock-back", "11"}};
        const Map cracked = with(cliff(14, "P....B.."), sharpSpikes);
        Map hiding = cracked;
        auto& layers = hiding.levels[0].layers;
        layers.insert(layers.begin(), {"Behind", TileGrid(hiding.levels[0].size)});
        layers.front().tiles.set({5, 17}, hiding.idOf("meadow", "spikes"));
        row("spikes behind a breakable tile", hiding, cracked);

        const Map guarded = with(cliff(14, "P......."), sharpSpikes);
        Map shelled = guarded;
        addObject(shelled, "turret", "turret", {4, 17});
        row("a turret's shell", shelled, guarded);

        Map linked = cliff(14, "P.......");
        addObject(linked, "upper", "teleporter", {9, 3});
        addObject(linked, "lower", "teleporter", {6, 17});
        Map misdirected = linked;
        addObject(linked, "entrance", "teleporter", {3, 17}, {{"teleporter.target", "upper"}});
        addObject(misdirected, "entrance", "teleporter", {3, 17}, {{"teleporter.target", "lower"}});
        row("a teleporter", linked, misdirected);

        Map withDoor = cliff(14, "P.......");
        addObject(withDoor, "upper", "door", {9, 3}, {{"target", "lower"}});
        addObject(withDoor, "lower", "door", {3, 17});
        Map oneWay = withDoor;
        objectOf(oneWay, "door").properties["one-way"] = "true";
        row("the way back through a door", withDoor, oneWay);

        for (const char* medium : {"ladder", "water"}) {
            const auto filledTo = [&](int top) {
                Map map = cliff(14, "P.......");
                for (int y = top; y <= 17; ++y)
                    for (const int x : {6, 7})
                        map.levels[0].layers[0].tiles.set({x, y}, map.idOf("meadow", medium));
                return map;
            };
            row(medium, filledTo(6), filledTo(16));
        }

        row("a double jump", cliff(9, "P.J....."), cliff(9, "P......."));
        row("a double jump, but only one", cliff(9, "P.J....."), cliff(20, "P.J....."));
        row("a hazard", with(cliff(14, "P....x.."), hardHits), with(cliff(14, "P......."), hardHits));
        row("a hopper's hit", with(cliff(14, "P....h.."), hardHits), with(cliff(14, "P......."), hardHits));

        const auto withLift = [](const char* ticks) {
            Map map = cliff(16, "P.......");
            addObject(map, "lift", "platform", {4, 19},
                      {{"travel-x", "0"}, {"travel-y", "-144"}, {"travel-ticks", ticks}});
            return map;
        };
        row("the speed of a platform", withLift("12"), withLift("400"));

        const auto behindWall = [](const char* prefab, const std::string& floor) {
            Map map = platformerMap({"........", "........", floor});
            addObject(map, "wall", prefab, {5, 0}).y = 0;
            map.levels[0].objects.edit().back().height = 96;
            return map;
        };
        row("a key", behindWall("lock", "P.y....F"), behindWall("lock", "P......F"));
        row("a lever", behindWall("on-off-block", "P.w....F"), behindWall("on-off-block", "P......F"));
        Map plated = behindWall("gate", "P.p....F");
        objectOf(plated, "plate").properties = {{"gate", "wall"}, {"hold-ticks", "200"}};
        row("a plate", plated, behindWall("gate", "P.p....F"));

        const std::string gap(30, '.');
        const std::string air = "....." + gap + "...";
        const std::string top = "P...." + gap + "..F";
        const std::string ground = "#####" + gap + "###";
        const Map floored = platformerMap({air, air, air, air, air, top, ground});
        Map bottomless = floored;
        bottomless.levels[0].settings["bottomless"] = "true";
        row("the floor of a level", floored, bottomless);
    }
    void whateverMovesAHeroCounts() {
        QFETCH(Map, winnable);
        QFETCH(Map, unwinnable);
        QFETCH(QString, character);
        const ContentPtr content = must(buildContent(winnable));
        const auto isWon = [](const World& world) { return world.match.status == Status::Won; };
        QVERIFY(EscapeSearch(*content, soloWorld(*content, 1, character), 1).find(1'000'000, isWon));
        QVERIFY(!hasUnreachableError(winnable));
        QVERIFY(solve(content, 1).verdict != Solution::Impossible);
        QVERIFY(hasUnreachableError(unwinnable));
        QCOMPARE(solve(must(buildContent(unwinnable)), 1).verdict, Solution::Impossible);
    }

    void anEnemyHelpsOnlyAsFarAsItCanGet() {
        QVERIFY(hasUnreachableError(cliff(14, "P....H..")));
        Map above = cliff(14, "P.......");
        addObject(above, "guard", "mad-hatter", {9, 3});
        QVERIFY(hasUnreachableError(above));
    }

    void aPitWithAnEnemyHasAWayOut() {
        Drawing rows{"........", "P......F"};
        rows.insert(rows.end(), 10, "##....##");
        const auto isPit = [](const Problem& problem) { return problem.code == std::string_view("no-way-out"); };
        QVERIFY(std::ranges::any_of(validateMap(platformerMap(rows)).problems, isPit));
        rows.back() = "##.H..##";
        QVERIFY(std::ranges::none_of(validateMap(platformerMap(rows)).problems, isPit));
    }
};

FUSEYARD_SUITE(BoundsTest);
#include "bounds_test.moc"
