#include "gamecore/games/bombeirb/analysis/hazards.h"

#include "gamecore/games/bombeirb/components.h"

namespace fuseyard::bombeirb {

Hazards::Hazards(const BombeirbSettings& settings, const World& world, const Entity& self, const Yard& yard,
                 Tick foresight, bool laying)
    : m_settings(settings), m_yard(yard), m_now(world.tick + (laying ? 2 : 1)),
      m_invulnerableUntil(self.get<Bomber>().invulnerableUntil), m_here(cellOf(self)),
      m_perils(survey(world, self, foresight, laying)), m_walks(yard.size, m_here, [this](Cell cell, int step) {
          return m_yard[cell].walkable() && !m_perils[cell].bomb && isSafe(cell, step);
      }) {}

CellMap<Hazards::Peril> Hazards::survey(const World& world, const Entity& self, Tick foresight, bool laying) {
    CellMap<Peril> perils(m_yard.size, {});
    const auto burn = [&](Cell cell, Tick from, Tick until) {
        perils[cell].burnsFrom = std::min(perils[cell].burnsFrom, from);
        perils[cell].burnsUntil = std::max(perils[cell].burnsUntil, until);
        m_calm = false;
    };
    std::vector<std::pair<Cell, Bomb>> bombs;
    if (laying)
        bombs.emplace_back(m_here,
                           Bomb{self.get<Player>().id, self.get<Bomber>().range, m_now - 1 + m_settings.fuseTicks});
    for (const Entity& entity : world.entities) {
        const Cell cell = cellOf(entity);
        if (entity.body().level != self.body().level || entity.getOrDefault<Player>().out ||
            !m_yard.size.contains(cell))
            continue;
        perils[cell].walker |= entity.has<Walker>();
        if (entity.has<Flame>())
            burn(cell, 0, entity.get<Flame>().endsAt);
        if (entity.has<Bomb>())
            bombs.emplace_back(cell, entity.get<Bomb>());
        if (!entity.has<Monster>())
            continue;
        m_monsters.push_back(cell);
        perils[cell].monsterFrom = 0;
        for (const Direction direction : allDirections)
            if (const Cell next = cell + offsetOf(direction); m_yard.at(next).walkable())
                perils[next].monsterFrom = std::min(perils[next].monsterFrom, entity.get<Monster>().stepsAt);
    }
    // The earliest first, as it sets off the others.
    for (auto bomb = bombs.begin(); bomb != bombs.end(); ++bomb) {
        const auto dueAt = [&](const auto& entry) {
            const Tick reached = perils[entry.first].burnsFrom;
            return reached > 0 ? std::min(entry.second.explodesAt, reached) : entry.second.explodesAt;
        };
        std::iter_swap(bomb, std::ranges::min_element(bomb, bombs.end(), {}, dueAt));
        const Tick due = dueAt(*bomb);
        perils[bomb->first].bomb = true;
        if (due - m_now <= foresight || bomb->second.owner == self.get<Player>().id)
            m_yard.blast(bomb->first, bomb->second.range,
                         [&](Cell cell) { burn(cell, due, due + m_settings.flameTicks); });
    }
    return perils;
}

bool Hazards::isSafe(Cell cell, int step) const {
    constexpr int foreseenSteps = 3;
    const Peril& peril = m_perils[cell];
    const Tick enters = m_now + (step - 1) * m_settings.stepTicks;
    const Tick leaves = enters + m_settings.stepTicks;
    if (leaves < m_invulnerableUntil)
        return true;
    return (leaves <= peril.burnsFrom || enters >= peril.burnsUntil) &&
           (step <= foreseenSteps ? leaves < peril.monsterFrom : peril.monsterFrom != 0);
}

bool Hazards::isRestful(Cell cell) const {
    const Tick enters = m_now + std::max(0, m_walks.steps[cell] - 1) * m_settings.stepTicks;
    return enters >= m_perils[cell].burnsUntil &&
           m_perils[cell].monsterFrom > std::min(enters, m_now + 3 * m_settings.stepTicks) + m_settings.stepTicks + 4;
}

int Hazards::stepsToAMonster(Cell cell) const {
    int least = noWay;
    for (const Cell monster : m_monsters)
        least = std::min(least, manhattan(cell, monster));
    return least;
}

std::optional<Cell> Hazards::shelter() const {
    constexpr int farEnough = 4;
    std::optional<Cell> best;
    int bestScore = 0;
    for (const Cell cell : m_walks.cells) {
        if (best && m_walks.steps[cell] > m_walks.steps[*best] + farEnough)
            break;
        if (!isRestful(cell))
            continue;
        // Away from monsters, and out of dead ends while one is near.
        const int distance = std::min(stepsToAMonster(cell), farEnough);
        const auto exits = std::ranges::count_if(
            allDirections, [&](Direction direction) { return m_yard.at(cell + offsetOf(direction)).walkable(); });
        const int score =
            4 * distance - 3 * m_walks.steps[cell] + (distance < farEnough ? 2 * static_cast<int>(exits) : 8);
        if (!best || score > bestScore)
            std::tie(best, bestScore) = std::pair(cell, score);
    }
    return best;
}

bool Hazards::mayEnter(Direction direction) const {
    const Cell next = m_here + offsetOf(direction);
    const Cell behind = next + offsetOf(direction);
    if (m_yard.at(next).kind != Kind::Box)
        return m_yard.size.contains(next) && isSafe(next, 1);
    const auto besideAMonster = [&](Direction side) {
        return m_yard.size.contains(next + offsetOf(side)) && m_perils[next + offsetOf(side)].monsterFrom == 0;
    };
    return m_yard.size.contains(behind) && !m_perils[behind].walker && !m_perils[behind].bomb &&
           m_perils[next].burnsUntil == 0 && std::ranges::none_of(allDirections, besideAMonster);
}

} // namespace fuseyard::bombeirb
