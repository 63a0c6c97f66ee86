#include "gamecore/games/platformer/analysis/exact_search.h"

#include "gamecore/games/platformer/analysis/move_controller.h"

namespace fuseyard::platformer {
namespace {

Vec footOf(const HeroState& state) {
    return {state.box().centre().x, state.box().bottom()};
}

/// Climbing counts for more than going sideways, and a drop makes a gap easier up to a point.
Fixed effortBetween(Vec from, Vec to) {
    const Fixed width = (to.x - from.x).abs();
    const Fixed drop = to.y - from.y;
    return drop < 0_u ? width - drop * 2 : std::max(width - drop / 2, drop / 4);
}

bool isSteady(const HeroState& state) {
    return state.body().grounded || holdOf(state) != Hold::None;
}

/// It leaves out the speed, the timers and the crates, which the plain moves vary anyway.
std::uint64_t placeOf(const NodeKey& key) {
    const bool isOnFoot = key.kind != NodeKey::Riding && key.kind != NodeKey::Climbing &&
                          key.kind != NodeKey::Swimming && key.kind != NodeKey::Sliding;
    const int platform = key.kind == NodeKey::Riding ? key.platform() : -1;
    return hashOf({isOnFoot ? NodeKey::Ground : key.kind, platform < 0 ? key.cell.x : 0, key.cell.y, platform}) +
           key.stage;
}

int stepsOf(Fixed value, Fixed step) {
    return (value.raw() + (1 << 30)) / step.raw();
}

/// States with the same likeness count as one. It is finest where a jump can begin.
std::uint64_t likenessOf(const SearchLevel& level, const HeroState& state, Actions held) {
    const Body& body = state.body();
    const auto& hero = state.hero.get<Hero>();
    const auto& special = state.hero.get<Special>();
    const auto ticksUntil = [&](Tick time, Tick step) { return (std::max(0, time - state.tick) + step - 1) / step; };
    const Fixed grain = body.grounded || state.tick < hero.mayJumpUntil ? 4_u : 8_u;
    const Cell centre = cellAt(body.box().centre());
    const bool dependsOnTime = !level.platformsNear(centre).empty() || nearestSaw(level, body.box()) >= 0;
    const int flags = int{hero.rising} + int{hero.usedAirJump} * 2 + int{hero.ducking} * 4 + int{hero.climbing} * 8 +
                      int{has(held, Action::Left)} * 16 + int{has(held, Action::Right)} * 32;
    const int speeds = stepsOf(body.vx + hero.drift, 2_u) * 512 + stepsOf(body.vy, 2_u) % 512;
    // Every tick counts at the top of a flight, where a special reaches highest.
    const int nearTop = body.vy.abs() <= 2_u ? body.vy.raw() : 0;
    const int timers = ticksUntil(special.endsAt, 4) * 4096 + std::min(ticksUntil(special.readyAt, 8), 63) * 64 +
                       ticksUntil(hero.spikeProofUntil, 8) * 8 + std::min(ticksUntil(hero.mayJumpUntil, 2), 7);
    return hashOf({stepsOf(body.x, grain), stepsOf(body.y, grain), speeds % (1 << 22) * 64 + flags, timers,
                   state.healthSpent, nearTop, dependsOnTime ? state.tick / 12 : 0}) +
           (state.level->mechanisms.empty() ? 0 : state.level->stage.id());
}

/// Returns the keys of one tick of a trial. It lets go of what has done its work, so that it can be pressed again.
Actions keysOfTick(const HeroState& state, Actions keys, Tick tick) {
    const auto& hero = state.hero.get<Hero>();
    if (tick == 0)
        return keys;
    const bool holdsJump = has(state.hero.get<Player>().held, Action::Jump) && (hero.rising || hero.swimming);
    return without(keys, holdsJump ? only(Action::Special) : only(Action::Special) | only(Action::Jump));
}

} // namespace

ExactSearch::ExactSearch(JumpGraph& graph, const SearchLevel& level, int character)
    : m_graph(graph), m_level(level), m_character(character), m_simulator(level), m_hasFeet(level.size().area()) {
    m_simulator.setPain(MoveSimulator::Pain::Suffer);
}

bool ExactSearch::isUsable(const JumpGraph::Node& node) const {
    return node.character == JumpGraph::anyCharacter || node.character == m_character;
}

void ExactSearch::learnNewNodes() {
    for (; m_nodesLearnt < countOf(m_graph.nodes()); ++m_nodesLearnt) {
        const JumpGraph::Node& node = at(m_graph.nodes(), m_nodesLearnt);
        if (!isUsable(node))
            continue;
        int& least = m_leastHealthSpent.try_emplace(placeOf(node.key), node.state->healthSpent).first->second;
        least = std::min(least, node.state->healthSpent);
        const std::size_t cell = m_level.size().indexOf(m_level.size().clamped(feetCell(node.state->box())));
        if (!m_hasFeet[cell])
            m_feet.push_back(footOf(*node.state));
        m_hasFeet[cell] = true;
    }
}

Fixed ExactSearch::effortTo(Vec aim) {
    learnNewNodes();
    Fixed least = Fixed::fromRaw(std::numeric_limits<std::int32_t>::max());
    for (const Vec foot : m_feet)
        least = std::min(least, effortBetween(foot, aim));
    return least;
}

/// It takes few nodes from any one ledge, and in each cell the one that has got furthest with the most health.
std::vector<int> ExactSearch::startsFor(Vec aim) const {
    constexpr std::size_t mostStarts = 24;
    constexpr int mostInACell = 2;
    constexpr int mostOnALedge = 6;
    std::vector<std::tuple<int, int, int, int, int>> ranked;
    for (int index = 0; index < countOf(m_graph.nodes()); ++index) {
        const JumpGraph::Node& node = at(m_graph.nodes(), index);
        if (!isUsable(node) || !node.expanded)
            continue;
        const Vec foot = boxOf(feetCell(node.state->box())).centre();
        // A spring is worth some height.
        const Fixed bonus = node.key.isAirborne() ? node.state->body().vy.abs() * 16 : 0_u;
        const int speed = node.state->body().vx.raw() * (aim.x - foot.x).sign();
        ranked.emplace_back((effortBetween(foot, aim) - bonus).raw(), -at(m_graph.stages(), node.stage).stage.progress,
                            node.state->healthSpent, -speed, index);
    }
    std::priority_queue bestFirst(std::greater<>(), std::move(ranked));
    std::vector<int> starts;
    std::map<std::pair<int, int>, int> inCell;
    std::map<std::pair<int, int>, int> onLedge;
    for (; !bestFirst.empty() && starts.size() < mostStarts; bestFirst.pop()) {
        const int index = std::get<4>(bestFirst.top());
        const Cell feet = feetCell(at(m_graph.nodes(), index).state->box());
        const bool hasRoom = ++inCell[{feet.x, feet.y}] <= mostInACell &&
                             ++onLedge[{(feet.x - cellIndex(aim.x) + 1024) / 16, feet.y}] <= mostOnALedge;
        if (hasRoom)
            starts.push_back(index);
    }
    return starts;
}

void ExactSearch::keep(Entry entry, Actions held) {
    m_entries.push_back(std::move(entry));
    addTrials(countOf(m_entries) - 1, held);
}

/// A jump or a special in the same direction counts as one change, and anything else as more.
void ExactSearch::addTrials(int index, Actions held) {
    const Entry& entry = at(m_entries, index);
    const HeroState& state = entry.state;
    const auto& hero = state.hero.get<Hero>();
    const bool isStart = entry.parent < 0;
    const Tick next = state.tick + 1;
    if (!isStart && (next < state.hero.get<Health>().stunnedUntil || next < state.hero.get<Special>().endsAt))
        return;
    const Fixed distance = effortBetween(footOf(state), m_aim);
    const auto add = [&](int changes, Actions keys) {
        m_trials.push({entry.changes + changes, distance, index, keys});
    };
    const Actions sides = only(Action::Left) | only(Action::Right);
    const Actions jump = has(held, Action::Jump) ? only(Action::Jump) : Actions::None;
    const bool mayJump = jump == Actions::None && (isSteady(state) || next < hero.mayJumpUntil || hero.hasWallJump ||
                                                   (hero.hasDoubleJump && !hero.usedAirJump));
    const bool mayClimb = hero.swimming || m_level.isNearLadder(cellAt(state.box().centre()));
    for (const Actions side : {only(Action::Left), Actions::None, only(Action::Right)}) {
        const bool isSameSide = without(held, without(held, sides)) == side;
        const int turn = isStart ? int{side == Actions::None} : (isSameSide ? 0 : 2);
        const Actions keys = side | only(Action::Run);
        if (isStart || !isSameSide)
            add(turn, keys | jump);
        if (jump != Actions::None && isSameSide)
            add(2, keys);
        if (mayJump)
            add(turn + 1, keys | only(Action::Jump));
        if (next >= state.hero.get<Special>().readyAt && (side != Actions::None || isSameSide))
            add(turn + 1, keys | only(Action::Special));
        if (mayClimb && (isSameSide || isStart) && !has(held, Action::Up))
            add(2, keys | jump | only(Action::Up));
        if (isSteady(state) && (isSameSide || isStart) && !has(held, Action::Down)) {
            add(2, keys | only(Action::Down));
            add(3, keys | only(Action::Down) | only(Action::Jump));
        }
    }
}

/// A hit makes all flights alike, so the count begins again. Hits that are far behind the best have to wait.
int ExactSearch::changesAfterHit(const HeroState& state) {
    const Fixed distance = effortBetween(footOf(state), m_aim);
    Fixed& nearest = m_nearestHits.try_emplace(state.healthSpent, distance).first->second;
    nearest = std::min(nearest, distance);
    return 1 + cellIndex(distance - nearest) / 2;
}

bool ExactSearch::isOnNewGround(const HeroState& state) const {
    const auto known = m_leastHealthSpent.find(placeOf(keyOf(m_level, state)));
    return known == m_leastHealthSpent.end() || state.healthSpent < known->second;
}

bool ExactSearch::tryOut(const Trial& trial, const std::vector<bool>& wanted) {
    constexpr Tick longestWalk = 24;
    constexpr Tick longestFlight = 5 * ticksPerSecond;
    HeroState state = at(m_entries, trial.entry).state;
    m_simulator.clearFrames();
    int changes = trial.changes;
    bool hasFlown = !isSteady(state);
    for (Tick tick = 0; tick < (hasFlown ? longestFlight : longestWalk); ++tick) {
        const Actions held = keysOfTick(state, trial.keys, tick);
        const int healthSpent = state.healthSpent;
        const bool goesOn = m_simulator.step(state, held);
        ++m_ticksPlayed;
        const auto isWanted = [&](const MoveSimulator::Touch& touch) { return at(wanted, touch.interactable); };
        const bool isSafe = goesOn && isSteady(state) && state.tick >= state.hero.get<Health>().stunnedUntil &&
                            state.tick >= state.hero.get<Special>().endsAt &&
                            m_simulator.terrain().dangerAt(state.box()) == Collision::None;
        if (std::ranges::any_of(m_simulator.touches(), isWanted) || (isSafe && isOnNewGround(state))) {
            addToGraph(trial.entry, trial.keys, tick + 1);
            return true;
        }
        if (!goesOn || (isSafe && hasFlown))
            return false;
        hasFlown = hasFlown || !isSteady(state);
        if (state.healthSpent > healthSpent)
            changes = changesAfterHit(state);
        if (m_seen.insert(likenessOf(m_level, state, held)).second)
            keep({state, trial.entry, trial.keys, tick + 1, changes}, held);
    }
    return false;
}

void ExactSearch::addToGraph(int entry, Actions keys, Tick ticks) {
    std::deque<Actions> inputs;
    MoveSimulator simulator(m_level);
    simulator.setPain(MoveSimulator::Pain::Suffer);
    for (; entry >= 0; entry = at(m_entries, entry).parent) {
        HeroState state = at(m_entries, entry).state;
        std::vector<Actions> leg;
        for (Tick tick = 0; tick < ticks; ++tick) {
            leg.push_back(keysOfTick(state, keys, tick));
            simulator.step(state, leg.back());
        }
        inputs.insert(inputs.begin(), leg.begin(), leg.end());
        keys = at(m_entries, entry).keys;
        ticks = at(m_entries, entry).ticks;
    }
    const int node = -entry - 1;
    const bool usesSpecial = std::ranges::any_of(inputs, [](Actions held) { return has(held, Action::Special); });
    m_graph.tryInputs(node, {inputs.begin(), inputs.end()},
                      usesSpecial ? m_character : at(m_graph.nodes(), node).character);
}

bool ExactSearch::approach(Vec aim, const std::vector<bool>& wanted, std::int64_t tickLimit, const Progress& progress) {
    learnNewNodes();
    m_aim = aim;
    for (const int node : startsFor(aim)) {
        HeroState state = m_graph.stateFor(at(m_graph.nodes(), node), m_character);
        const Actions held = state.hero.get<Player>().held;
        keep({.state = std::move(state), .parent = -node - 1}, held);
    }
    const std::int64_t lastTick = m_ticksPlayed + tickLimit;
    bool hasAdded = false;
    while (!hasAdded && !m_trials.empty() && m_ticksPlayed < lastTick) {
        progress.report(0, 1);
        const Trial trial = m_trials.top();
        m_trials.pop();
        hasAdded = tryOut(trial, wanted);
    }
    m_entries.clear();
    m_seen.clear();
    m_trials = {};
    m_nearestHits.clear();
    return hasAdded;
}

} // namespace fuseyard::platformer
