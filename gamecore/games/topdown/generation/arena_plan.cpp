#include "gamecore/games/topdown/generation/arena_plan.h"

#include "gamecore/games/topdown/generation/cover.h"

namespace fuseyard::topdown {

using namespace generation;

namespace {

bool isInEllipse(const QuarterPlace& place, int width, int height) {
    const int u = 2 * place.u + 1;
    const int v = 2 * place.v + 1;
    return u * u * height * height + v * v * width * width <= 4 * width * width * height * height;
}

constexpr bool isBetween(int value, int first, int count) {
    return value >= first && value < first + count;
}

/// Draws the edge of an arena, and the large shapes that make its family. They scale with the arena.
class ArenaLayouts {
public:
    ArenaLayouts(FieldPlan& plan, const QString& theme, Dice& dice)
        : m_plan(plan), m_dice(dice), m_width(plan.size().width / 2), m_height(plan.size().height / 2),
          m_line(theme == graveyardTheme && dice.chance(50) ? Scenery::Thicket : Scenery::Wall) {}

    void edge() {
        const Scenery scenery = m_dice.chance(55) ? Scenery::Thicket : Scenery::Wall;
        const int corner = m_dice.between(2, 4);
        draw(scenery, [&](const QuarterPlace& p) { return p.x == 0 || p.y == 0 || p.x + p.y < corner; });
        const int across = m_dice.between(8, m_width - 2);
        const int length = m_dice.between(3, 6);
        m_plan.scenery.fill({across, 1, length, 1}, scenery);
        if (length > 3 && m_dice.chance(50))
            m_plan.scenery.fill({across + 1, 2, length - 2, 1}, scenery);
        const int bay = m_dice.between(0, m_height / 3);
        draw(scenery, [&](const QuarterPlace& p) { return (p.x == 1 && p.v < bay) || (p.x == 2 && p.v < bay - 2); });
    }

    void lagoon() {
        const int width = m_dice.between(m_width / 4, m_width * 2 / 5);
        const int height = m_dice.between(m_height / 4, m_height * 2 / 5);
        const bool hasFord = width >= 6 && height >= 4 && m_dice.chance(60);
        draw(Scenery::Thicket,
             [&](const QuarterPlace& p) { return isInEllipse(p, width, height) && (!hasFord || p.u >= 1); });
    }

    void ring() {
        const int width = m_dice.between(m_width * 2 / 5, m_width * 3 / 5);
        const int height = m_dice.between(m_height / 2, m_height * 2 / 3);
        draw(m_line, [&](const QuarterPlace& p) {
            return isInEllipse(p, width, height) && !isInEllipse(p, width - 2, height - 2) && p.u > 1 && p.v > 0;
        });
        centrepiece();
    }

    void cross() {
        const int plaza = m_dice.between(m_height / 4, m_height / 3 + 1);
        const int gap = m_dice.between(4, std::max(4, m_width / 2 - 1));
        draw(m_line, [&](const QuarterPlace& p) {
            return (p.u == 0 && p.v >= plaza && p.y > 3) || (p.v == 0 && p.u > plaza && !isBetween(p.x, gap, 3));
        });
    }

    void pillars() {
        const int across = m_dice.between(5, 7);
        const int down = m_dice.between(5, 6);
        const int stagger = m_dice.chance(50) ? across / 2 : 0;
        for (int v = 2, row = 0; v + 4 < m_height; v += down, ++row)
            for (int u = 2 + row % 2 * stagger; u + 4 < m_width; u += across)
                block({u, v, 2, 2}, row % 2 == 0 ? Scenery::Wall : m_line);
    }

    void maze() {
        constexpr int pitch = 5;
        for (int v = 2; v + 4 < m_height; v += pitch) {
            for (int u = 2; u + 5 < m_width; u += pitch) {
                const bool turnsOutwards = m_dice.chance(50);
                block({u, v, 3, 1}, m_line);
                block({turnsOutwards ? u + 2 : u, m_dice.chance(50) || v < pitch ? v : v - 2, 1, 3}, m_line);
                if (m_dice.chance(35))
                    block({u + 3, v, 2, 1}, m_line);
            }
        }
    }

    void forts() {
        const int right = std::clamp(m_width / 2, 7, 11);
        const int bottom = std::clamp(m_height * 2 / 3, 7, 9);
        draw(m_line, [&](const QuarterPlace& p) {
            return (p.x == right && p.y <= bottom && !isBetween(p.y, 3, 2)) ||
                   (p.y == bottom && p.x <= right && !isBetween(p.x, 3, 2));
        });
        centrepiece();
    }

    void keep() {
        const int width = m_dice.between(m_width / 3, m_width / 2);
        const int height = m_dice.between(m_height / 3, m_height / 2);
        draw(m_line, [&](const QuarterPlace& p) {
            return (p.u == width && isBetween(p.v, 1, height)) || (p.v == height && isBetween(p.u, 2, width - 1));
        });
        block({width, height, 2, 2}, m_line);
        block({width - 1, height - 1, 1, 1}, Scenery::Crate);
    }

    void canyon() {
        const int row = m_dice.between(2, m_height / 3);
        const int first = m_dice.between(2, 3);
        const int length = m_dice.between(m_width / 3, m_width / 2);
        block({first, row, length, 2}, Scenery::Wall);
        block({first + 1, row + 2, length - 3, 1}, Scenery::Wall);
        if (first + length + 8 < m_width)
            block({first + length + 3, 0, 2, row}, Scenery::Wall);
    }

    void ponds() {
        const int u = m_dice.between(m_width / 4, m_width / 3);
        const int v = m_dice.between(2, m_height / 3);
        const int width = m_dice.between(4, std::max(4, m_width / 3));
        const int height = m_height >= 12 ? 4 : 3;
        block({u + 1, v, width - 2, height}, Scenery::Thicket);
        block({u, v + 1, width, height - 2}, Scenery::Thicket);
        centrepiece();
    }

private:
    void draw(Scenery scenery, const std::function<bool(const QuarterPlace&)>& isInShape) {
        forEachCell(m_plan.size(), [&](Cell cell) {
            if (isInShape({cell, rectOf(m_plan.size())}) && isOpenGround(m_plan.scenery.at(cell)))
                m_plan.scenery.set(cell, scenery);
        });
    }

    /// The rectangle counts outwards from the middle of the arena.
    void block(const QRect& cells, Scenery scenery) {
        draw(scenery, [&](const QuarterPlace& p) { return cells.contains(p.u, p.v); });
    }

    void centrepiece() { block({0, 0, 1, 1}, m_dice.pick(std::array{Scenery::Tree, Scenery::Crate, Scenery::Wall})); }

    FieldPlan& m_plan;
    Dice& m_dice;
    int m_width; ///< The width and the height are those of a quarter.
    int m_height;
    Scenery m_line; ///< What thin walls are made of.
};

/// A way to lay out an arena, and what such a place is called in each theme.
struct ArenaFamily {
    void (ArenaLayouts::*draw)();
    const char* islandNoun;
    const char* graveyardNoun;
};

constexpr std::array<ArenaFamily, 9> arenaFamilies{{
    {&ArenaLayouts::lagoon, "Lagoon", "Thicket"},
    {&ArenaLayouts::ring, "Crater", "Circle"},
    {&ArenaLayouts::cross, "Crossing", "Crossroads"},
    {&ArenaLayouts::pillars, "Stacks", "Tombs"},
    {&ArenaLayouts::maze, "Ruins", "Maze"},
    {&ArenaLayouts::forts, "Forts", "Plots"},
    {&ArenaLayouts::keep, "Citadel", "Chapel"},
    {&ArenaLayouts::canyon, "Canyon", "Catacombs"},
    {&ArenaLayouts::ponds, "Pools", "Gardens"},
}};

/// Fills the nooks in which no helicopter could fight, and opens the larger parts that were cut off.
void joinGround(FieldPlan& plan) {
    constexpr std::size_t smallestKept = 12;
    const auto isFree = [&](Cell cell) { return isOpenGround(plan.scenery.at(cell)); };
    for (const std::vector<Cell>& region : regionsOf(plan.size(), isFree))
        if (region.size() < smallestKept)
            for (const Cell cell : region)
                plan.scenery.set(cell, plan.scenery.at(cell + offsetOf(Direction::Up)));
    plan.scenery.connect({plan.spawns.front()}, isOpenGround);
}

/// Lays a path of two cells' width from each spawn point to a plaza in the middle.
void layArenaPaths(FieldPlan& plan, Dice& dice) {
    constexpr int roughCost = 3;
    const GridSize size = plan.size();
    const Cell spawn = plan.spawns.front();
    const Cell middle{(size.width - 1) / 2, (size.height - 1) / 2};
    const int bend = dice.pick(std::array{spawn.x, (spawn.x + middle.x) / 2, middle.x});
    const bool isDiagonal = dice.chance(45);
    const Cell slope = middle - spawn;
    const CheapestWays ways(size, std::array{spawn}, [&](Cell cell) {
        bool isFree = cell.x <= middle.x && cell.y <= middle.y;
        forEachCellIn({cell.x, cell.y, 2, 2},
                      [&](Cell each) { isFree = isFree && isOpenGround(plan.scenery.at(each)); });
        if (!isFree)
            return CheapestWays::impassable;
        if (isDiagonal)
            return 1 + std::abs((cell.x - spawn.x) * slope.y - (cell.y - spawn.y) * slope.x) * roughCost / slope.x;
        return cell.x == bend || cell.y == (cell.x < bend ? spawn.y : middle.y) ? 1 : roughCost;
    });
    const Cell end = nearestCell(size, middle, [&](Cell cell) { return ways.reaches(cell); }).value_or(spawn);
    for (const Cell cell : ways.wayTo(end))
        plan.paths.fill({cell.x, cell.y, 2, 2}, true);
    plan.paths.fill(squareAround(spawn, 1), true);
    const int radius = dice.between(3, 4);
    forEachCell(size, [&](Cell cell) {
        if (isInEllipse({cell, rectOf(size)}, radius + 1, radius))
            plan.paths.set(cell, true);
    });
}

/// Kits lie far from the spawn points, where players have to fight for them.
void addArenaKits(FieldPlan& plan, Dice& dice) {
    const GridSize size = plan.size();
    const Cell wanted = dice.chance(50) ? Cell{size.width / 2 - 3, 3} : Cell{size.width / 2 - 3, size.height / 2 - 3};
    const std::optional<Cell> kit =
        nearestCell(size, wanted, [&](Cell cell) { return plan.scenery.isOpenFloor(cell); });
    if (!kit)
        return;
    for (const Cell cell : plan.scenery.imagesOf(*kit)) {
        plan.items.push_back({"kit", cell});
        plan.scenery.close(squareAround(cell, 0));
    }
}

} // namespace

FieldPlan planArena(const Recipe& recipe, Dice& dice) {
    constexpr std::array percentCovered{22, 17, 13, 10, 7};
    constexpr int leastPercentScattered = 2;
    const bool isRoomy = recipe.size.width >= 40 && recipe.size.height >= 26;
    const Cell spawn = isRoomy ? dice.pick(std::array{Cell{4, 4}, Cell{4, 5}, Cell{5, 4}, Cell{6, 4}}) : Cell{4, 4};
    FieldPlan plan(recipe.size, Symmetry::Quarters);
    plan.spawns = plan.scenery.imagesOf(spawn);
    plan.scenery.close(squareAround(spawn, 2));
    const ArenaFamily family = dice.pick(arenaFamilies);
    plan.noun = recipe.theme == graveyardTheme ? family.graveyardNoun : family.islandNoun;
    ArenaLayouts layouts(plan, recipe.theme, dice);
    layouts.edge();
    const auto countGround = [&] {
        return countOf(plan.scenery.cellsWhere([&](Cell cell) { return isOpenGround(plan.scenery.at(cell)); }));
    };
    const int ground = countGround();
    (layouts.*family.draw)();
    joinGround(plan);
    if (recipe.allows(part::paths.name))
        layArenaPaths(plan, dice);
    if (recipe.allows(part::kits.name))
        addArenaKits(plan, dice);
    const int missing = ground * at(percentCovered, recipe.difficulty - easiest) / 100 - (ground - countGround());
    if (recipe.allows(part::cover.name))
        scatterCover(plan, recipe.theme, std::max(missing, ground * leastPercentScattered / 100), dice);
    return plan;
}

} // namespace fuseyard::topdown
