#include "gamecore/games/bombeirb/generation/campaign_revision.h"

#include "gamecore/games/bombeirb/generation/campaign_plan.h"
#include "gamecore/games/bombeirb/generation/push_puzzle.h"
#include "gamecore/games/bombeirb/generation/room_furnisher.h"

#include <QMargins>

#include <deque>

namespace fuseyard::bombeirb {

using namespace generation;

namespace {

/// Returns the cells that are not part of a wall. Pillars and small clumps count as furniture.
CellSet cellsBetweenWalls(const BoardSketch& board) {
    constexpr std::size_t shortestWall = 3;
    const auto isScenery = [&](Cell cell) {
        return board.at(cell).kind == Kind::Stone || board.at(cell).kind == Kind::Tree;
    };
    CellSet cells = CellSet(board.size()).inverted();
    for (const Direction direction : {Direction::Right, Direction::Down}) {
        forEachCell(board.size(), [&](Cell first) {
            std::vector<Cell> run{first};
            while (run.size() < shortestWall)
                run.push_back(run.back() + offsetOf(direction));
            if (board.size().contains(run.back()) && std::ranges::all_of(run, isScenery))
                cells.remove(squareAround(first, 0) | squareAround(run.back(), 0));
        });
    }
    return cells;
}

/// Grows a rectangle on all sides in turn, for as long as it stays within `cells`.
QRect growWithin(const CellSet& cells, Cell seed) {
    constexpr int mostRounds = 8;
    constexpr std::array sides{QMargins(1, 0, 0, 0), QMargins(0, 1, 0, 0), QMargins(0, 0, 1, 0), QMargins(0, 0, 0, 1)};
    QRect room = squareAround(seed, 0);
    for (int round = 0; round < mostRounds; ++round) {
        for (const QMargins& side : sides) {
            bool fits = true;
            forEachCellIn(room + side, [&](Cell cell) { fits = fits && cells.contains(cell); });
            if (fits)
                room += side;
        }
    }
    return room;
}

/// Returns the cells of an area to which a gap in a wall leads, with the nearest to the entrance first.
std::vector<Cell> cellsBehindGaps(const BoardSketch& board, const QRect& area, Cell entrance) {
    const auto isFree = [&](Cell cell) { return isCrossable(board.at(cell)); };
    std::vector<Cell> cells;
    forEachCellIn(area, [&](Cell cell) {
        for (const Direction direction : allDirections) {
            const Cell gap = cell + offsetOf(direction);
            const Cell aside{offsetOf(direction).y, offsetOf(direction).x};
            if (!area.contains(gap.x, gap.y) && isFree(gap) && !isFree(gap + aside) && !isFree(gap - aside))
                cells.push_back(cell);
        }
    });
    const CheapestWays ways(board.size(), std::array{entrance},
                            [&](Cell cell) { return isFree(cell) ? 1 : CheapestWays::impassable; });
    std::ranges::stable_sort(cells, {}, [&](Cell cell) { return ways.costTo(cell); });
    return cells;
}

/// Makes a puzzle of an empty room that lies between two gaps. Returns false for any other area.
bool drawPuzzleBetween(BoardSketch& board, const QRect& area, std::span<const Cell> ends, int pushes, Dice& dice) {
    bool isEmpty = true;
    forEachCellIn(area, [&](Cell cell) { isEmpty = isEmpty && board.isOpenFloor(cell); });
    return isEmpty && ends.size() == 2 && fitsPushPuzzle(area) &&
           drawPushPuzzle(board, area, ends.front(), ends.back(), pushes, dice);
}

} // namespace

CellSet roomsToVary(const BoardSketch& board, Change change, Dice& dice) {
    constexpr int mostTries = 40;
    constexpr int leastSide = 3;
    constexpr int wantedPercent = 35;
    const GridSize size = board.size();
    CellSet chosen(size);
    if (change == Change::Easier && dice.chance(50)) {
        forEachCell(size, [&](Cell cell) {
            if ((board.at(cell).kind == Kind::Box || board.at(cell).kind == Kind::Monster) && dice.chance(50))
                chosen.add(squareAround(cell, 0));
        });
        return chosen;
    }
    CellSet left = cellsBetweenWalls(board);
    for (int tries = 0; tries < mostTries && 100 * chosen.count() < wantedPercent * size.width * size.height; ++tries) {
        const int x = dice.between(0, size.width - 1);
        const int y = dice.between(0, size.height - 1);
        const QRect room = growWithin(left, {x, y});
        if (std::min(room.width(), room.height()) < leastSide)
            continue;
        chosen.add(room);
        left.remove(room.adjusted(-1, -1, 1, 1));
    }
    return chosen.isEmpty() ? symmetricArea(size, Symmetry::None, dice) : chosen;
}

Map proposeRooms(const Map& map, int level, const CellSet& cells, const Recipe& recipe, Dice& dice) {
    const BoardSketch before = readBoard(map, level);
    const LevelConditions conditions = conditionsOf(map, level);
    const Lesson lesson{.stage = bombingStage + recipe.difficulty,
                        .score = scoreMovedTo(rateCampaignLevel(before, conditions), recipe.difficulty),
                        .conditions = conditions};
    Map result = map;
    ClearedBoard cleared = clearBoard(result, level, cells, Symmetry::None, 1);
    BoardSketch& board = cleared.board;
    CellSet staying(board.size());
    for (const Cell cell : board.cellsWhere([&](Cell each) { return cells.contains(each) && !board.isOpen(each); }))
        staying.add(squareAround(cell, 0));
    std::deque<std::vector<PlannedRoom>> plans;
    std::deque<RoomFurnisher> furnishers;
    for (const QRect& area : cells.patches()) {
        const std::vector<Cell> ends = cellsBehindGaps(board, area, conditions.entrance);
        const bool wantsPuzzle = recipe.allows(part::boxes.name) && dice.chance(60);
        if (wantsPuzzle && drawPuzzleBetween(board, area, ends, 2 + recipe.difficulty, dice))
            continue;
        const std::vector<PlannedRoom>& rooms = plans.emplace_back(planRooms(area, conditions.entrance, staying, dice));
        RoomFurnisher& furnisher = furnishers.emplace_back(board, rooms, recipe, dice);
        furnisher.drawWalls(area);
        for (const Cell end : ends)
            furnisher.reserve(squareAround(end, 0));
        // The bonuses that lay about are put back, so that the rest of the campaign plays as before.
        forEachCellIn(area, [&](Cell cell) {
            if (board.isOpen(cell) && before.at(cell).kind == Kind::Bonus && recipe.allows(part::bonuses.name))
                furnisher.putInMiddle(dice.between(0, countOf(rooms) - 1), before.at(cell));
        });
        furnisher.furnish(lesson);
    }
    board.connect(cleared.anchors, isCrossable);
    for (RoomFurnisher& furnisher : furnishers)
        furnisher.populate(lesson);
    writeBoard(result, level, board);
    return result;
}

} // namespace fuseyard::bombeirb
