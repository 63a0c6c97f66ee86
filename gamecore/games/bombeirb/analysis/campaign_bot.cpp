#include "gamecore/games/bombeirb/analysis/campaign_bot.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/bombeirb/rules/bombers.h"

namespace fuseyard::bombeirb {
namespace {

/// A bot goes no further from the nearest person than this many cells.
constexpr int leash = 5;

Actions actionsFor(const PlanStep& step) {
    if (step.type == PlanStep::Stand)
        return Actions::None;
    return only(step.type == PlanStep::Enter ? actionFor(step.direction) : Action::Bomb);
}

} // namespace

std::optional<Actions> CampaignBot::decide(const Situation& situation) {
    const Tick now = situation.world.tick;
    const bool hasLaidABomb = bombsInHand(situation.world, situation.self) < situation.self.get<Bomber>().bombs;
    if (situation.self.body().level != m_level)
        m_steps.clear();
    // The plan assumes that each bomb has exploded before the next step.
    if (!situation.hazards.isCalm() && (hasLaidABomb || m_expectsHit)) {
        m_progressAt = now;
        return std::nullopt;
    }
    m_expectsHit = false;
    if (const std::optional<Actions> held = catchUp(situation)) {
        m_progressAt = now;
        return held;
    }
    if ((m_steps.empty() || !isStillPossible(situation, m_steps.front())) && now >= m_plansAt)
        plan(situation);
    if (m_steps.empty())
        return std::nullopt;
    if (wouldLeavePeople(situation, m_steps.front())) {
        m_progressAt = now;
        return std::nullopt;
    }
    if (const std::optional<Actions> held = followPlan(situation))
        return held;
    return clearTheWay(situation);
}

std::optional<Actions> CampaignBot::catchUp(const Situation& situation) const {
    const Entity* person = nearestPerson(situation.world, situation.self);
    if (!person || manhattan(cellOf(*person), situation.here) <= leash || !grid().size.contains(cellOf(*person)))
        return std::nullopt;
    return situation.hazards.isSafeToWait(cellOf(*person)) ? walkTo(situation, cellOf(*person)) : std::nullopt;
}

bool CampaignBot::wouldLeavePeople(const Situation& situation, const PlanStep& step) const {
    const Entity* person = nearestPerson(situation.world, situation.self);
    if (!person)
        return false;
    if (situation.here != step.cell) {
        const PathTree& paths = situation.hazards.paths();
        return paths.reaches(step.cell) &&
               manhattan(cellOf(*person), situation.here + offsetOf(paths.firstStepTo(step.cell))) >
                   std::max(leash, manhattan(cellOf(*person), situation.here));
    }
    const Kind next = grid().at(step.cell + offsetOf(step.direction)).kind;
    return step.type == PlanStep::Enter && (next == Kind::Door || next == Kind::Princess);
}

void CampaignBot::plan(const Situation& situation) {
    constexpr int mostObjectives = 6;
    constexpr std::int64_t cellsForAState = 100;
    constexpr Tick ticksUntilRetry = 5 * ticksPerSecond;
    const World& world = situation.world;
    m_steps.clear();
    m_level = situation.self.body().level;
    std::vector<LevelGrid> grids = gridsOf(world);
    for (int attempt = 0; attempt < mostObjectives; ++attempt) {
        const RoomGraph rooms(grids, world, RoomGraph::Arrivals::AsNow);
        const auto objective = rooms.explore({m_level, situation.here}, world.match.teamItems, m_budget).objective;
        if (!objective)
            break;
        auto steps = planSteps(grid(), situation.here, situation.self.get<Bomber>(), *objective, settings(),
                               m_budget * cellsForAState);
        if (steps) {
            m_steps = *std::move(steps);
            break;
        }
        // Boxes block this objective, so the next attempt looks for a route that does without it.
        for (const Cell cell : objective->cells)
            at(grids, m_level)[cell] = {objective->type == Objective::Key ? Kind::Box : Kind::UnknownScenery};
    }
    m_stuck = m_steps.empty();
    m_plansAt = world.tick + (m_stuck ? ticksUntilRetry : 0);
}

/// Other players may have pushed a box or spent a key since the plan was made.
bool CampaignBot::isStillPossible(const Situation& situation, const PlanStep& step) const {
    // The second search runs only while hazards block every path.
    if (!situation.hazards.paths().reaches(step.cell) && !pathsFrom(grid(), situation.here).reaches(step.cell))
        return false;
    if (step.type != PlanStep::Enter)
        return true;
    const Cell next = step.cell + offsetOf(step.direction);
    const CellInfo info = grid().at(next);
    if (info.kind == Kind::Door)
        return info.open || situation.world.match.teamItems > 0;
    if (info.kind == Kind::Box)
        return grid().at(next + offsetOf(step.direction)).kind == Kind::Floor;
    return info.kind == Kind::Princess;
}

bool CampaignBot::isReadyFor(const Situation& situation, const PlanStep& step) const {
    switch (step.type) {
    case PlanStep::Enter:
        return situation.hazards.mayEnter(step.direction);
    case PlanStep::Bomb:
        return canBombSafely(situation);
    case PlanStep::BombAndTakeHit:
        return canLayBomb(situation);
    case PlanStep::Stand:
        break;
    }
    return true;
}

/// Walks to the cell of the first step, or carries that step out. Returns nothing while that is not safe.
std::optional<Actions> CampaignBot::followPlan(const Situation& situation) {
    const Hazards& hazards = situation.hazards;
    const PlanStep step = m_steps.front();
    if (situation.here != step.cell) {
        const bool isSafe = hazards.paths().reaches(step.cell) && (hazards.isCalm() || hazards.isSafeToWait(step.cell));
        return isSafe ? walkTo(situation, step.cell) : std::nullopt;
    }
    if (!isReadyFor(situation, step))
        return std::nullopt;
    m_expectsHit = step.type == PlanStep::BombAndTakeHit;
    m_progressAt = situation.world.tick;
    m_steps.pop_front();
    return actionsFor(step);
}

/// A monster or another player is in the way. The bot waits at first, then tries to lure or bomb the monster, and in
/// the end drops its plan.
std::optional<Actions> CampaignBot::clearTheWay(const Situation& situation) {
    constexpr Tick patience = 3 * ticksPerSecond;
    constexpr int luringDistance = 2;
    const Hazards& hazards = situation.hazards;
    const Tick now = situation.world.tick;
    if (now - m_progressAt > 3 * patience) {
        m_steps.clear();
        m_progressAt = now - patience;
    }
    if (now - m_progressAt < patience || !chance(20))
        return std::nullopt;
    const auto offLuringDistance = [&](Cell cell) {
        return std::abs(hazards.distanceToMonster(cell) - luringDistance);
    };
    const Cell lure = std::ranges::min(hazards.paths().cells, {}, offLuringDistance);
    if (chance(60) && lure != situation.here && hazards.isSafeToWait(lure))
        return walkTo(situation, lure);
    return wander(situation);
}

} // namespace fuseyard::bombeirb
