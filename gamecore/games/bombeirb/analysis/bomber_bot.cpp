#include "gamecore/games/bombeirb/analysis/bomber_bot.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/bombers.h"
#include "gamecore/games/bombeirb/rules/powers.h"

namespace fuseyard::bombeirb {

Actions BomberBot::next(const World& world, const Entity& self) {
    refreshGrid(world, self.body().level);
    if (!isReadyToStep(world, self))
        return Actions::None;

    const Hazards hazards(*m_content, world, self, grid(), foresight(world));
    const Situation situation{world, self, cellOf(self), hazards};
    std::optional<Actions> chosen;
    if (m_randomSteps > 0) {
        --m_randomSteps;
        chosen = wander(situation);
    } else {
        chosen = decide(situation);
    }
    if (!chosen && !hazards.isSafeToWait(situation.here))
        chosen = flee(situation);
    scheduleNextDecision(situation, chosen);
    // An easy bot does not notice that a curse has swapped its keys.
    const Actions held = chosen.value_or(Actions::None);
    return m_strength == Strength::Easy ? held : afterCurse(self, held, world.tick + 1);
}

void BomberBot::reseed(std::uint32_t seed) {
    m_random = {seed};
    m_randomSteps = m_random.below(8);
}

Tick BomberBot::foresight(const World&) const {
    constexpr std::array stepsByStrength{1, 3, 100'000};
    return at(stepsByStrength, static_cast<int>(m_strength)) * settings().stepTicks;
}

bool BomberBot::canLayBomb(const Situation& situation) const {
    const auto isBombHere = [&](const Entity& entity) {
        return entity.has<Bomb>() && entity.body().level == situation.self.body().level &&
               cellOf(entity) == situation.here;
    };
    return bombsInHand(situation.world, situation.self) > 0 && grid().at(situation.here).kind == Kind::Floor &&
           !has(situation.self.get<Player>().held, Action::Bomb) &&
           std::ranges::none_of(situation.world.entities, isBombHere);
}

bool BomberBot::canBombSafely(const Situation& situation) const {
    if (!canLayBomb(situation))
        return false;
    const Hazards after(*m_content, situation.world, situation.self, grid(), foresight(situation.world),
                        Hazards::OwnBomb::LaidNow);
    return after.shelter().has_value();
}

std::optional<Actions> BomberBot::walkTo(const Situation& situation, Cell cell) {
    const PathTree& paths = situation.hazards.paths();
    if (cell == situation.here || !paths.reaches(cell))
        return std::nullopt;
    return only(actionFor(paths.firstStepTo(cell)));
}

std::optional<Actions> BomberBot::wander(const Situation& situation) {
    constexpr int nearestCells = 12;
    const Hazards& hazards = situation.hazards;
    const bool monsterIsClose = hazards.distanceToMonster(situation.here) <= situation.self.get<Bomber>().range + 3;
    if (monsterIsClose && chance(30) && canBombSafely(situation))
        return only(Action::Bomb);
    const std::vector<Cell>& cells = hazards.paths().cells;
    const Cell cell = at(cells, m_random.below(std::min(countOf(cells), nearestCells)));
    return hazards.isSafeToWait(cell) ? walkTo(situation, cell) : std::nullopt;
}

void BomberBot::refreshGrid(const World& world, int level) {
    const TileGrid& tiles = at(world.tiles, level).front();
    if (m_tiles.size() == tiles.size() && m_tiles == tiles)
        return;
    m_tiles = tiles;
    m_grid = std::make_shared<const LevelGrid>(world, level);
}

bool BomberBot::isReadyToStep(const World& world, const Entity& self) const {
    // A saved game may have a player outside the level, where there is nothing to plan.
    if (world.tick < m_decidesAt || !grid().size.contains(cellOf(self)))
        return false;
    const Tick arrivesAt = self.get<Walker>().arrivesAt;
    if (arrivesAt == 0)
        return true;
    // A key that is held in the tick of arrival begins the next step without a pause. That is safe only on plain floor:
    // on a door, the step would be taken on the next level.
    return arrivesAt <= world.tick + 1 && grid().at(cellOf(self)).kind == Kind::Floor;
}

std::optional<Actions> BomberBot::flee(const Situation& situation) {
    const Hazards& hazards = situation.hazards;
    if (const std::optional<Cell> shelter = hazards.shelter())
        return walkTo(situation, *shelter);
    // With no shelter and a monster alongside, any safe step is better than none.
    const std::vector<Cell>& cells = hazards.paths().cells;
    if (cells.size() > 1 && hazards.distanceToMonster(situation.here) <= 1)
        return walkTo(situation, cells[1]);
    return std::nullopt;
}

/// A bot that waits in safety saves work by looking again a little later. One that walks in safety sometimes hesitates,
/// as a person would.
void BomberBot::scheduleNextDecision(const Situation& situation, std::optional<Actions> chosen) {
    constexpr std::array<Tick, 3> longestPauseByStrength{40, 12, 1};
    constexpr Tick ticksBetweenLooks = 3;
    const Hazards& hazards = situation.hazards;
    const Tick now = situation.world.tick;
    if (!chosen) {
        if (hazards.isSafeToWait(situation.here))
            m_decidesAt = now + std::min(ticksBetweenLooks, settings().stepTicks);
        return;
    }
    const bool isAtEase =
        chosen != only(Action::Bomb) && hazards.isCalm() && hazards.distanceToMonster(situation.here) > 3;
    if (isAtEase && chance(25))
        m_decidesAt =
            now + settings().stepTicks + m_random.below(at(longestPauseByStrength, static_cast<int>(m_strength)));
}

} // namespace fuseyard::bombeirb
