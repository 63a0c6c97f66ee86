#include "gamecore/analysis/bot_matches.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/games/bombeirb/formats/bombeirb_format.h"
#include "gamecore/games/bombeirb/generation/campaign_level.h"
#include "gamecore/games/bombeirb/generation/push_puzzle.h"
#include "gamecore/generation/cell_objects.h"
#include "tests/support/formats.h"
#include "tests/support/generated_grids.h"

using namespace fuseyard;
using namespace fuseyard::bombeirb;
using namespace fuseyard::generation;
using namespace fuseyard::test;

namespace {

std::vector<Cell> cellsOf(const BoardSketch& board, Kind kind) {
    return board.cellsWhere([&](Cell cell) { return board.at(cell).kind == kind; });
}

/// Tries every order of opening a campaign's doors. It requires that each level is one region, so that a player who
/// enters it can collect its keys.
QString keyOrderComplaint(const Map& map) {
    std::vector<BoardSketch> boards;
    for (int level = 0; level < countOf(map.levels); ++level) {
        const BoardSketch& board = boards.emplace_back(readBoard(map, level));
        if (regionsOf(board.size(), [&](Cell cell) { return isCrossable(board.at(cell)); }).size() != 1)
            return "a level falls into parts";
    }
    using State = std::pair<std::set<int>, int>; // The levels that were entered, and the keys that were spent.
    std::vector<State> states{{{0}, 0}};
    while (!states.empty()) {
        const auto [entered, spent] = states.back();
        states.pop_back();
        int keys = -spent;
        bool canGoOn = false;
        for (const int level : entered) {
            keys += countOf(cellsOf(at(boards, level), Kind::Key));
            canGoOn |= !cellsOf(at(boards, level), Kind::Princess).empty();
        }
        for (const int level : entered) {
            for (const Cell cell : cellsOf(at(boards, level), Kind::Door)) {
                const CellType door = at(boards, level).at(cell);
                if (entered.contains(door.target) || (!door.open && keys == 0))
                    continue;
                states.emplace_back(entered, spent + int{!door.open}).first.insert(door.target);
                canGoOn = true;
            }
        }
        if (!canGoOn)
            return "an order of spending the keys is a dead end";
    }
    return {};
}

/// Searches all ways to push the boxes, without bombs. Returns the fewest pushes that lead to `goal`, or -1.
int fewestPushes(const BoardSketch& start, Cell from, Cell goal) {
    std::deque<std::tuple<BoardSketch, Cell, int>> states{{start, from, 0}};
    std::set<std::vector<std::size_t>> seen;
    for (; !states.empty(); states.pop_front()) {
        const auto& [board, player, pushes] = states.front();
        const BoardSketch& now = board;
        const CheapestWays ways(now.size(), std::array{player}, [&](Cell cell) { return int{now.isOpenFloor(cell)}; });
        if (ways.reaches(goal))
            return pushes;
        const std::vector<Cell> area = now.cellsWhere([&](Cell cell) { return ways.reaches(cell); });
        std::vector key{now.size().indexOf(area.front())};
        for (const Cell box : cellsOf(now, Kind::Box))
            key.push_back(now.size().indexOf(box));
        if (!seen.insert(key).second)
            continue;
        for (const Cell box : cellsOf(now, Kind::Box)) {
            for (const Direction direction : allDirections) {
                const Cell step = offsetOf(direction);
                if (!ways.reaches(box - step) || !now.isOpenFloor(box + step) || box + step == goal)
                    continue;
                BoardSketch next = now;
                next.set(box, {});
                next.set(box + step, {Kind::Box});
                states.emplace_back(next, box, pushes + 1);
            }
        }
    }
    return -1;
}

/// Whether two boxes stand in a row in a gap of a wall, where neither can be pushed.
bool needsBombs(const BoardSketch& board) {
    return std::ranges::any_of(cellsOf(board, Kind::Box), [&](Cell box) {
        return std::ranges::any_of(allDirections, [&](Direction direction) {
            const Cell step = offsetOf(direction);
            const Cell aside{step.y, step.x};
            const auto isFree = [&](Cell cell) { return cell != box && isCrossable(board.at(cell)); };
            return board.at(box + step).kind == Kind::Box && !isFree(box + aside) && !isFree(box - aside) &&
                   regionsOf(board.size(), isFree).size() > 1;
        });
    });
}

/// Whether a reflection or a turn leaves all cells as they are, with their loot.
bool isSymmetric(const BoardSketch& board, Symmetry symmetry) {
    return board
        .cellsWhere([&](Cell cell) {
            const auto differs = [&](Cell image) { return board.at(image) != board.at(cell); };
            return std::ranges::any_of(imagesOf(cell, board.size(), symmetry), differs);
        })
        .empty();
}

QString versusComplaint(const Map& map) {
    const bool hasTeams = map.mode == u"team-versus";
    const BoardSketch board = readBoard(map, 0);
    const Symmetry symmetry = hasTeams ? Symmetry::HalfTurn : Symmetry::Quarters;
    if (!isSymmetric(board, symmetry))
        return "it is not symmetric";
    const std::vector<CellObject> spawns = cellObjectsOf(map, 0);
    if (countOf(spawns) != map.settings.at("match.capacity").toInt() || (!hasTeams && spawns.size() != 4))
        return "the spawn points do not match the seats";
    for (const CellObject& spawn : spawns) {
        for (const Cell image : imagesOf(spawn.cell, board.size(), symmetry)) {
            const auto rival = std::ranges::find(spawns, image, &CellObject::cell);
            if (rival == spawns.end() || (hasTeams && image != spawn.cell && rival->prefab == spawn.prefab))
                return "a spawn point has no counterpart";
        }
        const CheapestWays ways(board.size(), std::array{spawn.cell},
                                [&](Cell cell) { return int{board.isOpenFloor(cell)}; });
        if (board.cellsWhere([&](Cell cell) { return ways.costTo(cell) == 2; }).empty())
            return "a player cannot hide from the first bomb";
    }
    return {};
}

} // namespace

class BombeirbGenerationTest : public QObject {
    Q_OBJECT

private slots:
    void aSeedGivesTheSameBytesEverywhere() {
        QStringList digests;
        for (const QString& mode : generatedModes("bombeirb"))
            digests << mode + ' ' + digestOfFile(generatedMap(gridRecipe(mode, 7, 3)));
        QCOMPARE(digests.join(", "),
                 "campaign 043089cd6fd7347b, versus 2483f61b556688ac, team-versus 98dbd54e122f51a7");
    }

    void noOrderOfSpendingKeysIsADeadEnd() {
        QCOMPARE(firstComplaint("campaign", 1, keyOrderComplaint), "");
        for (int levels = 1; levels < 8; ++levels) {
            Recipe recipe = gridRecipe("campaign", 3, 2);
            recipe.levels = levels;
            const Map map = generatedMap(recipe);
            QCOMPARE(countOf(map.levels), levels);
            QCOMPARE(keyOrderComplaint(map), "");
        }
    }

    void theSearchOverKeyOrdersFindsAMissingKey() {
        Map map = generatedMap(gridRecipe("campaign", 1, 1));
        for (int level = 0; level < countOf(map.levels); ++level)
            for (const Cell key : cellsOf(readBoard(map, level), Kind::Key))
                at(map.levels, level).layers.front().tiles.set(key, 0);
        VERIFY_CONTAINS(keyOrderComplaint(map), "dead end");
    }

    void aCampaignTeachesPushingAndThenBombingAndGrowsHarder() {
        for (std::uint32_t seed = 1; seed <= 6; ++seed) {
            const Map map = generatedMap(gridRecipe("campaign", seed, 3));
            const BoardSketch first = readBoard(map, 0);
            const Cell start = cellObjectsOf(map, 0).front().cell;
            for (const Direction direction : allDirections)
                QVERIFY(!first.isOpenFloor(start + offsetOf(direction)));
            QVERIFY(!needsBombs(first));
            QVERIFY(needsBombs(readBoard(map, 1)));
            const Generator& generator = *findGenerator("campaign");
            QVERIFY(generator.rate(map, {}, 7).score > generator.rate(map, {}, 0).score + 100);
        }
    }

    void everyLevelAfterTheLessonsHasAPuzzle() {
        for (std::uint32_t seed = 1; seed <= 5; ++seed) {
            const Recipe recipe = must(completed(gridRecipe("campaign", seed, 3)));
            Dice dice(seed);
            const std::vector<PlannedLevel> plan = planCampaign(recipe, dice);
            for (int level = 0; level < countOf(plan); ++level) {
                const std::optional<ProposedLevel> proposed = proposeCampaignLevel(plan, {level, 300}, recipe, dice);
                QCOMPARE(proposed && proposed->puzzles > 0, level >= puzzleStage);
            }
        }
    }

    void aPushPuzzleTakesItsPushes() {
        constexpr int wanted = 5;
        constexpr Cell entry{0, 2};
        constexpr Cell exit{6, 2};
        int exact = 0;
        for (std::uint32_t seed = 1; seed <= 20; ++seed) {
            BoardSketch board({7, 5}, {Kind::Stone});
            Dice dice(seed);
            QVERIFY(drawPushPuzzle(board, rectOf(board.size()), entry, exit, wanted, dice));
            const int pushes = fewestPushes(board, entry, exit);
            QVERIFY(pushes >= 2);
            exact += int{pushes == wanted};
        }
        QVERIFY2(exact >= 15, qPrintable(QString::number(exact)));
    }

    void aCampaignIsWonAgainFromBombeirbFiles() {
        const Map map = generatedMap(gridRecipe("campaign", 5, 4));
        const Folder folder;
        const QString path = folder.filePath("campaign");
        QCOMPARE(exportTo(map, {fileFormat, path}).trimmed(),
                 "the names of the map, its levels and its layers are left out");
        const Map reopened = must(openMap(path)).map;
        QCOMPARE(reopened.levels.size(), map.levels.size());
        for (int level = 0; level < countOf(map.levels); ++level)
            QVERIFY(at(reopened.levels, level).layers.front().tiles == at(map.levels, level).layers.front().tiles);
        QCOMPARE(cellObjectsOf(reopened, 0).front().cell, cellObjectsOf(map, 0).front().cell);
        QVERIFY(validateMap(reopened).problems.empty());
        QVERIFY(solverWins(reopened, {}));
    }

    void arenasAreFairBySymmetry() {
        QCOMPARE(firstComplaint("versus", 3, versusComplaint), "");
        QCOMPARE(firstComplaint("team-versus", 3, versusComplaint), "");
    }

    void botsFinishTheirMatches() {
        for (const char* mode : {"versus", "team-versus"}) {
            const Map map = generatedMap(gridRecipe(mode, 1, 3));
            const ContentPtr content = must(buildContent(map, {.settings = {{"match.rounds", "1"}}}));
            QCOMPARE(runBotMatches(content, {.matches = 2}).undecided, 0);
        }
    }

    void everyPartHasAnEffect() {
        for (const QString& mode : generatedModes("bombeirb"))
            QCOMPARE(partsWithoutEffect(mode), QStringList());
    }

    void aCampaignWithoutPartsHasOnlyWallsAndOpenDoors() {
        Recipe recipe = gridRecipe("campaign", 1, 1);
        recipe.parts = QStringList();
        const Map map = generatedMap(recipe);
        for (int level = 0; level < countOf(map.levels); ++level) {
            const BoardSketch board = readBoard(map, level);
            for (const Kind kind : {Kind::Box, Kind::Key, Kind::Bonus, Kind::Monster})
                QVERIFY(cellsOf(board, kind).empty());
        }
    }

    void conflictsAreNamed() {
        const auto conflictOf = [](const char* mode, int difficulty, const QStringList& parts) {
            Recipe recipe = gridRecipe(mode, 1, difficulty);
            recipe.parts = parts;
            return errorOf(completed(recipe));
        };
        VERIFY_CONTAINS(conflictOf("campaign", 3, {"boxes"}), "difficulty 3 needs monsters");
        VERIFY_CONTAINS(conflictOf("campaign", 1, {"surprises"}), "surprises come out of boxes");
        VERIFY_CONTAINS(conflictOf("versus", 5, {"boxes"}), "needs the firepower of bonuses");
        VERIFY_CONTAINS(conflictOf("versus", 1, {"powers"}), "powers come out of boxes");
    }

    void theRatingFollowsTheMap() {
        Map quest = must(openMap("princess-quest")).map;
        const Generator& generator = *findGenerator("campaign");
        QCOMPARE(generator.rate(quest, {}, 0).difficulty(), easiest);
        const int hunted = generator.rate(quest, {}, 7).score;
        QVERIFY(hunted > generator.rate(quest, {}, 5).score);
        quest.levels.back().settings.clear();
        QVERIFY(generator.rate(quest, {}, 7).score < hunted);
    }

    void everyBuiltInMapCanBeSteered() {
        QStringList complaints;
        for (const QString& name : builtin::mapNames()) {
            const Map map = must(openMap(name)).map;
            for (int level = 0; map.game == u"bombeirb" && level < countOf(map.levels); ++level)
                complaints << steeringComplaint(map, level);
        }
        complaints << steeringComplaint(must(builtin::starterMap("bombeirb")), 0);
        complaints.removeAll(QString());
        QVERIFY2(complaints.isEmpty(), qPrintable(complaints.join('\n')));
    }

    void aLevelOfAnySizeAndDialectCanBeFilled() {
        const QStringList dialects = dialectNames();
        constexpr std::array sizes{GridSize{1, 1}, GridSize{2, 30}, GridSize{6, 4}, GridSize{12, 12}, GridSize{60, 40}};
        for (const char* mode : {"campaign", "versus"}) {
            for (int index = 0; index < dialects.size(); ++index) {
                const GridSize size = at(sizes, index % countOf(sizes));
                Map map{
                    .name = "Bare", .game = "bombeirb", .mode = mode, .gameOptions = {{dialectKey, dialects[index]}}};
                map.levels.push_back(
                    {.name = "Bare", .size = size, .layers = {{.name = "Own", .tiles = TileGrid(size)}}});
                const Result<Version> filled = fillCells(map, CellSet(size).inverted(), {.difficulty = 3});
                if (size.width < 6 && !filled)
                    VERIFY_CONTAINS(errorOf(filled), "nothing was found that fits");
                else
                    QVERIFY(cellsOf(readBoard(must(filled).map, 0), Kind::Unknown).empty());
            }
        }
    }

    void versionsOfAnArenaStaySymmetric() {
        const Map map = must(openMap("pillar-hall")).map;
        for (const Change change : {Change::Variation, Change::Easier, Change::Harder})
            for (const Version& version : must(varyLevel(map, change, 3, {})).versions)
                QCOMPARE(versusComplaint(version.map), "");
        // The images of locked cells stay too.
        Steering steering{.locked = CellSet(map.levels.front().size)};
        steering.locked.add({2, 2, 3, 3});
        QCOMPARE(versusComplaint(must(fillCells(map, CellSet(steering.locked.size()).inverted(), steering)).map), "");
    }

    void aCampaignLevelHasEasierAndHarderVersions() {
        const Map quest = must(openMap("princess-quest")).map;
        for (const Change change : {Change::Easier, Change::Harder}) {
            const Versions found = must(varyLevel(quest, change, 2, {.level = 5}));
            for (const Version& version : found.versions) {
                QCOMPARE(version.rating.score > found.original.score, change == Change::Harder);
                QCOMPARE(cellsOf(readBoard(version.map, 5), Kind::Key), cellsOf(readBoard(quest, 5), Kind::Key));
                QVERIFY(!version.isStillUnsolved);
            }
        }
    }
};

FUSEYARD_SUITE(BombeirbGenerationTest);
#include "bombeirb_generation_test.moc"
