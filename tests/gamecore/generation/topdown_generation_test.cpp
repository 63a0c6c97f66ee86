#include "gamecore/analysis/bot_matches.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/games/topdown/generation/field_rating.h"
#include "gamecore/generation/cell_objects.h"
#include "gamecore/generation/connectivity.h"
#include "gamecore/generation/map_builder.h"
#include "gamecore/generation/symmetry.h"
#include "tests/support/generated_grids.h"

#include <numeric>

using namespace fuseyard;
using namespace fuseyard::generation;
using namespace fuseyard::test;
using namespace fuseyard::topdown;

namespace {

std::vector<Cell> placesOf(const Map& map, const QString& prefab) {
    std::vector<Cell> cells;
    for (const CellObject& object : cellObjectsOf(map, 0))
        if (object.prefab == prefab)
            cells.push_back(object.cell);
    return cells;
}

QString arenaComplaint(const Map& map) {
    const CellSet walkable = walkableCellsOf(map, 0);
    const GridSize size = walkable.size();
    const std::vector<Cell> spawns = placesOf(map, "spawn");
    const std::vector<Cell> kits = placesOf(map, "kit");
    const auto kindAt = [&](Cell cell) {
        return int{walkable.contains(cell)} + 2 * int(std::ranges::count(kits, cell));
    };
    if (symmetryOf(size, kindAt) != Symmetry::Quarters)
        return "it is not symmetric";
    if (countOf(spawns) != map.settings.at("match.capacity").toInt() ||
        !std::ranges::is_permutation(spawns, imagesOf(spawns.front(), size, Symmetry::Quarters)))
        return "the spawn points are not each other's images";
    // Kits appear on any free cell.
    if (regionsOf(size, [&](Cell cell) { return walkable.contains(cell); }).size() != 1)
        return "some ground is cut off";
    return {};
}

/// Each lane must have a gap of at most two cells whose closing cuts off its gate, and no other gate.
QString defenceComplaint(const Map& map) {
    const CellSet walkable = walkableCellsOf(map, 0);
    const std::vector<Cell> gates = placesOf(map, "monster-gate");
    const std::vector<Cell> spawns = placesOf(map, "spawn");
    if (gates.size() < 2 || countOf(spawns) != map.settings.at("match.capacity").toInt())
        return "gates or spawn points are missing";
    const auto waysWithout = [&](const QRect& closed) {
        return CheapestWays(walkable.size(), spawns, [&](Cell cell) {
            return int{walkable.contains(cell) && !closed.contains(cell.x, cell.y)};
        });
    };
    const CheapestWays open = waysWithout({});
    for (const Cell gate : gates) {
        const auto isChokePoint = [&](Cell cell) {
            return std::ranges::any_of(allDirections, [&](Direction direction) {
                const Cell step = offsetOf(direction);
                if (walkable.contains(cell - step) || walkable.contains(cell + step + step))
                    return false;
                const CheapestWays ways = waysWithout(squareAround(cell, 0) | squareAround(cell + step, 0));
                return std::ranges::all_of(gates, [&](Cell each) { return ways.reaches(each) == (each != gate); });
            });
        };
        constexpr int shortestLane = 10;
        if (open.costTo(gate) < shortestLane)
            return "a gate is too close";
        if (std::ranges::none_of(open.wayTo(gate), isChokePoint))
            return "a lane has no choke point of its own";
    }
    return {};
}

} // namespace

class TopdownGenerationTest : public QObject {
    Q_OBJECT

private slots:
    void aSeedGivesTheSameBytesEverywhere() {
        QStringList digests;
        for (const QString& mode : generatedModes("topdown"))
            digests << mode + ' ' + digestOfFile(generatedMap(gridRecipe(mode, 7, 3)));
        QCOMPARE(digests.join(", "), "arena c6d1eb4cbe5137ed, defence 1f71649f2241bf93");
    }

    void arenasAreFairBySymmetry() { QCOMPARE(firstComplaint("arena", 2, arenaComplaint), ""); }

    void eachLaneHasAChokePointOfItsOwn() { QCOMPARE(firstComplaint("defence", 2, defenceComplaint), ""); }

    void wavesFollowTheDifficulty() {
        int before = 0;
        for (int difficulty = easiest; difficulty <= hardest; ++difficulty) {
            const Map map = generatedMap(gridRecipe("defence", 1, difficulty));
            const Wave health = monsterHealthOf(map);
            std::vector<int> totals;
            for (const Wave& wave : wavesOf(map))
                totals.push_back(std::inner_product(wave.begin(), wave.end(), health.begin(), 0));
            QVERIFY(totals.back() > 2 * totals.front());
            // Harder waves are larger, or come out faster.
            const int pressure = totals.back() / map.settings.at("topdown.release-ticks").toInt();
            QVERIFY(pressure > before);
            before = pressure;
        }
    }

    void mapsAreDressedByTheirTheme() {
        for (const QString& mode : generatedModes("topdown")) {
            for (const QString& theme : findGenerator(mode)->choices().themes) {
                Recipe recipe = gridRecipe(mode, 2, 3);
                recipe.theme = theme;
                const Map map = generatedMap(recipe);
                QCOMPARE(map.levels.front().backdrop, theme);
                QCOMPARE(countOf(map.tilesets), 1);
                QCOMPARE(map.tilesets.front().tileset->name, theme);
                QVERIFY(usesRuleSet(map, theme));
            }
        }
    }

    void botsFindEachOther() {
        const Map map = generatedMap(gridRecipe("arena", 1, 3));
        const ContentPtr content = must(buildContent(map, {.settings = {{"match.seconds", "60"}}}));
        const TileGrid deaths = runBotMatches(content, {.matches = 1}).levels.front().deaths;
        QVERIFY(deaths != TileGrid(deaths.size()));
    }

    void everyPartHasAnEffect() {
        for (const QString& mode : generatedModes("topdown"))
            QCOMPARE(partsWithoutEffect(mode), QStringList());
    }

    void anEasyArenaNeedsCover() {
        Recipe recipe = gridRecipe("arena", 1, 1);
        recipe.parts = QStringList{"paths"};
        VERIFY_CONTAINS(errorOf(completed(recipe)), "difficulty 1 needs cover");
    }

    void theRatingFollowsTheMap() {
        Map arena = must(openMap("palm-atoll")).map;
        const Rating covered = rateArena(arena, 0);
        arena.levels.front().layers.back().tiles = TileGrid(arena.levels.front().size);
        QVERIFY(rateArena(arena, 0).score > covered.score + 100);
        QVERIFY(rateArena(arena, 0).leniency < covered.leniency);
        QCOMPARE(rateArena(arena, 0).linearity, 1.0);
        Map defence = must(openMap("crypt-gates")).map;
        const Rating usual = rateDefence(defence, 0);
        defence.properties[wavesProperty] = "20/10/5";
        QVERIFY(rateDefence(defence, 0).score > usual.score + 100);
        QVERIFY(rateDefence(defence, 0).leniency < usual.leniency);
    }

    void everyBuiltInMapCanBeSteered() {
        std::vector maps{must(builtin::starterMap("topdown"))};
        for (const QString& name : builtin::mapNames())
            if (Map map = must(openMap(name)).map; map.game == u"topdown")
                maps.push_back(std::move(map));
        for (const Map& map : maps) {
            QCOMPARE(steeringComplaint(map, 0), "");
            for (const Change change : {Change::Easier, Change::Harder})
                QCOMPARE(map.name + errorOf(varyLevel(map, change, 1, {})), map.name);
        }
    }

    void aLevelOfAnySizeAndTilesetCanBeFilled() {
        for (const char* mode : {"arena", "defence"}) {
            for (const GridSize size : {GridSize{7, 7}, GridSize{60, 7}, GridSize{140, 90}}) {
                Map map{.name = "Bare", .game = "topdown", .mode = mode};
                map.levels.push_back(
                    {.name = "Bare", .size = size, .layers = {{.name = "Own", .tiles = TileGrid(size)}}});
                const TileValue brick = builtinTile(map, "castle", "brick");
                map.levels.front().layers.front().tiles.set({0, 0}, brick);
                const Map filled = must(fillCells(map, CellSet(size).inverted(), {})).map;
                QCOMPARE(countOf(filled.tilesets), 1);
                QVERIFY(walkableCellsOf(filled, 0).count() < walkableCellsOf(map, 0).count());
            }
        }
    }

    void versionsOfAnArenaStaySymmetric() {
        const Map map = must(openMap("cliff-canyon")).map;
        for (const Change change : {Change::Variation, Change::Easier, Change::Harder})
            for (const Version& version : must(varyLevel(map, change, 3, {})).versions)
                QCOMPARE(arenaComplaint(version.map), "");
        QCOMPARE(arenaComplaint(must(fillCells(map, CellSet(map.levels.front().size).inverted(), {})).map), "");
    }

    void aFillKeepsSeparateRegionsApart() {
        Map map = must(openMap("pumpkin-yard")).map;
        Level& level = map.levels.front();
        // This walls off the left edge, with the two gates there.
        forEachCellIn({5, 0, 1, level.size.height},
                      [&](Cell cell) { level.layers.back().tiles.set(cell, map.idOf("graveyard", "wall")); });
        const Cell gate = placesOf(map, "monster-gate").front();
        for (std::uint32_t seed = 1; seed <= 3; ++seed) {
            CellSet cells(level.size);
            cells.add({3, 1, 14, level.size.height - 2});
            const Map filled = must(fillCells(map, cells, {.seed = seed})).map;
            const CellSet walkable = walkableCellsOf(filled, 0);
            const CheapestWays ways(level.size, placesOf(filled, "spawn"),
                                    [&](Cell cell) { return int{walkable.contains(cell)}; });
            QVERIFY(!ways.reaches(gate));
        }
    }
};

FUSEYARD_SUITE(TopdownGenerationTest);
#include "topdown_generation_test.moc"
