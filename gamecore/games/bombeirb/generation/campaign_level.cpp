#include "gamecore/games/bombeirb/generation/campaign_level.h"

#include "gamecore/games/bombeirb/generation/room_furnisher.h"

namespace fuseyard::bombeirb {

using namespace generation;

namespace {

/// Plans the rooms of a level. Early levels leave out a small last room, which becomes a wood, so they are shorter and
/// have another outline.
std::vector<PlannedRoom> planLevelRooms(GridSize size, int stage, Direction heading, Dice& dice) {
    constexpr int leastRooms = 3;
    constexpr int largestWood = 35;
    const Cell step = offsetOf(heading);
    const int x = dice.between(0, size.width - 1);
    const int y = dice.between(0, size.height - 1);
    const Cell entrance = size.clamped({x - step.x * size.width, y - step.y * size.height});
    std::vector<PlannedRoom> rooms = planRooms(rectOf(size), entrance, CellSet(size), dice);
    const QRect last = rooms.back().cells;
    const bool isSmall = last.width() * last.height() <= largestWood;
    if (countOf(rooms) > leastRooms && isSmall && (stage <= bombingStage || (stage < lastStage && dice.chance(25))))
        rooms.pop_back();
    return rooms;
}

/// Places a level's doors, keys, rewards and princess in its rooms, and has the rooms furnished.
class LevelBuilder {
public:
    LevelBuilder(const std::vector<PlannedLevel>& plan, const LevelBrief& brief, const Recipe& recipe, Dice& dice)
        : m_plan(plan), m_own(at(plan, brief.level)), m_brief(brief), m_recipe(recipe), m_dice(dice),
          m_level{BoardSketch(recipe.size, {Kind::Stone}), {}},
          m_rooms(planLevelRooms(recipe.size, m_own.stage, brief.heading, dice)),
          m_furnisher(m_level.board, m_rooms, recipe, dice) {}

    std::optional<ProposedLevel> run() {
        m_furnisher.drawWalls(rectOf(m_recipe.size));
        if (!placeEntrance() || !placeExits() || !placeKeys())
            return std::nullopt;
        placeRewards();
        const Lesson lesson{.stage = m_own.stage,
                            .score = m_brief.score,
                            .conditions = {.entrance = m_level.entrance, .level = m_brief.level},
                            .endsCampaign = m_brief.level > 0 && m_own.stage == lastStage};
        m_furnisher.furnish(lesson);
        if (regionsOf(m_recipe.size, [&](Cell cell) { return isCrossable(m_level.board.at(cell)); }).size() != 1)
            return std::nullopt;
        m_furnisher.populate(lesson);
        m_level.puzzles = m_furnisher.puzzleCount();
        m_level.score = rateCampaignLevel(m_level.board, lesson.conditions).score;
        return m_level;
    }

private:
    /// Finds a cell near the middle of a room's side, if that side is on the level's edge, and reserves the floor
    /// around it.
    std::optional<Cell> reserveEdgeCell(int room, Cell outward) {
        const QRect cells = at(m_rooms, room).cells;
        const Cell aside{outward.y, outward.x};
        const std::optional<Cell> found = nearestCell(m_recipe.size, middleOf(cells), [&](Cell cell) {
            const std::array needed{cell, cell + aside, cell - aside, cell - outward};
            return cells.contains(cell.x, cell.y) && !m_recipe.size.contains(cell + outward) &&
                   std::ranges::all_of(needed, [&](Cell each) { return m_furnisher.isSpare(each); });
        });
        if (found)
            m_furnisher.reserve(squareAround(*found, 1));
        return found;
    }

    bool placeEntrance() {
        const Cell inward = offsetOf(m_brief.heading);
        const std::optional<Cell> cell = reserveEdgeCell(0, Cell() - inward);
        if (!cell)
            return false;
        m_level.entrance = *cell;
        if (m_own.parent >= 0) {
            m_level.board.set(*cell, {.kind = Kind::Door, .target = m_own.parent, .open = true});
        } else if (m_recipe.allows(part::boxes.name)) {
            // The campaign starts in a nook that has no shelter from a bomb, so the first box must be pushed.
            m_level.board.set(*cell + Cell{inward.y, inward.x}, {Kind::Tree});
            m_level.board.set(*cell - Cell{inward.y, inward.x}, {Kind::Tree});
            m_level.board.set(*cell + inward, {Kind::Box});
            m_furnisher.reserve(squareAround(*cell + inward + inward, 0));
        }
        return true;
    }

    /// Returns all rooms but the first. Those that hold nothing yet come first, among them the side rooms, and then the
    /// deepest.
    std::vector<int> roomsByMerit() const {
        std::vector<int> rooms;
        for (int room = 1; room < countOf(m_rooms); ++room)
            rooms.push_back(room);
        std::ranges::stable_sort(rooms, {}, [&](int room) {
            return std::tuple(m_takenRooms.contains(room), !childrenOf(m_rooms, room).empty(),
                              -at(m_rooms, room).depth);
        });
        return rooms;
    }

    bool placeDoor(int target) {
        std::array directions = allDirections;
        m_dice.shuffle(directions);
        for (const int room : roomsByMerit()) {
            for (const Direction direction : directions) {
                const std::optional<Cell> cell = reserveEdgeCell(room, offsetOf(direction));
                if (!cell)
                    continue;
                m_level.board.set(*cell, {.kind = Kind::Door, .target = target, .open = !at(m_plan, target).isClosed});
                m_level.headings[target] = direction;
                m_takenRooms.insert(room);
                return true;
            }
        }
        return false;
    }

    bool placeInBestRoom(CellType type) {
        const std::vector<int> rooms = roomsByMerit();
        if (rooms.empty())
            return false;
        m_takenRooms.insert(rooms.front());
        return m_furnisher.putInMiddle(rooms.front(), type);
    }

    /// She waits between four pillars, behind boxes that cannot be pushed onto her.
    bool placePrincess() {
        constexpr int leastSide = 5;
        const std::vector<int> rooms = roomsByMerit();
        const QRect chamber = rooms.empty() ? QRect() : at(m_rooms, rooms.front()).cells;
        if (std::min(chamber.width(), chamber.height()) < leastSide)
            return false;
        m_takenRooms.insert(rooms.front());
        const Cell princess = middleOf(chamber);
        BoardSketch& board = m_level.board;
        board.set(princess, {Kind::Princess});
        const Kind bars = m_recipe.allows(part::boxes.name) ? Kind::Box : Kind::Floor;
        forEachCellIn(squareAround(princess, 1), [&](Cell cell) {
            if (cell != princess)
                board.set(cell, {manhattan(cell, princess) == 1 ? bars : Kind::Stone});
        });
        m_furnisher.reserve(squareAround(princess, 2));
        return true;
    }

    bool placeExits() {
        if (m_brief.level == countOf(m_plan) - 1)
            return placePrincess();
        for (int target = countOf(m_plan) - 1; target > m_brief.level; --target)
            if (at(m_plan, target).parent == m_brief.level && !placeDoor(target))
                return false;
        return true;
    }

    bool placeKeys() {
        for (int key = 0; key < m_own.keys; ++key)
            if (!placeInBestRoom({Kind::Key}))
                return false;
        return true;
    }

    /// A side level has a life, and each side room that is still empty has a bonus.
    void placeRewards() {
        constexpr std::array rewards{Loot::BombsUp, Loot::RangeUp, Loot::Life};
        if (!m_recipe.allows(part::bonuses.name))
            return;
        if (m_own.isSideLevel)
            placeInBestRoom({Kind::Bonus, Loot::Life});
        for (const int room : roomsByMerit())
            if (!m_takenRooms.contains(room) && childrenOf(m_rooms, room).empty())
                m_furnisher.putInMiddle(room, {Kind::Bonus, m_dice.pick(rewards)});
    }

    const std::vector<PlannedLevel>& m_plan;
    PlannedLevel m_own;
    LevelBrief m_brief;
    const Recipe& m_recipe;
    Dice& m_dice;
    ProposedLevel m_level;
    std::vector<PlannedRoom> m_rooms;
    RoomFurnisher m_furnisher;
    std::set<int> m_takenRooms;
};

} // namespace

std::optional<ProposedLevel> proposeCampaignLevel(const std::vector<PlannedLevel>& plan, const LevelBrief& brief,
                                                  const Recipe& recipe, Dice& dice) {
    constexpr int mostTries = 24;
    constexpr int closeEnough = 30;
    constexpr int penaltyForNoPuzzle = 150;
    const bool needsPuzzle = recipe.allows(part::boxes.name) && at(plan, brief.level).stage >= puzzleStage;
    const auto penaltyOf = [&](const ProposedLevel& level) {
        return std::abs(level.score - brief.score) + (needsPuzzle && level.puzzles == 0 ? penaltyForNoPuzzle : 0);
    };
    std::optional<ProposedLevel> best;
    // The standard drops with each try, because the brief may ask for more than any level can give.
    for (int tries = 0; tries < mostTries && (!best || penaltyOf(*best) > closeEnough + 2 * tries); ++tries) {
        std::optional<ProposedLevel> level = LevelBuilder(plan, brief, recipe, dice).run();
        if (level && (!best || penaltyOf(*level) < penaltyOf(*best)))
            best = std::move(level);
    }
    return best;
}

} // namespace fuseyard::bombeirb
