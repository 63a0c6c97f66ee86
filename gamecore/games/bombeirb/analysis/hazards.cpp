#include "gamecore/games/bombeirb/analysis/hazards.h"

#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/closing_walls.h"
#include "gamecore/games/bombeirb/rules/modes.h"
#include "gamecore/games/bombeirb/rules/powers.h"

namespace fuseyard::bombeirb {
namespace {

/// Beyond this many steps, a cell is avoided only for a monster that is on it now.
constexpr int stepsOfMonsterForecast = 3;

} // namespace

Hazards::Hazards(const Content& content, const World& world, const Entity& self, const LevelGrid& grid, Tick foresight,
                 OwnBomb ownBomb)
    : m_settings(settingsOf(content)), m_grid(grid), m_stepTicks(stepTicksOf(m_settings, self)),
      m_now(world.tick + (ownBomb == OwnBomb::LaidNow ? 2 : 1)),
      m_invulnerableUntil(self.get<Bomber>().invulnerableUntil), m_here(cellOf(self)),
      m_cells(forecast(content, world, self, foresight, ownBomb)),
      m_paths(grid.size, m_here, [this](Cell cell, int step) {
          return m_grid[cell].walkable() && !m_cells[cell].hasBomb && isSafeToCross(cell, step);
      }) {}

CellMap<Hazards::CellHazard> Hazards::forecast(const Content& content, const World& world, const Entity& self,
                                               Tick foresight, OwnBomb ownBomb) {
    struct LaidBomb {
        Cell cell;
        Bomb bomb;
    };
    const PlayerId ownId = self.get<Player>().id;
    CellMap<CellHazard> cells(m_grid.size, {});
    const auto markBurning = [&](Cell cell, Tick from, Tick until) {
        cells[cell].burnsFrom = std::min(cells[cell].burnsFrom, from);
        cells[cell].burnsUntil = std::max(cells[cell].burnsUntil, until);
        m_calm = false;
    };
    std::vector<LaidBomb> bombs;
    if (ownBomb == OwnBomb::LaidNow) {
        const Bomb bomb{.owner = ownId,
                        .range = self.get<Bomber>().range,
                        .explodesAt = m_now - 1 + m_settings.fuseTicks,
                        .pierces = self.get<Bomber>().pierces};
        bombs.push_back({m_here, bomb});
    }
    for (const Entity& entity : world.entities) {
        const Cell cell = cellOf(entity);
        if (entity.body().level != self.body().level || entity.getOrDefault<Player>().out ||
            !m_grid.size.contains(cell))
            continue;
        cells[cell].hasWalker |= entity.has<Walker>();
        if (entity.has<Flame>())
            markBurning(cell, 0, entity.get<Flame>().endsAt);
        if (entity.has<Bomb>())
            bombs.push_back({cell, entity.get<Bomb>()});
        if (!entity.has<Monster>())
            continue;
        m_monsters.push_back(cell);
        cells[cell].monsterFrom = 0;
        for (const Direction direction : allDirections) {
            const Cell next = cell + offsetOf(direction);
            if (m_grid.at(next).walkable())
                cells[next].monsterFrom = std::min(cells[next].monsterFrom, entity.get<Monster>().stepsAt);
        }
    }

    // A flame that burns already, from tick 0, does not set off a bomb. Only a new blast does.
    const auto explosionTick = [&](const LaidBomb& laid) {
        const Tick blastArrives = cells[laid.cell].burnsFrom;
        return blastArrives > 0 ? std::min(laid.bomb.explodesAt, blastArrives) : laid.bomb.explodesAt;
    };
    // This is a selection sort, because each blast changes the ticks of the bombs that remain.
    for (auto next = bombs.begin(); next != bombs.end(); ++next) {
        std::iter_swap(next, std::ranges::min_element(next, bombs.end(), {}, explosionTick));
        const Tick due = explosionTick(*next);
        cells[next->cell].hasBomb = true;
        const Bomb& bomb = next->bomb;
        const bool isOwn = bomb.owner == ownId;
        const auto burn = [&](Cell cell) { markBurning(cell, due, due + m_settings.flameTicks); };
        if (due - m_now <= foresight || isOwn || bomb.isRemote)
            m_grid.forEachInBlast(next->cell, bomb.range, burn, bomb.pierces);
    }
    if (!modeOf(content).seeksPrincess() && self.body().level == world.match.level) {
        // A cell can be crossed until it closes, but is no place to wait on.
        constexpr Tick noticeTicks = 2 * ticksPerSecond;
        constexpr Tick ticksAtOnce = 20;
        const ClosingWalls walls(content, world);
        for (Tick from = world.tick; from < world.tick + noticeTicks; from += ticksAtOnce)
            for (const Cell cell : walls.cellsClosingBetween(from, from + ticksAtOnce))
                markBurning(cell, from, never);
    }
    return cells;
}

bool Hazards::isSafeToCross(Cell cell, int step) const {
    const CellHazard& hazard = m_cells[cell];
    const Tick enters = m_now + (step - 1) * m_stepTicks;
    const Tick leaves = enters + m_stepTicks;
    if (leaves < m_invulnerableUntil)
        return true;
    const bool missesFlames = leaves <= hazard.burnsFrom || enters >= hazard.burnsUntil;
    const bool missesMonsters = step <= stepsOfMonsterForecast ? leaves < hazard.monsterFrom : hazard.monsterFrom != 0;
    return missesFlames && missesMonsters;
}

bool Hazards::isSafeToWait(Cell cell) const {
    constexpr Tick reactionTicks = 4;
    // A cell without a path counts as entered in the far future.
    const std::int64_t enters = m_now + std::int64_t{std::max(0, m_paths.steps[cell] - 1)} * m_stepTicks;
    const std::int64_t forecastEnds = m_now + stepsOfMonsterForecast * m_stepTicks;
    const std::int64_t couldLeave = std::min(enters, forecastEnds) + m_stepTicks + reactionTicks;
    return enters >= m_cells[cell].burnsUntil && m_cells[cell].monsterFrom > couldLeave;
}

int Hazards::distanceToMonster(Cell cell) const {
    int least = noPath;
    for (const Cell monster : m_monsters)
        least = std::min(least, manhattan(cell, monster));
    return least;
}

std::optional<Cell> Hazards::shelter() const {
    constexpr int farEnough = 4;
    std::optional<Cell> best;
    int bestScore = 0;
    for (const Cell cell : m_paths.cells) {
        if (best && m_paths.steps[cell] > m_paths.steps[*best] + farEnough)
            break;
        if (!isSafeToWait(cell))
            continue;
        // The score favours cells that are close and far from monsters, and avoids dead ends while a monster is near.
        const int distance = std::min(distanceToMonster(cell), farEnough);
        const auto isExit = [&](Direction direction) { return m_grid.at(cell + offsetOf(direction)).walkable(); };
        const int exits = distance < farEnough ? static_cast<int>(std::ranges::count_if(allDirections, isExit)) : 4;
        const int score = 4 * distance - 3 * m_paths.steps[cell] + 2 * exits;
        if (!best || score > bestScore) {
            best = cell;
            bestScore = score;
        }
    }
    return best;
}

bool Hazards::mayEnter(Direction direction) const {
    const Cell next = m_here + offsetOf(direction);
    if (m_grid.at(next).kind != Kind::Box)
        return m_grid.size.contains(next) && isSafeToCross(next, 1);
    const Cell behind = next + offsetOf(direction);
    if (!m_grid.size.contains(behind) || m_cells[behind].hasWalker || m_cells[behind].hasBomb)
        return false;
    const auto hasMonster = [&](Direction side) {
        const Cell beside = next + offsetOf(side);
        return m_grid.size.contains(beside) && m_cells[beside].monsterFrom == 0;
    };
    return m_cells[next].burnsUntil == 0 && std::ranges::none_of(allDirections, hasMonster);
}

} // namespace fuseyard::bombeirb
