#include "gamecore/games/bombeirb/generation/board_rating.h"
#include "gamecore/games/bombeirb/generation/generators.h"
#include "gamecore/games/bombeirb/generation/versus_layouts.h"
#include "gamecore/generation/cell_objects.h"
#include "gamecore/generation/map_builder.h"

namespace fuseyard::bombeirb {

using namespace generation;

namespace {

/// No box lies within this many steps of a spawn point, so a player can hide from the first bomb.
constexpr int spawnMargin = 2;

/// Lays boxes, bonuses and monsters on the open floor of an arena.
class ArenaStocker {
public:
    ArenaStocker(BoardSketch& board, std::vector<Cell> spawns, const Recipe& recipe, Dice& dice)
        : m_board(board), m_spawns(std::move(spawns)), m_recipe(recipe), m_dice(dice) {}

    /// Adds monsters and bonuses until the arena has the score with that fuse.
    void stock(int score, Tick fuseTicks) {
        constexpr int leastForMonsters = 4;
        if (m_recipe.allows(part::boxes.name))
            addBoxes();
        if (m_recipe.allows(part::monsters.name) && m_recipe.difficulty >= leastForMonsters)
            addMonsters();
        if (m_recipe.allows(part::bonuses.name))
            addBonuses(score, fuseTicks);
    }

private:
    int stepsToSpawn(Cell cell) const {
        int least = unreached;
        for (const Cell spawn : m_spawns)
            least = std::min(least, manhattan(cell, spawn));
        return least;
    }

    bool mayHoldItem(Cell cell) const { return m_board.isOpenFloor(cell) && stepsToSpawn(cell) > spawnMargin; }

    /// Boxes fill most of the floor, but for a clearing in the shape of a plaza, of two avenues or of a ring road.
    void addBoxes() {
        const int percent = m_dice.between(50, 75);
        const int shape = m_dice.between(0, 2);
        const int plaza = m_dice.between(2, 3);
        const int road = std::min(m_board.size().width, m_board.size().height) >= 13 ? 4 : 2;
        for (const Cell cell : m_board.cellsWhere([&](Cell each) { return mayHoldItem(each); })) {
            const QuarterPlace place(cell, rectOf(m_board.size()));
            const std::array isClearing{place.u + place.v <= plaza, place.u == 0 || place.v == 0,
                                        std::min(place.x, place.y) == road};
            // Boxes close the way out of each spawn point, so that a round begins with digging.
            const bool isBox =
                stepsToSpawn(cell) == spawnMargin + 1 || (m_dice.chance(percent) && !at(isClearing, shape));
            m_board.set(cell, {isBox ? Kind::Box : Kind::Floor});
        }
    }

    void addMonsters() {
        constexpr int leastSteps = 6;
        constexpr std::size_t cellsForAMonster = 100;
        std::vector<Cell> cells = m_board.cellsWhere(
            [&](Cell cell) { return m_board.isOpenFloor(cell) && stepsToSpawn(cell) >= leastSteps; });
        m_dice.shuffle(cells);
        const auto isRoomy = [&](Cell cell) {
            return std::ranges::any_of(allDirections,
                                       [&](Direction way) { return m_board.isOpenFloor(cell + offsetOf(way)); });
        };
        std::ranges::stable_partition(cells, isRoomy);
        const std::size_t wanted = m_board.size().area() / cellsForAMonster * (m_recipe.difficulty == hardest ? 2 : 1);
        std::size_t count = 0;
        for (const Cell cell : cells) {
            if (count >= wanted)
                return;
            m_board.set(cell, {Kind::Monster});
            count += m_board.imagesOf(cell).size();
        }
    }

    /// However low the score, there is a bonus of each kind beside the one in the middle.
    void addBonuses(int score, Tick fuseTicks) {
        constexpr std::array order{Loot::RangeUp, Loot::BombsUp, Loot::RangeUp, Loot::BombsUp, Loot::RangeUp};
        constexpr int mostBonuses = 100;

        constexpr int closeEnough = 15;
        const bool areInBoxes = m_recipe.allows(part::boxes.name);
        std::vector<Cell> cells = m_board.cellsWhere([&](Cell cell) {
            return areInBoxes ? m_board.isOpen(cell) && m_board.at(cell).kind == Kind::Box : mayHoldItem(cell);
        });
        m_dice.shuffle(cells);
        const Cell middle = middleOf(rectOf(m_board.size()));
        if (mayHoldItem(middle))
            m_board.set(middle, {Kind::Bonus, m_dice.chance(50) ? Loot::RangeUp : Loot::BombsUp});
        int count = 0;
        for (const Cell cell : cells) {
            if (m_board.at(cell).loot != Loot::None)
                continue;
            const Loot loot = at(order, count % countOf(order));
            const bool isMissing =
                m_board.cellsWhere([&](Cell each) { return m_board.at(each).loot == loot; }).size() < 2;
            const bool isEnough = rateVersusLevel(m_board, fuseTicks).score + closeEnough >= score;
            if (count == mostBonuses || (isEnough && !isMissing))
                return;
            m_board.set(cell, {areInBoxes ? Kind::Box : Kind::Bonus, loot});
            ++count;
        }
    }

    BoardSketch& m_board;
    std::vector<Cell> m_spawns;
    const Recipe& m_recipe;
    Dice& m_dice;
};

/// Proposes arenas in which a symmetry maps each player's spawn point, or each team's side, onto every other's.
class VersusGenerator final : public Generator {
public:
    explicit VersusGenerator(bool hasTeams) : m_hasTeams(hasTeams) {}

    Choices choices() const override {
        return {.usualSize = m_hasTeams ? GridSize{21, 13} : GridSize{17, 13},
                .smallestSize = m_hasTeams ? GridSize{15, 9} : GridSize{11, 9},
                .largestSize = {31, 25},
                .parts = {part::boxes, part::bonuses, part::powers, part::monsters}};
    }

    Result<> checkConflicts(const Recipe& recipe) const override {
        constexpr int hardestWithoutBonuses = 2;
        if (recipe.allows(part::powers.name) && !recipe.allows(part::boxes.name))
            return failure(phrase("powers come out of boxes, but boxes are not allowed"),
                           phrase("Allow boxes, or leave out powers"));
        if (recipe.difficulty > hardestWithoutBonuses && !recipe.allows(part::bonuses.name))
            return failure(
                phrase("difficulty %1 needs the firepower of bonuses, which are not allowed", recipe.difficulty),
                phrase("Allow bonuses, or choose a difficulty of at most %1", hardestWithoutBonuses));
        return {};
    }

    bool hasGoal() const override { return false; }

    std::optional<Map> propose(const Recipe& recipe, Dice& dice) const override {
        constexpr std::array usualFuses{240, 200, 160, 130, 110};
        constexpr std::array adjectives{"Amber", "Ashen",  "Brass", "Cinder", "Clover", "Copper", "Ember",  "Flint",
                                        "Ivy",   "Marble", "Mossy", "Powder", "Royal",  "Smoky",  "Sunken", "Thistle"};
        const bool isTurned = m_hasTeams && dice.chance(50);
        BoardSketch board(recipe.size, {Kind::Stone}, isTurned ? Symmetry::HalfTurn : Symmetry::Quarters);
        const QString noun = drawVersusLayout(board, dice);
        if (m_hasTeams && dice.chance(60))
            drawTeamWalls(board, dice);
        const std::vector<Cell> spawns = spawnCells(recipe.size);
        for (const Cell spawn : spawns) {
            board.fill({spawn.x - spawnMargin, spawn.y, 2 * spawnMargin + 1, 1}, {});
            board.fill({spawn.x, spawn.y - spawnMargin, 1, 2 * spawnMargin + 1}, {});
        }
        board.connect({spawns.front()}, isCrossable);
        ArenaStocker(board, spawns, recipe, dice)
            .stock(100 * recipe.difficulty, at(usualFuses, recipe.difficulty - easiest));

        Map map = emptyMap(recipe, QString(dice.pick(adjectives)) + ' ' + noun);
        map.settings["match.capacity"] = QString::number(spawns.size());
        map.settings["bombeirb.lives"] = "1";
        map.settings["bombeirb.fuse-ticks"] = QString::number(fuseForScore(board, 100 * recipe.difficulty));
        if (recipe.allows(part::powers.name))
            map.settings["bombeirb.power-percent"] = QString::number(5 * dice.between(5, 9));
        addBoardLevel(map, map.name, board);
        for (const Cell spawn : spawns) {
            const char* teamSpawn = spawn.x == 0 ? "red-spawn" : "blue-spawn";
            addOnCell(map, 0, m_hasTeams ? teamSpawn : "spawn", spawn, dice);
        }
        return map;
    }

    std::optional<Map> proposeCells(const Map& map, int level, const CellSet& cells, const Recipe& recipe,
                                    Dice& dice) const override {
        Map result = map;
        const Symmetry symmetry = symmetryWithin(cells, symmetryOfBoard(readBoard(map, level)));
        ClearedBoard cleared = clearBoard(result, level, cells, symmetry, spawnMargin);
        drawVersusLayout(cleared.board, dice);
        cleared.board.connect(cleared.anchors, isCrossable);
        std::vector<Cell> spawns;
        for (const CellObject& object : cellObjectsOf(map, level))
            if (object.prefab.endsWith("spawn"))
                spawns.push_back(object.cell);
        const int score = scoreMovedTo(rate(map, {}, level), recipe.difficulty);
        ArenaStocker(cleared.board, spawns, recipe, dice).stock(score, conditionsOf(map, level).settings.fuseTicks);
        writeBoard(result, level, cleared.board);
        return result;
    }

    CellSet cellsToVary(const Map& map, int level, const ValidationReport&, Change, Dice& dice) const override {
        return symmetricArea(at(map.levels, level).size, symmetryOfBoard(readBoard(map, level)), dice);
    }

    /// A match is played on the first level alone.
    Rating rate(const Map& map, const ValidationReport&, std::optional<int> level) const override {
        const int played = level.value_or(0);
        return rateVersusLevel(readBoard(map, played), conditionsOf(map, played).settings.fuseTicks);
    }

private:
    /// Returns the corners, and two more cells on each team's side if it is long enough. Opposite cells follow each
    /// other, so that two players begin far apart.
    std::vector<Cell> spawnCells(GridSize size) const {
        constexpr int leastHeightForEight = 13;
        std::vector<Cell> cells = imagesOf({0, 0}, size, Symmetry::Quarters);
        if (m_hasTeams && size.height >= leastHeightForEight)
            std::ranges::copy(imagesOf({0, size.height / 6 * 2}, size, Symmetry::Quarters), std::back_inserter(cells));
        return cells;
    }

    bool m_hasTeams;
};

} // namespace

const Generator& versusGenerator() {
    static const VersusGenerator generator(false);
    return generator;
}

const Generator& teamVersusGenerator() {
    static const VersusGenerator generator(true);
    return generator;
}

} // namespace fuseyard::bombeirb
