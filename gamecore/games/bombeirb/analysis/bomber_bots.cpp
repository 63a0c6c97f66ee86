#include "gamecore/games/bombeirb/analysis/bomber_bots.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/components.h"
#include "gamecore/games/bombeirb/rules/bombers.h"

namespace fuseyard::bombeirb {

Tick BomberBot::foresight(const World&) const {
    constexpr std::array steps{1, 3, 100'000};
    return at(steps, static_cast<int>(m_strength)) * settings().stepTicks;
}

/// Two who never slip would never end a round, so they tire.
Tick Brawler::foresight(const World& world) const {
    constexpr Tick tiring = 30 * ticksPerSecond;
    const Tick fresh = tiring * (1 + static_cast<int>(strength()));
    const Tick age = world.tick - world.match.roundBeganAt;
    const Tick usual = BomberBot::foresight(world);
    return age < fresh ? usual : std::min(usual, 4 * settings().stepTicks) * (fresh + tiring - age) / tiring - 1;
}

void BomberBot::unsettle(std::uint32_t seed) {
    m_random = {seed};
    m_whims = m_random.below(8);
}

Actions BomberBot::next(const World& world, const Entity& self) {
    constexpr std::array<Tick, 3> longestPauses{40, 12, 1};
    constexpr Tick betweenLooks = 3;
    const TileGrid& tiles = at(world.tiles, self.body().level).front();
    if (m_tiles.size() != tiles.size() || m_tiles != tiles) {
        m_tiles = tiles;
        m_yard = std::make_shared<const Yard>(world, self.body().level);
    }
    // What is held as it arrives on a door would be a step on the next level.
    const Tick arrivesAt = self.get<Walker>().arrivesAt;
    if (arrivesAt > world.tick + 1 || (arrivesAt != 0 && m_yard->at(cellOf(self)).kind != Kind::Floor) ||
        world.tick < m_thinksAt)
        return Actions::None;

    const Hazards hazards(settings(), world, self, *m_yard, foresight(world));
    const Sight sight{world, self, cellOf(self), hazards};
    std::optional<Actions> wanted = m_whims > 0 ? wander(sight) : decide(sight);
    m_whims = std::max(0, m_whims - 1);
    if (const auto shelter = wanted || hazards.isRestful(sight.here) ? std::nullopt : hazards.shelter())
        wanted = walkTo(sight, *shelter);
    else if (!wanted && hazards.walks().cells.size() > 1 && !hazards.isRestful(sight.here) &&
             hazards.stepsToAMonster(sight.here) <= 1)
        wanted = walkTo(sight, hazards.walks().cells[1]);
    if (!wanted && hazards.isRestful(sight.here))
        m_thinksAt = world.tick + std::min(betweenLooks, settings().stepTicks);
    else if (wanted && wanted != only(Action::Bomb) && hazards.isCalm() && hazards.stepsToAMonster(sight.here) > 3 &&
             chance(25))
        m_thinksAt =
            world.tick + settings().stepTicks + m_random.below(at(longestPauses, static_cast<int>(m_strength)));
    return wanted.value_or(Actions::None);
}

bool BomberBot::mayLay(const Sight& sight) const {
    const auto isHere = [&](const Entity& entity) {
        return entity.has<Bomb>() && entity.body().level == sight.self.body().level && cellOf(entity) == sight.here;
    };
    return bombsInHand(sight.world, sight.self) > 0 && m_yard->at(sight.here).kind == Kind::Floor &&
           !has(sight.self.get<Player>().held, Action::Bomb) && std::ranges::none_of(sight.world.entities, isHere);
}

bool BomberBot::mayBomb(const Sight& sight) const {
    return mayLay(sight) &&
           Hazards(settings(), sight.world, sight.self, *m_yard, foresight(sight.world), true).shelter().has_value();
}

std::optional<Actions> BomberBot::walkTo(const Sight& sight, Cell cell) {
    const Walks& walks = sight.hazards.walks();
    return cell != sight.here && walks.steps[cell] != noWay ? std::optional(pressing(walks.firstStepTo(cell)))
                                                            : std::nullopt;
}

std::optional<Actions> BomberBot::wander(const Sight& sight) {
    constexpr int nearest = 12;
    if (sight.hazards.stepsToAMonster(sight.here) <= sight.self.get<Bomber>().range + 3 && chance(30) && mayBomb(sight))
        return only(Action::Bomb);
    const auto& cells = sight.hazards.walks().cells;
    const Cell cell = at(cells, m_random.below(std::min(countOf(cells), nearest)));
    return sight.hazards.isRestful(cell) ? walkTo(sight, cell) : std::nullopt;
}

void Rescuer::plan(const Sight& sight) {
    constexpr int mostTries = 6;
    constexpr std::int64_t cellsForAState = 100;
    m_steps.clear();
    m_level = sight.self.body().level;
    std::vector<Yard> yards = yardsOf(sight.world);
    for (int tries = 0; tries < mostTries && m_steps.empty(); ++tries) {
        const auto errand = Rooms(yards, sight.world, Rooms::Arrivals::AsNow)
                                .explore({m_level, sight.here}, sight.world.match.teamItems, m_budget)
                                .errand;
        if (!errand)
            break;
        m_steps =
            planSteps(yard(), sight.here, sight.self.get<Bomber>(), *errand, settings(), m_budget * cellsForAState)
                .value_or(m_steps);
        // The next try does without it.
        for (const Cell cell : errand->cells)
            at(yards, m_level)[cell] = {errand->kind == Rooms::Errand::Key ? Kind::Box : Kind::UnknownScenery};
    }
    m_lost = m_steps.empty();
    m_plansAt = sight.world.tick + (m_lost ? 5 * ticksPerSecond : 0);
}

bool Rescuer::isStillPossible(const Sight& sight, const Step& step) const {
    if (sight.hazards.walks().steps[step.cell] == noWay && Walks(yard().size, sight.here, [this](Cell cell, int) {
                                                               return yard()[cell].walkable();
                                                           }).steps[step.cell] == noWay)
        return false;
    const Cell next = step.cell + offsetOf(step.direction);
    const Spot spot = yard().at(next);
    return step.deed != Step::Enter || spot.kind == Kind::Princess ||
           (spot.kind == Kind::Door && (spot.open || sight.world.match.teamItems > 0)) ||
           (spot.kind == Kind::Box && yard().at(next + offsetOf(step.direction)).kind == Kind::Floor);
}

std::optional<Actions> Rescuer::carryOut(const Sight& sight, const Step& step) {
    if (sight.here != step.cell)
        return sight.hazards.walks().steps[step.cell] != noWay &&
                       (sight.hazards.isCalm() || sight.hazards.isRestful(step.cell))
                   ? walkTo(sight, step.cell)
                   : std::nullopt;
    const bool ready = step.deed == Step::Stand   ? true
                       : step.deed == Step::Enter ? sight.hazards.mayEnter(step.direction)
                       : step.deed == Step::Bomb  ? mayBomb(sight)
                                                  : mayLay(sight);
    if (!ready)
        return std::nullopt;
    const Actions held = step.deed == Step::Stand   ? Actions::None
                         : step.deed == Step::Enter ? pressing(step.direction)
                                                    : only(Action::Bomb);
    m_bears = step.deed == Step::BombAndBear;
    m_progressAt = sight.world.tick;
    m_steps.pop_front();
    return held;
}

std::optional<Actions> Rescuer::decide(const Sight& sight) {
    constexpr Tick patience = 3 * ticksPerSecond;
    const Tick now = sight.world.tick;
    const bool bombIsOut = bombsInHand(sight.world, sight.self) < sight.self.get<Bomber>().bombs;
    if (sight.self.body().level != m_level)
        m_steps.clear();
    if (!sight.hazards.isCalm() && (bombIsOut || m_bears)) {
        m_progressAt = now;
        return std::nullopt;
    }
    m_bears = false;
    if ((m_steps.empty() || !isStillPossible(sight, m_steps.front())) && now >= m_plansAt)
        plan(sight);
    if (m_steps.empty())
        return std::nullopt;
    if (const auto held = carryOut(sight, Step(m_steps.front())))
        return held;
    // A monster is in the way, or another player: draw it off, or bomb it.
    if (now - m_progressAt > 3 * patience) {
        m_steps.clear();
        m_progressAt = now - patience;
    }
    if (now - m_progressAt < patience || !chance(20))
        return std::nullopt;
    const auto& cells = sight.hazards.walks().cells;
    const Cell nearest =
        std::ranges::min(cells, {}, [&](Cell cell) { return std::abs(sight.hazards.stepsToAMonster(cell) - 2); });
    return chance(60) && nearest != sight.here && sight.hazards.isRestful(nearest) ? walkTo(sight, nearest)
                                                                                   : wander(sight);
}

std::optional<Actions> Brawler::decide(const Sight& sight) {
    constexpr int stepsForABonus = 7;
    constexpr std::array daring{25, 60, 100};
    const Hazards& hazards = sight.hazards;
    std::vector<Cell> rivals;
    for (const Entity& other : sight.world.entities)
        if (other.has<Player>() && other.id != sight.self.id && !other.get<Player>().out)
            rivals.push_back(cellOf(other));
    if (!hazards.isRestful(sight.here))
        return std::nullopt;
    for (const Cell cell : hazards.walks().cells)
        if (strength() != Strength::Easy && hazards.walks().steps[cell] <= stepsForABonus && yard()[cell].isBoon() &&
            hazards.isRestful(cell))
            return walkTo(sight, cell);

    const CellMap<int> effort = effortTo(yard(), rivals);
    const Cell best = std::ranges::min(hazards.walks().cells, {},
                                       [&](Cell cell) { return hazards.isRestful(cell) ? effort[cell] : noWay; });
    bool hitsRival = false, hitsBox = false;
    yard().blast(sight.here, sight.self.get<Bomber>().range, [&](Cell cell) {
        hitsRival |= std::ranges::count(rivals, cell) > 0;
        hitsBox |= yard()[cell].kind == Kind::Box;
    });
    const bool worthIt =
        hitsRival || (hitsBox && (best == sight.here || chance(20))) || (effort[sight.here] <= 2 && chance(30));
    if (worthIt && chance(at(daring, static_cast<int>(strength()))) && mayBomb(sight))
        return only(Action::Bomb);
    return best == sight.here || chance(5) ? (chance(30) ? wander(sight) : std::nullopt) : walkTo(sight, best);
}

} // namespace fuseyard::bombeirb
