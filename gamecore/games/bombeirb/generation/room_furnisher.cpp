#include "gamecore/games/bombeirb/generation/room_furnisher.h"

#include "gamecore/games/bombeirb/generation/campaign_plan.h"
#include "gamecore/games/bombeirb/generation/push_puzzle.h"
#include "gamecore/games/bombeirb/generation/room_shapes.h"

namespace fuseyard::bombeirb {

using namespace generation;

RoomFurnisher::RoomFurnisher(BoardSketch& board, const std::vector<PlannedRoom>& rooms, const Recipe& recipe,
                             Dice& dice)
    : m_board(board), m_rooms(rooms), m_recipe(recipe), m_dice(dice), m_reserved(board.size()) {}

void RoomFurnisher::drawWalls(const QRect& area) {
    const CellType wall{m_dice.chance(75) ? Kind::Stone : Kind::Tree};
    m_board.fill(area, {Kind::Tree});
    for (const PlannedRoom& room : m_rooms)
        m_board.fill(room.cells.adjusted(-1, -1, 1, 1) & area, wall);
    for (const PlannedRoom& room : m_rooms) {
        m_board.fill(room.cells, {});
        if (room.parent < 0)
            continue;
        m_board.set(room.gateway, {});
        // A box that is pushed in from the gateway needs two cells, and the player then steps aside.
        const Cell inside = room.gateway + room.inward;
        const Cell aside{room.inward.y, room.inward.x};
        for (const Cell cell :
             {room.gateway - room.inward, room.gateway, inside, inside + room.inward, inside + aside, inside - aside})
            reserve(squareAround(cell, 0));
    }
}

bool RoomFurnisher::putInMiddle(int room, CellType type) {
    const QRect cells = at(m_rooms, room).cells;
    const std::optional<Cell> cell = nearestCell(
        m_board.size(), middleOf(cells), [&](Cell each) { return cells.contains(each.x, each.y) && isSpare(each); });
    if (!cell)
        return false;
    m_board.set(*cell, type);
    reserve(squareAround(*cell, 0));

    return true;
}

void RoomFurnisher::furnish(const Lesson& lesson) {
    const bool hasBoxes = m_recipe.allows(part::boxes.name);
    if (hasBoxes && lesson.stage >= puzzleStage)
        addPuzzles(lesson);
    for (int room = 0; room < countOf(m_rooms); ++room)
        if (!m_puzzleRooms.contains(room))
            shapeRoom(m_board, at(m_rooms, room).cells, m_reserved, hasBoxes && lesson.stage >= bombingStage, m_dice);
    if (hasBoxes)
        blockGateways(lesson);
}

/// A puzzle needs a room with one way in, and either one way on or one thing to fetch.
std::optional<Cell> RoomFurnisher::puzzleExitOf(int room) const {
    const QRect cells = at(m_rooms, room).cells;
    std::vector<Cell> exits;
    for (const int child : childrenOf(m_rooms, room))
        exits.push_back(at(m_rooms, child).gateway - at(m_rooms, child).inward);
    bool isSuitable = fitsPushPuzzle(cells);
    forEachCellIn(cells, [&](Cell cell) {
        isSuitable = isSuitable && m_board.isOpen(cell) && isCrossable(m_board.at(cell));
        if (m_board.at(cell).kind != Kind::Floor)
            exits.push_back(cell);
    });
    return isSuitable && exits.size() == 1 ? std::optional(exits.front()) : std::nullopt;
}

void RoomFurnisher::addPuzzles(const Lesson& lesson) {
    constexpr int leastForTwo = 9;
    const int demand = lesson.stage + m_recipe.difficulty;
    const int wanted = demand >= leastForTwo ? 2 : 1;
    for (int room = 1; room < countOf(m_rooms) && countOf(m_puzzleRooms) < wanted; ++room) {
        const PlannedRoom& plan = at(m_rooms, room);
        const std::optional<Cell> exit = puzzleExitOf(room);
        if (exit && drawPushPuzzle(m_board, plan.cells, plan.gateway + plan.inward, *exit, 2 + demand / 2, m_dice))
            m_puzzleRooms.insert(room);
    }
}

/// One box in a gateway can be pushed through, but two in a row need bombs.
void RoomFurnisher::blockGateways(const Lesson& lesson) {
    // Boxes make up all of the difficulty where there are no monsters, and about half of it elsewhere.
    const int aim = m_recipe.allows(part::monsters.name) ? 50 + lesson.score / 2 : lesson.score;
    constexpr int mostRooms = 24;
    bool isFirst = true;
    for (int room = 1; room < std::min(countOf(m_rooms), mostRooms); ++room) {
        const PlannedRoom& plan = at(m_rooms, room);
        const Cell inside = plan.gateway + plan.inward;
        if (m_puzzleRooms.contains(room) || !m_board.isOpenFloor(plan.gateway) || !m_board.isOpenFloor(inside))
            continue;
        if (!isFirst && score(lesson) >= aim)
            return;
        m_board.set(plan.gateway, {Kind::Box});
        const bool mustBomb = isFirst || lesson.stage == bombingStage || m_dice.chance(50);
        if (lesson.stage >= bombingStage && mustBomb)
            m_board.set(inside, {Kind::Box});
        isFirst = false;
    }
}

void RoomFurnisher::populate(const Lesson& lesson) {
    // On the easiest difficulty, monsters appear only near the end.
    constexpr std::array firstStageWithMonsters{5, 3, 2, 1, 0};
    if (lesson.stage >= bombingStage)
        fillBoxes(lesson);
    if (m_recipe.allows(part::monsters.name) &&
        lesson.stage >= at(firstStageWithMonsters, m_recipe.difficulty - easiest))
        addMonsters(lesson);
}

void RoomFurnisher::fillBoxes(const Lesson& lesson) {
    constexpr std::array bonuses{Loot::BombsUp, Loot::RangeUp};
    constexpr std::array setbacks{Loot::RangeDown, Loot::BombsDown};
    constexpr int demandForASurprise = 8;
    std::vector<Loot> loot;
    if (m_recipe.allows(part::bonuses.name))
        loot.push_back(m_dice.pick(bonuses));
    const int surprises = (lesson.stage + 1) * (m_recipe.difficulty - easiest) / demandForASurprise;
    for (int index = 0; index < surprises && m_recipe.allows(part::surprises.name); ++index)
        loot.push_back(index % 2 == 1 && m_recipe.allows(part::monsters.name) ? Loot::Monster : m_dice.pick(setbacks));
    // The boxes in gateways stay empty, because players could not walk around what they leave.
    std::vector<Cell> boxes;
    for (const PlannedRoom& room : m_rooms)
        forEachCellIn(room.cells, [&](Cell cell) {
            if (m_board.isOpen(cell) && m_board.at(cell) == CellType{Kind::Box} && !m_reserved.contains(cell))
                boxes.push_back(cell);
        });
    m_dice.shuffle(boxes);
    for (int index = 0; index < std::min(countOf(loot), countOf(boxes)); ++index)
        if (std::ranges::count(bonuses, at(loot, index)) > 0 || score(lesson) < lesson.score)
            m_board.set(at(boxes, index), {Kind::Box, at(loot, index)});
}

/// The rooms take turns from the last one back. The cells near the entrance and the doors stay safe.
void RoomFurnisher::addMonsters(const Lesson& lesson) {
    constexpr int safeStepsFromEntrance = 6;
    constexpr int safeStepsFromDoors = 2;
    constexpr int cellsForAMonster = 7;
    constexpr int mostMonsters = 60;
    const std::vector<Cell> doors = m_board.cellsWhere([&](Cell cell) { return m_board.at(cell).kind == Kind::Door; });
    std::vector<std::pair<int, Cell>> places; // Each with the turn in which it is taken.
    for (int room = countOf(m_rooms) - 1; room >= 0; --room) {
        std::vector<Cell> cells;
        forEachCellIn(at(m_rooms, room).cells, [&](Cell cell) {
            const auto isNear = [&](Cell door) { return manhattan(cell, door) <= safeStepsFromDoors; };
            if (isSpare(cell) && manhattan(cell, lesson.conditions.entrance) > safeStepsFromEntrance &&
                std::ranges::none_of(doors, isNear))
                cells.push_back(cell);
        });
        m_dice.shuffle(cells);
        // A player needs peace to think in a puzzle, so those rooms come last.
        const int delay = m_puzzleRooms.contains(room) || room == 0 ? 2 : 0;
        for (int turn = 0; turn * cellsForAMonster < countOf(cells); ++turn)
            places.emplace_back(turn + delay, at(cells, turn));
    }
    std::ranges::stable_sort(places, {}, &std::pair<int, Cell>::first);
    int before = score(lesson);
    for (int index = 0; index < std::min(countOf(places), mostMonsters); ++index) {
        const Cell cell = at(places, index).second;
        m_board.set(cell, {Kind::Monster});
        const int after = score(lesson);
        // Even the easiest campaign ends with a monster.
        const bool isNeeded = index == 0 && lesson.endsCampaign;
        if (!isNeeded && after - lesson.score > lesson.score - before) {
            m_board.set(cell, {});
            return;
        }
        before = after;
    }
}

} // namespace fuseyard::bombeirb
