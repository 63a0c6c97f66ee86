#include "gamecore/autotile/terrains.h"
#include "gamecore/autotile/wang_brush.h"
#include "gamecore/base/random.h"
#include "gamecore/formats/native/native.h"
#include "tests/support/formats.h"
#include "tests/support/wang_checks.h"

using namespace fuseyard;
using namespace fuseyard::test;

/// Painting with Wang sets, and reading them from Tiled.
class WangTest : public QObject {
    Q_OBJECT

    Folder m_folder;

    /// Adds each tile that has `inner` at some of the places in `used`, and `outer` at the others.
    static void addTiles(WangSet& set, unsigned used, int inner, int outer,
                         const std::function<bool(unsigned)>& exists = {}) {
        for (unsigned mask = 0; mask < 256; ++mask) {
            WangTile tile{countOf(set.tiles)};
            for (int side = 0; side < 8; ++side)
                if ((used >> side & 1) != 0)
                    tile.setTerrain(side, (mask >> side & 1) != 0 ? inner : outer);
            if ((mask & ~used) == 0 && tile.terrains != 0 && (!exists || exists(mask)))
                set.tiles.push_back(tile);
        }
    }
    static constexpr unsigned corners = 0xaa;
    static constexpr unsigned sides = 0x55;

    static std::vector<Cell> block(Cell corner, GridSize size) {
        std::vector<Cell> cells;
        forEachCell(size, [&](Cell cell) { cells.push_back(corner + cell); });
        return cells;
    }

    static QString terrainsAt(const WangSet& set, const TileGrid& grid, Cell cell) {
        const WangTile tile = WangTiles(set, 1).terrainsOf(grid.at(cell)).value_or(WangTile());
        QString digits;
        for (int side = 0; side < 8; ++side)
            digits += QString::number(tile.terrainAt(side));
        return digits;
    }

    OpenedMap openWith(const QByteArray& inside) const {
        return must(openMap(m_folder.write(
            "map.tmx", R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">)"
                       R"(<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="4" columns="2">)" +
                           inside + "</tileset></map>")));
    }

private slots:
    void terrainsWithoutACommonBorderGetOneThroughAThird() {
        WangSet set{.terrains = {"sand", "brick", "grass"}};
        addTiles(set, corners, 2, 1);
        addTiles(set, corners, 3, 1);
        TileGrid grid({16, 16});
        paintWangTerrain(set, 1, 1, grid, block({}, grid.size()), 0);
        Random random{4};
        for (int stroke = 0; stroke < 200; ++stroke) {
            const int terrain = 1 + random.below(3);
            const Cell corner{random.below(14), random.below(14)};
            paintWangTerrain(set, 1, terrain, grid, block(corner, {1 + random.below(3), 1 + random.below(3)}),
                             random.next());
            QCOMPARE(terrainsAt(set, grid, corner), QString("0%1").arg(terrain).repeated(4));
            QCOMPARE(seamsIn(set, 1, grid), 0);
        }
    }

    void aTerrainOnNothingGrowsAndLosesItsBorder() {
        Map map{.name = {}, .game = {}, .tilesets = {{}}};
        WangSet& set = map.tilesets[0].tileset.edit().wangSets.emplace_back(WangSet{.terrains = {"moss"}});
        addTiles(set, corners, 1, 0);
        TileGrid grid({7, 7});
        paintWangTerrain(set, 1, 1, grid, block({2, 2}, {3, 3}), 0);
        QCOMPARE(terrainsAt(set, grid, {1, 1}), "00010000");
        QCOMPARE(grid.at({0, 0}), 0U);
        for (const Cell cell : block({2, 2}, {3, 3})) {
            grid.set(cell, 0);
            borderErasedCells(map, grid, std::array{cell}, 0);
            QCOMPARE(seamsIn(set, 1, grid, true), 0);
        }
        QVERIFY(grid == TileGrid({7, 7}));
    }

    void aRoadJoinsOnlyTheCellsThatWerePainted() {
        WangSet set{.type = WangType::Edge, .terrains = {"road"}};
        addTiles(set, sides, 1, 0);
        TileGrid grid({5, 4});
        for (const Cell cell : {Cell{1, 0}, {2, 0}, {3, 0}, {3, 1}, {3, 2}})
            paintWangTerrain(set, 1, 1, grid, std::array{cell}, 0);
        QCOMPARE(terrainsAt(set, grid, {1, 0}), "00100000");
        QCOMPARE(terrainsAt(set, grid, {2, 0}), "00100010");
        QCOMPARE(terrainsAt(set, grid, {3, 0}), "00001010");
        QCOMPARE(terrainsAt(set, grid, {3, 2}), "10000000");
        QCOMPARE(seamsIn(set, 1, grid, true), 0);
    }

    void mixedSetsOfBothKindsLeaveNoSeam() {
        const auto isBlob = [](unsigned mask) {
            const auto bits = static_cast<std::uint8_t>(mask);
            return (bits & corners & ~(std::rotl(bits, 1) & std::rotr(bits, 1))) == 0;
        };
        for (const bool blob : {true, false}) {
            WangSet set{.type = WangType::Mixed, .terrains = {"water", "land"}};
            addTiles(set, 0xff, 2, 1, [&](unsigned mask) { return !blob || isBlob(mask); });
            TileGrid grid({12, 12});
            paintWangTerrain(set, 1, 1, grid, block({}, grid.size()), 0);
            Random random{8};
            for (int stroke = 0; stroke < 60; ++stroke) {
                const Cell corner{random.below(10), random.below(10)};
                const int terrain = 1 + random.below(2);
                paintWangTerrain(set, 1, terrain, grid, block(corner, {3, 3}), random.next());
                QCOMPARE(terrainsAt(set, grid, corner + Cell{1, 1}), QString::number(terrain).repeated(8));
                QCOMPARE(seamsIn(set, 1, grid), 0);
            }
        }
    }

    void turnedTilesStandInForThoseThatAreMissing() {
        WangSet set{.rotate = true, .terrains = {"a", "b"}};
        addTiles(set, corners, 2, 1,
                 [](unsigned mask) { return QList{0x00U, 0x02U, 0x0aU, 0x22U, 0x2aU, 0xaaU}.contains(mask); });
        TileGrid grid({5, 5});
        paintWangTerrain(set, 1, 1, grid, block({}, grid.size()), 0);
        paintWangTerrain(set, 1, 2, grid, block({2, 2}, {1, 1}), 0);
        QCOMPARE(seamsIn(set, 1, grid), 0);
        // The tile with its terrain at the top right, turned a quarter clockwise.
        QCOMPARE(grid.at({1, 1}), 2 | tile::flippedDiagonally | tile::flippedHorizontally);
        QCOMPARE(grid.at({1, 3}), 2U);
    }

    void tilesAreChosenByTheirProbabilities() {
        constexpr std::uint64_t full = 0x0100010001000100;
        const WangSet set{.terrains = {"a"}, .tiles = {{0, full, 0}, {1, full, 9}, {2, full, 1}}};
        TileGrid grid({50, 50});
        paintWangTerrain(set, 1, 1, grid, block({}, grid.size()), 0);
        std::map<TileValue, int> counts;
        forEachCell(grid.size(), [&](Cell cell) { ++counts[grid.at(cell)]; });
        QCOMPARE(counts[1], 0);
        QVERIFY(std::abs(counts[3] - 250) < 50);
    }

    void allThreeOfTiledsFormsAreReadAndKept() {
        const QByteArrayList forms{
            R"(<tile id="1" probability="0.5"/><wangsets><wangset name="Terrains" type="corner"><wangcolor name="a"/><wangcolor name="b"/>)"
            R"(<wangtile tileid="1" wangid="0,1,0,2,0,0,0,1"/></wangset></wangsets>)",
            R"(<tile id="1" probability="0.5"/><wangsets><wangset name="Terrains"><wangcornercolor name="a"/><wangcornercolor name="b"/>)"
            R"(<wangtile tileid="1" wangid="0x10002010"/></wangset></wangsets>)",
            R"(<terraintypes><terrain name="a"/><terrain name="b"/></terraintypes><tile id="1" terrain="0,0,,1" probability="0.5"/>)"};
        const std::vector<WangSet> expected{
            {.name = "Terrains", .terrains = {"a", "b"}, .tiles = {{1, 0x0100000002000100, 0.5}}}};
        for (const QByteArray& form : forms) {
            const Map map = openWith(form).map;
            QVERIFY2(map.tilesets[0].tileset->wangSets == expected, form.constData());
            QCOMPARE(terrainsOf(*map.tilesets[0].tileset).size(), 2U);
            for (const Format format : {Format::Native, Format::Packed, Format::Tmx, Format::Tmj})
                QVERIFY(throughFile(map, format, m_folder.filePath("again")).tilesets[0].tileset->wangSets == expected);
            QVERIFY(packForPlay(map).startsWith("format: 1"));
        }
    }

    void aDamagedSetIsOnlyAWarning() {
        const OpenedMap opened = openWith(
            R"(<wangsets><wangset name="Odd"><wangtile tileid="1" wangid="0,5,0,0,0,0,0,0"/></wangset></wangsets>)");
        VERIFY_CONTAINS(opened.warnings.at(0).cause,
                        "\"Odd\" is kept, but cannot be painted with: the set has no terrain 5");
    }
};

FUSEYARD_SUITE(WangTest);
#include "wang_test.moc"
