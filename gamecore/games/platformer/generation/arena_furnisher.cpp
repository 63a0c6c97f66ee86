#include "gamecore/games/platformer/generation/arena_furnisher.h"

#include "gamecore/games/platformer/generation/rating.h"

namespace fuseyard::platformer::generation {
namespace {

constexpr int jumpRise = 4;
constexpr int jumpSpan = 5;
constexpr int rowsOverPlatforms = 3;

bool stopsPlayers(const Sketch& sketch, Cell cell) {
    return isBlock(sketch.at(cell).shape) || isBlock(sketch.at(cell - Cell{0, 1}).shape);
}

/// Whether a player gets from one floor to another by going straight up, then across, and then down.
bool hasClearFlight(const Sketch& sketch, Cell from, Cell to) {
    const int summit = std::min(from.y, to.y);
    for (int y = from.y; y >= summit; --y)
        if (stopsPlayers(sketch, {from.x, y}))
            return false;
    for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x)
        if (stopsPlayers(sketch, {x, summit}))
            return false;
    for (int y = summit + 1; y <= to.y; ++y)
        if (sketch.at({to.x, y}).shape != Material::Air)
            return false;
    return true;
}

} // namespace

ArenaFurnisher::ArenaFurnisher(Sketch& sketch, const CellSet& cells, Cell start, const Style& style, Dice& dice)
    : m_sketch(sketch), m_cells(cells), m_start(start), m_style(style), m_dice(dice) {}

std::vector<Cell> ArenaFurnisher::reachableFloors() const {
    constexpr int longestDrop = 8;
    constexpr int widestCrossing = 8;
    CellSet reached(m_sketch.size());
    std::vector<Cell> pending{m_start};
    while (!pending.empty()) {
        const Cell from = pending.back();
        pending.pop_back();
        const QRect near(QPoint(from.x - widestCrossing, from.y - jumpRise),
                         QPoint(from.x + widestCrossing, from.y + longestDrop));
        forEachCellIn(near, [&](Cell to) {
            const bool isInRange = to.y >= from.y || std::abs(to.x - from.x) <= jumpSpan;
            if (!isInRange || reached.contains(to) || !m_sketch.isFooting(to) || !hasClearFlight(m_sketch, from, to))
                return;
            reached.add(QRect(to.x, to.y, 1, 1));
            pending.push_back(to);
        });
    }
    std::vector<Cell> floors;
    forEachCell(m_sketch.size(), [&](Cell cell) {
        if (reached.contains(cell))
            floors.push_back(cell);
    });
    return floors;
}

std::vector<Cell> ArenaFurnisher::openFloors(int lastColumn) const {
    std::vector<Cell> floors = reachableFloors();
    std::erase_if(floors, [&](Cell cell) {
        const bool isAtAnEdge = !m_sketch.isFooting(cell - Cell{1, 0}) || !m_sketch.isFooting(cell + Cell{1, 0});
        return isAtAnEdge || cell.x > lastColumn || !m_cells.contains(cell) || !m_cells.contains(cell - Cell{0, 1});
    });
    return floors;
}

int ArenaFurnisher::distanceToTaken(Cell cell) const {
    int distance = m_sketch.size().width;
    for (const Cell taken : m_taken)
        distance = std::min(distance, manhattan(cell, taken));
    return distance;
}

bool ArenaFurnisher::isClear(const QRect& cells) const {
    bool isOpen = true;
    forEachCellIn(cells,
                  [&](Cell cell) { isOpen = isOpen && m_sketch.at(cell).isOpen() && distanceToTaken(cell) > 0; });
    return isOpen;
}

void ArenaFurnisher::put(const QString& prefab, Cell cell, int lift) {
    m_sketch.props.push_back({prefab, cell.x * unitsPerTile + unitsPerTile / 2, (cell.y + 1) * unitsPerTile - lift});
    m_taken.push_back(cell);
}

bool ArenaFurnisher::hasRoomForPlatform(const QRect& top, bool isIsland) const {
    constexpr int sideGap = 4;
    bool isInside = true;
    forEachCellIn(top.adjusted(0, -1, 0, 1), [&](Cell cell) { isInside = isInside && m_cells.contains(cell); });
    return isInside && isClear(top.adjusted(0, -rowsOverPlatforms, 0, isIsland ? 3 : 2)) &&
           isClear(top.adjusted(-2, -2, 2, 1)) && isClear(top.adjusted(-sideGap, 0, sideGap, 0));
}

void ArenaFurnisher::drawPlatform(const QRect& top, bool isIsland, bool isCentral) {
    constexpr int longestPost = 5;
    forEachCellIn(top, [&](Cell cell) { m_sketch.draw(cell, isIsland ? Material::Ground : Material::Ledge); });
    if (isIsland) {
        const QRect keel = top.adjusted(1, 1, isCentral ? 0 : -1, 1);
        forEachCellIn(keel, [&](Cell cell) { m_sketch.draw(cell, Material::Ground); });
        const QRect tip = keel.adjusted(1, 1, isCentral ? 0 : -1, 1);
        if (tip.width() >= 2 && isClear(tip.adjusted(0, 0, 0, 2)))
            forEachCellIn(tip, [&](Cell cell) { m_sketch.draw(cell, Material::Ground); });
        return;
    }
    const Cell head{isCentral ? top.right() : top.center().x(), top.top()};
    int rows = 1;
    while (rows <= longestPost && m_sketch.at(head + Cell{0, rows}).isOpen())
        ++rows;
    if (isBlock(m_sketch.at(head + Cell{0, rows}).shape))
        forEachCellIn(QRect(head.x, head.y, 1, rows), [&](Cell cell) { m_sketch.draw(cell, Material::Wall); });
}

bool ArenaFurnisher::addTier(int row, bool isIsland) {
    const QRect bounds = m_cells.bounds();
    const int middle = (m_sketch.size().width - 1) / 2;
    const bool endsAtMiddle = bounds.right() == middle;
    const std::vector<Cell> floors = reachableFloors();
    bool hasAdded = false;
    // Going from the middle outwards lets a platform span the middle of a mirrored arena.
    for (int right = bounds.right(); right >= bounds.left(); --right) {
        const bool isCentral = endsAtMiddle && right == middle;
        const int whole = isIsland ? m_dice.between(5, 8) : 3 + 2 * m_dice.between(0, 1);
        const int columns = isCentral ? whole / 2 + 1 : whole;
        const QRect top(right - columns + 1, row, columns, 1);
        const auto leadsUp = [&](Cell floor) {
            const int across = std::max(top.left() - floor.x, floor.x - top.right());
            return floor.y - row >= 2 && floor.y - row < jumpRise && across > 0 && across < jumpSpan;
        };
        const bool crowdsMiddle = endsAtMiddle && !isCentral && right > middle - 3;
        if (crowdsMiddle || !hasRoomForPlatform(top, isIsland) || std::ranges::none_of(floors, leadsUp) ||
            m_dice.chance(40))
            continue;
        drawPlatform(top, isIsland, isCentral);
        hasAdded = true;
        right -= columns + m_dice.between(4, 9);
    }
    return hasAdded;
}

void ArenaFurnisher::addPlatforms() {
    constexpr int rowsPerTier = 3;
    const QRect bounds = m_cells.bounds();
    for (int row = bounds.bottom(); row > std::max(bounds.top(), rowsOverPlatforms + 1);) {
        // Islands give cover, so ledges are only the steps to where an island has room.
        const bool hasTier = addTier(row, true) || (m_style.allows("ledges") && addTier(row, false));
        row -= hasTier ? rowsPerTier : 1;
    }
}

int ArenaFurnisher::countReachedObjects() const {
    const std::vector<Cell> floors = reachableFloors();
    const auto isReached = [&](Cell object) {
        return std::ranges::any_of(floors, [&](Cell floor) { return manhattan(floor, object) <= 1; });
    };
    return static_cast<int>(std::ranges::count_if(m_taken, isReached));
}

bool ArenaFurnisher::addSpawns(const QString& prefab, int count, int lastColumn) {
    std::vector<Cell> floors = openFloors(lastColumn);
    m_dice.shuffle(floors);
    for (int index = 0; index < count; ++index) {
        const auto best = std::ranges::max_element(floors, {}, [&](Cell cell) { return distanceToTaken(cell); });
        if (best == floors.end() || distanceToTaken(*best) < 2)
            return false;
        put(prefab, *best);
    }
    return true;
}

bool ArenaFurnisher::addFlag(const QString& prefab, int lastColumn) {
    const std::vector<Cell> floors = openFloors(lastColumn);
    if (!floors.empty())
        put(prefab, floors.front());
    return !floors.empty();
}

bool ArenaFurnisher::addTrench(Cell left, int columns, Material danger) {
    for (int offset = -1; offset <= columns; ++offset) {
        const Cell cell = left + Cell{offset, 0};
        const bool isThick =
            isBlock(m_sketch.at(cell + Cell{0, 1}).shape) && isBlock(m_sketch.at(cell + Cell{0, 2}).shape);
        if (!m_sketch.isFooting(cell) || !isThick || !m_cells.contains(cell + Cell{0, 1}) ||
            distanceToTaken(cell) < 1 || !m_sketch.at(cell - Cell{0, 2}).isOpen())
            return false;
    }
    for (int offset = 0; offset < columns; ++offset) {
        m_sketch.draw(left + Cell{offset, 1}, danger);
        m_taken.push_back(left + Cell{offset, 0});
    }
    return true;
}

bool ArenaFurnisher::addPatrol(Cell left, bool isSaw) {
    constexpr int columns = 3;
    for (int offset = 0; offset < columns; ++offset)
        if (!m_sketch.isFooting(left + Cell{offset, 0}) || !m_cells.contains(left + Cell{offset, 0}) ||
            distanceToTaken(left + Cell{offset, 0}) < 2)
            return false;
    if (isSaw) {
        put("saw", left);
        m_sketch.props.back().properties = {{"travel-x", "64"}, {"travel-ticks", "60"}};
    } else {
        put(m_dice.pick(std::array{"lizard-goon", "mad-hatter", "hopper"}), left + Cell{1, 0});
        m_sketch.props.back().properties = {{"patrol", "32"}};
    }
    return true;
}

int ArenaFurnisher::addDanger(Cell cell, int most, bool mayBeSaw) {
    const int columns = m_dice.between(2, 3);
    const auto affords = [&](const char* part, int danger) { return m_style.allows(part) && danger <= most; };
    if (m_dice.chance(25)) {
        const bool isSaw = mayBeSaw && m_dice.chance(35);
        return affords(isSaw ? "saws" : "enemies", enemyDanger) && addPatrol(cell, isSaw) ? enemyDanger : 0;
    }
    const bool isLava = m_style.danger == Pit::Lava && m_dice.chance(50);
    const int danger = columns * (isLava ? lavaDanger : spikeDanger);
    if (!affords(isLava ? "lava" : "spikes", danger))
        return 0;
    return addTrench(cell, columns, isLava ? Material::Lava : Material::Spikes) ? danger : 0;
}

void ArenaFurnisher::addDangers(int danger) {
    constexpr int rounds = 4;
    std::vector<Cell> floors = reachableFloors();
    for (int round = 0; round < rounds && danger > 1; ++round) {
        // Easy arenas get saws only if nothing else has fitted.
        const bool mayBeSaw = m_style.recipe.difficulty + round >= rounds;
        m_dice.shuffle(floors);
        for (const Cell cell : floors)
            danger -= addDanger(cell, danger + 1, mayBeSaw);
    }
}

void ArenaFurnisher::addItems() {
    constexpr int itemLift = 4;
    constexpr int spacing = 4;
    constexpr std::array byHeight{"ammo2", "coin", "ammo3", "coin", "meat", "ammo1", "coin", "carrot", "meat", "coin"};
    int placed = 0;
    for (const Cell cell : openFloors(m_cells.bounds().right() - 1))
        if (distanceToTaken(cell) >= spacing) {
            put(at(byHeight, placed % countOf(byHeight)), cell, itemLift);
            ++placed;
        }
}

} // namespace fuseyard::platformer::generation
