#include "gamecore/games/platformer/analysis/random_search.h"

namespace fuseyard::platformer {
namespace {

/// States with the same likeness count as one.
std::uint64_t roughLikenessOf(const SearchLevel& level, const HeroState& state) {
    const auto steps = [](Fixed value, Fixed step) { return (value + tileLength * 16).raw() / step.raw(); };
    const Body& body = state.body();
    const auto& hero = state.hero.get<Hero>();
    const auto& special = state.hero.get<Special>();
    const int specialPhase = int{state.tick < special.endsAt} + int{state.tick < special.readyAt};
    const int flags = int{body.grounded} + int{hero.usedAirJump} * 2 + int{hero.ducking} * 4 + int{hero.climbing} * 8;
    const bool dependsOnTime = !level.platformsNear(cellAt(body.box().centre())).empty();
    const int moment = dependsOnTime ? state.tick / 20 % 12 : 0;
    return hashOf({steps(body.x, 6_u), steps(body.y, 6_u), steps(body.vx, 2_u), steps(body.vy, 3_u), specialPhase,
                   flags, state.healthSpent, moment}) +
           state.level->stage.id() + idOfAbilities(state.hero);
}

/// Draws some of the candidates, and returns the one that was tried least.
template <typename Draw, typename TriesOf>
int leastTriedOf(int draws, Draw draw, TriesOf triesOf) {
    int least = draw();
    for (int count = 1; count < draws; ++count)
        if (const int other = draw(); triesOf(other) < triesOf(least))
            least = other;
    return least;
}

} // namespace

RandomSearch::RandomSearch(JumpGraph& graph, const SearchLevel& level, int character)
    : m_graph(graph), m_level(level), m_character(character), m_simulator(level) {
    m_simulator.setPain(MoveSimulator::Pain::Suffer);
    for (int index = 0; index < countOf(graph.nodes()); ++index) {
        const JumpGraph::Node& node = at(graph.nodes(), index);
        if (node.expanded && (node.character == JumpGraph::anyCharacter || node.character == character))
            keep(graph.stateFor(node, character), -1, 0, index);
    }
}

void RandomSearch::keep(const HeroState& state, int rollout, Tick ticks, int node) {
    if (!m_seen.insert(roughLikenessOf(m_level, state)).second)
        return;
    const std::pair halfTile(cellIndex(state.box().centre().x * 2), cellIndex(state.box().bottom() * 2));
    const auto [place, isNew] = m_placeIndex.try_emplace(halfTile, countOf(m_places));
    if (isNew)
        m_places.emplace_back();
    at(m_places, place->second).entries.push_back(countOf(m_entries));
    m_entries.push_back({state, rollout, ticks, node});
}

int RandomSearch::chooseEntry() {
    const auto anyPlace = [this] { return m_random.below(countOf(m_places)); };
    Place& place = at(m_places, leastTriedOf(7, anyPlace, [this](int each) { return at(m_places, each).tries; }));
    const auto anyEntry = [&] { return at(place.entries, m_random.below(countOf(place.entries))); };
    const int entry = leastTriedOf(4, anyEntry, [this](int each) { return at(m_entries, each).tries; });
    ++place.tries;
    ++at(m_entries, entry).tries;
    return entry;
}

Actions RandomSearch::anyKeys() {
    constexpr std::array<std::pair<Action, int>, 5> percents{
        {{Action::Run, 85}, {Action::Jump, 65}, {Action::Special, 20}, {Action::Down, 12}, {Action::Up, 25}}};
    constexpr std::array sides{only(Action::Left), only(Action::Left), Actions::None, only(Action::Right),
                               only(Action::Right)};
    Actions held = at(sides, m_random.below(countOf(sides)));
    for (const auto& [action, percent] : percents)
        if (m_random.below(100) < percent)
            held = held | only(action);
    return held;
}

bool RandomSearch::playRollout() {
    constexpr Tick usualHold = 10;
    const int rollout = countOf(m_rollouts);
    const int entry = chooseEntry();
    std::vector<Actions>& keys = m_rollouts.emplace_back(Rollout{entry}).keys;
    HeroState state = at(m_entries, entry).state;
    Actions held = m_random.below(2) == 0 ? state.hero.get<Player>().held : anyKeys();
    const auto isExit = [this](const MoveSimulator::Touch& touch) { return m_level.isExit(touch.interactable); };
    m_simulator.clearFrames();
    for (Tick left = usualHold + m_random.below(5 * usualHold); left > 0; --left) {
        if (m_random.below(usualHold) == 0)
            held = anyKeys();
        keys.push_back(held);
        ++m_ticksPlayed;
        const bool goesOn = m_simulator.step(state, held);
        if (std::ranges::any_of(m_simulator.touches(), isExit))
            return true;
        if (!goesOn)
            break;
        keep(state, rollout, countOf(keys), at(m_entries, entry).node);
    }
    return false;
}

void RandomSearch::addLastRolloutToGraph() {
    std::vector<Actions> inputs = m_rollouts.back().keys;
    const Entry* entry = &at(m_entries, m_rollouts.back().entry);
    while (entry->rollout >= 0) {
        const Rollout& before = at(m_rollouts, entry->rollout);
        inputs.insert(inputs.begin(), before.keys.begin(), before.keys.begin() + entry->ticks);
        entry = &at(m_entries, before.entry);
    }
    m_graph.tryInputs(entry->node, std::move(inputs), m_character);
}

bool RandomSearch::findExit(std::int64_t tickLimit, const Progress& progress) {
    while (m_ticksPlayed < tickLimit && !m_places.empty()) {
        progress.report(0, 1);
        if (playRollout()) {
            addLastRolloutToGraph();
            return true;
        }
    }
    return false;
}

} // namespace fuseyard::platformer
