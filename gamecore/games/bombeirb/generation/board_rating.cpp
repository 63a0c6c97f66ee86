#include "gamecore/games/bombeirb/generation/board_rating.h"

#include "gamecore/generation/cell_objects.h"

namespace fuseyard::bombeirb {

using namespace generation;

namespace {

constexpr Tick slowFuse = 240;
/// What each 4 ticks add to the score by which a fuse is shorter than `slowFuse`.
constexpr int scorePerFourTicks = 5;

int countLoot(const BoardSketch& board, Loot loot) {
    return countOf(board.cellsWhere([&](Cell cell) { return board.at(cell).loot == loot; }));
}

std::vector<Cell> cellsOfKind(const BoardSketch& board, Kind kind) {
    return board.cellsWhere([&](Cell cell) { return board.at(cell).kind == kind; });
}

std::vector<Cell> crossableCells(const BoardSketch& board) {
    return board.cellsWhere([&](Cell cell) { return isCrossable(board.at(cell)); });
}

/// That is the campaign's start, or else the door to the earliest level.
Cell entranceOf(const Map& map, int level) {
    for (const CellObject& object : cellObjectsOf(map, level))
        if (object.prefab == u"start")
            return object.cell;
    const BoardSketch board = readBoard(map, level);
    const std::vector<Cell> doors = cellsOfKind(board, Kind::Door);
    if (level > 0 && !doors.empty())
        return std::ranges::min(doors, {}, [&](Cell cell) { return board.at(cell).target; });
    return nearestCell(board.size(), {}, [&](Cell cell) { return isCrossable(board.at(cell)); }).value_or(Cell());
}

std::vector<std::vector<Cell>> waysToGoals(const BoardSketch& board, Cell entrance) {
    constexpr int stepsForABox = 12;
    const auto isGoal = [&](Cell cell) {
        const CellType type = board.at(cell);
        return type.kind == Kind::Key || type.kind == Kind::Door || type.kind == Kind::Princess ||
               type.loot == Loot::Key || type.loot == Loot::Life;
    };
    const CheapestWays ways(board.size(), std::array{entrance}, [&](Cell cell) {
        if (board.at(cell).kind == Kind::Box)
            return stepsForABox;
        return isCrossable(board.at(cell)) || isGoal(cell) ? 1 : CheapestWays::impassable;
    });
    std::vector<std::vector<Cell>> found;
    for (const Cell goal : board.cellsWhere(isGoal))
        if (goal != entrance && ways.reaches(goal))
            found.push_back(ways.wayTo(goal));
    return found;
}

int scoreOfMonsters(const BoardSketch& board, const LevelConditions& conditions) {
    constexpr int slowMonsterScore = 38;
    constexpr int usualRoom = 150;
    constexpr int leastRoom = 100;
    const BombeirbSettings& settings = conditions.settings;
    const Tick interval = std::max(settings.monsterTicks - settings.monsterTicksPerLevel * conditions.level,
                                   std::min(settings.fastestMonsterTicks, settings.monsterTicks));
    // A monster that stands still is half as dangerous as one that takes a step each second.
    const std::int64_t percent = (50 + 50 * ticksPerSecond / interval) * (conditions.monstersHunt ? 3 : 2) / 2;
    // A monster in a box counts half.
    const int halves = 2 * countOf(cellsOfKind(board, Kind::Monster)) + countLoot(board, Loot::Monster);
    const int room = std::max(countOf(crossableCells(board)), leastRoom);
    return static_cast<int>(percent * halves * slowMonsterScore * usualRoom / room / 200);
}

/// Returns the share of the floor that is more than a few steps from any monster and any bad surprise.
double safeShareOf(const BoardSketch& board) {
    constexpr int safeSteps = 4;
    const std::vector<Cell> dangers = board.cellsWhere([&](Cell cell) {
        const CellType type = board.at(cell);
        return type.kind == Kind::Monster || type.loot == Loot::Monster || type.loot == Loot::RangeDown ||
               type.loot == Loot::BombsDown;
    });
    const std::vector<int> steps =
        stepsTo(board.size(), dangers, [&](Cell cell) { return isCrossable(board.at(cell)); });
    const auto unsafe = std::ranges::count_if(steps, [](int count) { return count < safeSteps; });
    return 1 - static_cast<double>(unsafe) / std::max(1, countOf(crossableCells(board)));
}

} // namespace

LevelConditions conditionsOf(const Map& map, int level) {
    LevelConditions conditions{.entrance = entranceOf(map, level), .level = level};
    if (const Result<ContentPtr> content = buildContent(map)) {
        conditions.settings = settingsOf(**content);
        conditions.monstersHunt = at((*content)->levelSettings, level).of<BombeirbLevelSettings>().monstersHunt;
    }
    return conditions;
}

Rating rateCampaignLevel(const BoardSketch& board, const LevelConditions& conditions) {
    constexpr int emptyScore = 60;
    constexpr int boxScore = 18;
    constexpr int mostBoxesCounted = 14;
    constexpr int setbackScore = 5;
    constexpr int lifeScore = -8;
    const std::vector<std::vector<Cell>> ways = waysToGoals(board, conditions.entrance);
    std::set<std::size_t> boxes;
    double directness = 0;
    for (const std::vector<Cell>& way : ways) {
        directness += directnessOf(way);
        for (const Cell cell : way)
            if (board.at(cell).kind == Kind::Box)
                boxes.insert(board.size().indexOf(cell));
    }
    const int setbacks = countLoot(board, Loot::RangeDown) + countLoot(board, Loot::BombsDown);
    return {.score = emptyScore + boxScore * std::min(countOf(boxes), mostBoxesCounted) +
                     scoreOfMonsters(board, conditions) + setbackScore * setbacks +
                     lifeScore * countLoot(board, Loot::Life),
            .linearity = ways.empty() ? 1 : directness / countOf(ways),
            .leniency = safeShareOf(board)};
}

Rating rateVersusLevel(const BoardSketch& board, Tick fuseTicks) {
    constexpr int cellsForAPlayer = 35;
    constexpr int rangeScore = 30;
    constexpr int bombScore = 15;
    constexpr int monsterScore = 80;
    const CellTest isFree = [&](Cell cell) { return isCrossable(board.at(cell)); };
    const std::vector<Cell> floor = crossableCells(board);
    const int room = std::max(countOf(floor), 1);
    // Two bombs can shut a player in on a cell that has no third way out.
    const auto narrow = static_cast<int>(std::ranges::count_if(floor, [&](Cell cell) {
        return std::ranges::count_if(allDirections, [&](Direction way) { return isFree(cell + offsetOf(way)); }) <= 2;
    }));
    const std::int64_t threats = rangeScore * countLoot(board, Loot::RangeUp) +
                                 bombScore * countLoot(board, Loot::BombsUp) +
                                 monsterScore * countOf(cellsOfKind(board, Kind::Monster));
    const auto threatScore = static_cast<int>(threats * cellsForAPlayer / room);
    return {.score = 100 * narrow / room + threatScore + (slowFuse - fuseTicks) * scorePerFourTicks / 4,
            .linearity = straightnessOf(board.size(), isFree),
            .leniency = 1 - static_cast<double>(narrow) / room};
}

Tick fuseForScore(const BoardSketch& board, int score) {
    constexpr Tick shortestFuse = 80;
    constexpr Tick longestFuse = 270;
    constexpr Tick roundedTo = 10;
    const int missing = score - rateVersusLevel(board, slowFuse).score;
    const Tick fuse = std::clamp(slowFuse - missing * 4 / scorePerFourTicks, shortestFuse, longestFuse);
    return (fuse + roundedTo / 2) / roundedTo * roundedTo;
}

} // namespace fuseyard::bombeirb
