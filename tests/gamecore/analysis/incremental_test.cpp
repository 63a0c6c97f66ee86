#include "gamecore/formats/map_file.h"
#include "gamecore/games/platformer/analysis/jump_reach.h"
#include "tests/support/random_levels.h"

using namespace fuseyard;
using namespace fuseyard::test;
using namespace fuseyard::platformer;

/// Compares the searches that follow edits with searches from scratch.
class IncrementalTest : public QObject {
    Q_OBJECT

    static Map levelOfKind(const QString& kind, Random& random) {
        if (kind == "course")
            return randomCourse(random, {60, 24});
        if (kind == "large")
            return randomPlainRace(random, {300, 16});
        if (kind == "large course")
            return randomCourse(random, {110, 40});
        if (kind == "puzzle")
            return randomPuzzles(random, 1, {20, 8});
        return kind == "small" ? randomSmallRace(random) : randomSparseRace(random, {48, 16});
    }

    /// Paints or erases one tile of any kind, in the lower rows where most of the play is.
    static void editOneTile(Random& random, Map& map, int level = 0) {
        constexpr std::array names{"ground",    "ground", "ledge", "slope-up", "spikes",       "lava",
                                   "breakable", "ladder", "water", "ice",      "conveyor-left"};
        const GridSize size = at(map.levels, level).size;
        const Cell cell{random.below(size.width), std::max(random.below(size.height), random.below(size.height))};
        const TileValue tile = map.idOf(map.tilesets.front().tileset->name, at(names, random.below(countOf(names))));
        TileGrid& tiles = std::ranges::find(at(map.levels, level).layers, true, &Layer::solid)->tiles;
        tiles.set(cell, tiles.at(cell) != 0 && random.below(4) != 0 ? 0 : tile);
    }

    static bool isSameNode(const JumpGraph::Node& first, const JumpGraph::Node& second) {
        const LevelState& one = *first.state->level;
        const LevelState& other = *second.state->level;
        return first.key == second.key && first.parent == second.parent && first.move == second.move &&
               first.state->tick == second.state->tick && first.state->hero == second.state->hero &&
               one.solidLayers == other.solidLayers && one.mechanisms == other.mechanisms;
    }

    static int cellsWithOtherWitnesses(const JumpGraph& first, const JumpGraph& second, GridSize size) {
        const auto partsOf = [](const JumpGraph::Witness& witness) {
            return std::tuple(witness.node, witness.move, witness.character, witness.ticks);
        };
        int cells = 0;
        forEachCell(
            size, [&](Cell cell) { cells += int{partsOf(first.witnessOf(cell)) != partsOf(second.witnessOf(cell))}; });
        return cells;
    }

    static int cellsShadedOtherwise(const Reach& first, const Reach& second, GridSize size) {
        int cells = 0;
        forEachCell(size, [&](Cell cell) {
            cells += int{first.shadeOf(cell) != second.shadeOf(cell) ||
                         first.unlocksBefore(cell) != second.unlocksBefore(cell)};
        });
        return cells;
    }

private slots:
    void aSearchWithTheCacheEqualsOneFromScratch_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("levels");
        QTest::newRow("courses") << "course" << 6;
        QTest::newRow("large levels") << "large" << 3;
        QTest::newRow("large courses") << "large course" << 2;
        QTest::newRow("puzzles") << "puzzle" << 6;
        QTest::newRow("every part") << "small" << 40;
        QTest::newRow("unusual settings") << "sparse" << 12;
    }
    void aSearchWithTheCacheEqualsOneFromScratch() {
        QFETCH(QString, kind);
        QFETCH(int, levels);
        for (int seed = 1; seed <= levels; ++seed) {
            Random random{static_cast<std::uint32_t>(seed)};
            Map map = levelOfKind(kind, random);
            MoveCache cache;
            for (int edit = 0; edit < 8; ++edit) {
                const ContentPtr content = must(buildContent(map, {.peaceful = true}));
                const World world = soloWorld(*content, 1);
                ReachSearch::Options options{.characters = everyCharacter(*content)};
                if (edit != 2)
                    options.exactMoves.emplace();
                const ReachSearch cached(content, world, options, {}, &cache);
                const ReachSearch fresh(content, world, options);
                const QByteArray where = "seed " + QByteArray::number(seed) + ", edit " + QByteArray::number(edit);
                QVERIFY2(std::ranges::equal(cached.graph().nodes(), fresh.graph().nodes(), isSameNode), where);
                QVERIFY2(cached.graph().work() == fresh.graph().work(), where);
                QVERIFY2(cached.graph().edges().size() == fresh.graph().edges().size(), where);
                QVERIFY2(cached.graph().touches().size() == fresh.graph().touches().size(), where);
                QVERIFY2(cellsWithOtherWitnesses(cached.graph(), fresh.graph(), map.levels[0].size) == 0, where);
                editOneTile(random, map);
            }
        }
    }

    /// The cache gives back the memory of its old moves several times on the way.
    void aLongSeriesOfEditsLeavesTheCacheRight() {
        Random random;
        Map map = randomCourse(random, {40, 12});
        MoveCache cache;
        for (int edit = 0; edit < 60; ++edit) {
            const ContentPtr content = must(buildContent(map, {.peaceful = true}));
            const World world = soloWorld(*content, 1);
            ReachSearch::Options options{.characters = everyCharacter(*content)};
            options.exactMoves.emplace();
            const ReachSearch cached(content, world, options, {}, &cache);
            const ReachSearch fresh(content, world, options);
            QVERIFY(std::ranges::equal(cached.graph().nodes(), fresh.graph().nodes(), isSameNode));
            QCOMPARE(cellsWithOtherWitnesses(cached.graph(), fresh.graph(), map.levels[0].size), 0);
            editOneTile(random, map);
        }
    }

    void theShadingAfterEditsIsThatOfAWholeCheck() {
        int compared = 0;
        int changed = 0;
        for (int seed = 1; seed <= 12; ++seed) {
            Random random{static_cast<std::uint32_t>(seed)};
            Map map = randomCourse(random, {30, 12});
            const auto checked = validateMap(map).reach.at(0);
            std::unique_ptr<Reach::Cache> cache;
            for (int edit = 0; edit < 5; ++edit) {
                editOneTile(random, map);
                const auto quick = checked->afterTileEdit(map, cache, {});
                const auto whole = std::dynamic_pointer_cast<const JumpReach>(validateMap(map).reach.at(0));
                QVERIFY(quick);
                // Only a whole check looks for new routes tick by tick.
                if (!whole || !whole->search().graph().exactMoves().empty() ||
                    !dynamic_cast<const JumpReach&>(*checked).search().graph().exactMoves().empty())
                    continue;
                QCOMPARE(cellsShadedOtherwise(*quick, *whole, map.levels[0].size), 0);
                ++compared;
                changed += int{cellsShadedOtherwise(*quick, *checked, map.levels[0].size) > 0};
            }
        }
        QVERIFY(compared >= 30);
        QVERIFY(changed >= 20);
    }

    void aLaterLevelOfAnAdventureKeepsWhatThePlayerBroughtAlong() {
        Map map =
            platformerCampaign({{"......", "P.y..F", "######"}, {"...#....", "...#....", "P..L...F", "########"}});
        map.mode = "adventure";
        const auto checked = validateMap(map).reach.at(1);
        QCOMPARE(checked->shadeOf({6, 2}), Reach::Shade::Reached);
        std::unique_ptr<Reach::Cache> cache;
        for (const int y : {0, 1, 2})
            map.levels[1].layers[0].tiles.set({6, y}, map.idOf("meadow", "ground"));
        const auto quick = checked->afterTileEdit(map, cache, {});
        QCOMPARE(quick->shadeOf({5, 2}), Reach::Shade::Reached);
        QCOMPARE(quick->shadeOf({7, 2}), Reach::Shade::None);
        QCOMPARE(cellsShadedOtherwise(*quick, *validateMap(map).reach.at(1), map.levels[1].size), 0);
    }

    void otherEditsAreLeftToTheWholeCheck() {
        const Map map = platformerMap({"......", "P....F", "######"});
        const auto checked = validateMap(map).reach.at(0);
        std::unique_ptr<Reach::Cache> cache;
        Map moved = map;
        objectOf(moved, "goal").x -= 32;
        QVERIFY(!checked->afterTileEdit(moved, cache, {}));
        Map tuned = map;
        tuned.settings["platformer.jump-speed"] = "5";
        QVERIFY(!checked->afterTileEdit(tuned, cache, {}));
        Map resized = map;
        resized.resizeLevel(0, {8, 3}, {});
        QVERIFY(!checked->afterTileEdit(resized, cache, {}));
    }

    void aCacheOfOtherSettingsIsNotUsed() {
        Map map = platformerMap({".......", ".......", ".......", "P..#..F", "#######"});
        std::unique_ptr<Reach::Cache> cache;
        QVERIFY(validateMap(map).reach.at(0)->afterTileEdit(map, cache, {}));
        map.settings["platformer.jump-speed"] = "3";
        disarmSpecials(map);
        const auto checked = validateMap(map).reach.at(0);
        QCOMPARE(checked->afterTileEdit(map, cache, {})->shadeOf({5, 3}), Reach::Shade::None);
    }
};

FUSEYARD_SUITE(IncrementalTest);
#include "incremental_test.moc"
