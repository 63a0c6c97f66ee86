#include "gamecore/generation/generate.h"
#include "gamecore/generation/map_builder.h"
#include "gamecore/generation/steering.h"
#include "tests/support/formats.h"
#include "tests/support/obstacle_levels.h"
#include "tests/support/verdicts.h"

using namespace fuseyard;
using namespace fuseyard::generation;
using namespace fuseyard::test;

/// Tests filling, locking and varying parts of a designer's own platformer levels.
class SteeringTest : public QObject {
    Q_OBJECT

    static Map builtinMap(const QString& name) { return must(openMap(name)).map; }

    static CellSet cellsOf(const Map& map, const QRect& rectangle) {
        CellSet cells(map.levels[0].size);
        cells.add(rectangle);
        return cells;
    }

    /// Returns the tiles and objects of the first level on some cells, whichever layers it has.
    static std::multiset<QString> contentOf(const Map& map, const CellSet& cells) {
        std::multiset<QString> content;
        for (const Layer& layer : map.levels[0].layers)
            layer.tiles.forEachDifference(TileGrid(cells.size()), [&](Cell cell) {
                if (cells.contains(cell))
                    content.insert(QString("%1 %2 %3 ").arg(cell.x).arg(cell.y).arg(layer.tiles.at(cell)) + layer.name);
            });
        const std::vector<Prefab> prefabs = must(buildContent(map))->prefabs;
        for (const Object& object : *map.levels[0].objects)
            if (cells.contains(cellOfObject(map, prefabs, object)))
                content.insert(QString("%1 %2 ").arg(object.x).arg(object.y) + object.id + object.prefab);
        return content;
    }

private slots:
    void aFillChangesOnlyItsCellsAndKeepsTheLevelWinnable() {
        const Map map = builtinMap("hilltop-dash");
        Dice dice(1);
        for (std::uint32_t seed = 0; seed < 6; ++seed) {
            const int left = dice.between(0, 130);
            const int top = dice.between(0, 5);
            const CellSet cells = cellsOf(map, QRect(left, top, dice.between(30, 70), 22));
            const Version filled = must(fillCells(map, cells, {.seed = seed}));
            QVERIFY(contentOf(filled.map, cells.inverted()) == contentOf(map, cells.inverted()));
            QVERIFY(contentOf(filled.map, cells) != contentOf(map, cells));
            QCOMPARE(codesOf(validateMap(filled.map)), QStringList());
            QVERIFY(solverWins(filled.map, {}));
        }
    }

    void aFillBridgesAGapThatCouldNotBeCrossed() {
        const Map map = raceOverAGap(40);
        QVERIFY(!solverWins(map, {}));
        const GridSize size = map.levels[0].size;
        const Version filled =
            must(fillCells(map, cellsOf(map, QRect(0, 0, size.width, size.height)), {.difficulty = 2}));
        QVERIFY(!filled.isStillUnsolved);
        QVERIFY(solverWins(filled.map, {}));
    }

    void aFillClimbsAnEmptyTower() {
        const std::string air(24, '.');
        const std::string top = ".F" + air.substr(2);
        const std::string balcony = "########" + air.substr(8);
        const std::string bottom = ".P" + air.substr(2);
        Drawing rows{air, air, air, air, top, balcony};
        rows.insert(rows.end(), 24, air);
        rows.push_back(bottom);
        const Map map = raceOf(rows);
        QVERIFY(!solverWins(map, {}));
        const CellSet all = CellSet(map.levels[0].size).inverted();
        for (std::uint32_t seed = 0; seed < 4; ++seed)
            QVERIFY(!must(fillCells(map, all, {.seed = seed})).isStillUnsolved);
    }

    void aFillFollowsTheMapsOwnPhysics() {
        Map map = raceOverAGap(60);
        map.settings["platformer.air-speed"] = "4";
        map.settings["platformer.run-speed"] = "4";
        const CellSet all = CellSet(map.levels[0].size).inverted();
        const Version filled = must(fillCells(map, all, {.difficulty = 4, .parts = QStringList{"spikes"}}));
        QVERIFY(!filled.isStillUnsolved);
        QVERIFY(filled.rating.difficulty() >= 3);
    }

    void rollingTheRestKeepsLockedCellsAndWhatTheLevelNeeds() {
        const Map map =
            must(generateMap({.game = "platformer", .mode = "adventure", .difficulty = 1, .levels = 1})).map;
        const CellSet locked = cellsOf(map, QRect(150, 0, 30, 32));
        const Version rolled = must(fillCells(map, CellSet(locked.size()).inverted(), {.locked = locked}));
        QVERIFY(contentOf(rolled.map, locked) == contentOf(map, locked));
        for (const Object& object : *map.levels[0].objects)
            if (QStringList{"spawn", "goal", "key", "lock", "switch", "gate"}.contains(object.prefab))
                QVERIFY(std::ranges::count(*rolled.map.levels[0].objects, object) == 1);
        QVERIFY(solverWins(rolled.map, {}));
    }

    void easierAndHarderVersionsAreMeasurablySo() {
        for (const char* name : {"hilltop-dash", "sunny-meadow"})
            for (const Change change : {Change::Easier, Change::Harder}) {
                const Versions found = must(varyLevel(builtinMap(name), change, 2, {}));
                QCOMPARE(found.versions.size(), 2U);
                for (const Version& version : found.versions) {
                    const ValidationReport report = validateMap(version.map);
                    const int score = generatorFor(version.map)->rate(version.map, report, 0).score;
                    QCOMPARE(codesOf(report), QStringList());
                    QVERIFY(change == Change::Easier ? score < found.original.score : score > found.original.score);
                }
            }
    }

    void aVariationOfAMirroredArenaIsMirrored() {
        const Map map = must(varyLevel(builtinMap("two-towers"), Change::Variation, 1, {})).versions[0].map;
        const Level& level = map.levels[0];
        const TileGrid& ground = findNamed(level.layers, "Ground")->tiles;
        forEachCell(level.size, [&](Cell cell) {
            QCOMPARE(ground.at(cell) != 0, ground.at({level.size.width - 1 - cell.x, cell.y}) != 0);
        });
    }

    void noFlowerIsLeftInTheAir() {
        const Map map = builtinMap("sunny-meadow");
        const Map rolled = must(fillCells(map, CellSet(map.levels[0].size).inverted(), {})).map;
        const Level& level = rolled.levels[0];
        const TileGrid& ground = findNamed(level.layers, "Ground")->tiles;
        findNamed(level.layers, "Decoration")->tiles.forEachDifference(TileGrid(level.size), [&](Cell cell) {
            QVERIFY2(ground.at(cell + Cell{0, 1}) != 0, qPrintable(QString("%1, %2").arg(cell.x).arg(cell.y)));
        });
    }

    void aLockedLayerStays() {
        Map map = builtinMap("hilltop-dash");
        map.levels[0].layers[0].locked = true;
        const CellSet cells = cellsOf(map, QRect(80, 0, 64, 22));
        const Level filled = must(fillCells(map, cells, {})).map.levels[0];
        QVERIFY(*findNamed(filled.layers, "Scenery") == map.levels[0].layers[0]);

        findNamed(map.levels[0].layers, "Ground")->locked = true;
        QVERIFY(fillCells(map, cells, {}).error().cause.contains("layers of the level are locked"));
    }

    void anAreaWithoutRoomIsRefusedWithTheReason() {
        const Map map = builtinMap("hilltop-dash");
        const CellSet spawns = cellsOf(map, QRect(0, 0, 10, 22));
        QVERIFY(fillCells(map, spawns, {}).error().cause.contains("too little room"));
        QVERIFY(fillCells(map, spawns, {.locked = spawns}).error().cause.contains("locked"));
    }
};

FUSEYARD_SUITE(SteeringTest);
#include "steering_test.moc"
