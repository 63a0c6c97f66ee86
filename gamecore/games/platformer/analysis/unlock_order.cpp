#include "gamecore/games/platformer/analysis/unlock_order.h"

#include "gamecore/games/platformer/analysis/part_names.h"

namespace fuseyard::platformer {
namespace {

/// Returns how much the change of a part tells about a new stage, or 0 if it has not changed.
int weightOfChange(const Entity& before, const Entity& after, int level) {
    if (after.body().level != level)
        return 0;
    if (after.has<Key>() && before.get<Key>() != after.get<Key>())
        return after.get<Key>().state == KeyState::Spent ? 5 : 1;
    if (after.has<Lock>() && before.get<Lock>() != after.get<Lock>())
        return 4;
    if (after.has<Switch>() && before.get<Switch>().on != after.get<Switch>().on)
        return 3;
    if (after.has<Plate>() && before.get<Plate>().pressed != after.get<Plate>().pressed)
        return 3;
    return after.has<Crate>() && before.body().box() != after.body().box() ? 2 : 0;
}

} // namespace

const Entity* partWorkedBetween(const SearchLevel& level, const HeroState& before, const HeroState& after) {
    const Entity* part = nullptr;
    int weight = 0;
    for (int index = 0; index < countOf(after.level->mechanisms); ++index) {
        const Entity& earlier = at(before.level->mechanisms, index);
        const int change = weightOfChange(earlier, at(after.level->mechanisms, index), level.content().firstLevel);
        if (change > weight) {
            weight = change;
            part = &at(level.initialState()->mechanisms, index);
        }
    }
    const auto distanceTo = [&](const Entity& other) {
        return manhattan(cellAt(other.body().box().centre()), cellAt(after.box().centre()));
    };
    for (const Entity& entity : level.interactables()) {
        const PowerUp* powerUp = entity.tryGet<PowerUp>();
        const bool isGained = powerUp != nullptr && hasAbility(after.hero.get<Hero>(), powerUp->ability) &&
                              !hasAbility(before.hero.get<Hero>(), powerUp->ability);
        if (isGained && (!part || !part->has<PowerUp>() || distanceTo(entity) < distanceTo(*part)))
            part = &entity;
    }
    return part;
}

UnlockOrder::UnlockOrder(const JumpGraph& graph, const SearchLevel& level) : m_graph(graph), m_size(level.size()) {
    std::vector<int> stages;
    for (int stage = 0; stage < countOf(graph.stages()); ++stage)
        if (at(graph.stages(), stage).isOpen)
            stages.push_back(stage);
    if (stages.size() <= 1)
        return;
    std::ranges::stable_sort(stages, {}, [&](int stage) { return at(graph.stages(), stage).openedAt; });
    for (const int stage : stages) {
        std::vector<std::size_t> newCells;
        for (const int node : at(graph.stages(), stage).nodes) {
            const Cell feet = feetCell(at(graph.nodes(), node).state->box());
            // That one character can skip a part with its special takes nothing from the part.
            if (at(graph.nodes(), node).character != JumpGraph::anyCharacter)
                continue;
            if (m_size.contains(feet) && !m_groundRanks.contains(m_size.indexOf(feet)))
                newCells.push_back(m_size.indexOf(feet));
        }
        // A cell or two come by chance, as a hero lands a little further out on a ledge.
        const auto isBesideKnownGround = [&](std::size_t cell) {
            return m_groundRanks.contains(cell - 1) || m_groundRanks.contains(cell + 1);
        };
        if (std::ranges::all_of(newCells, isBesideKnownGround))
            continue;
        const int rank = rankOfStage(stage, level);
        // A key cannot be stood at without taking it, but its place belongs with the ground on both sides.
        std::map<std::size_t, int> ranks;
        for (const std::size_t cell : newCells)
            ranks[cell] = rankAround(cell).value_or(rank);
        m_groundRanks.insert(ranks.begin(), ranks.end());
    }
}

std::optional<int> UnlockOrder::rankAround(std::size_t cell) const {
    for (const auto& [left, right] : {std::pair(1U, 1U), {1U, 2U}, {2U, 1U}})
        if (m_groundRanks.contains(cell - left) && m_groundRanks.contains(cell + right))
            return std::max(m_groundRanks.at(cell - left), m_groundRanks.at(cell + right));
    return std::nullopt;
}

/// A timer that has run out begins a stage too, but opens nothing. The part before it has the credit then.
int UnlockOrder::rankOfStage(int stage, const SearchLevel& level) {
    const JumpGraph::Node* node = &at(m_graph.nodes(), at(m_graph.stages(), stage).nodes.front());
    for (; node->parent >= 0; node = &at(m_graph.nodes(), node->parent)) {
        const JumpGraph::Node& parent = at(m_graph.nodes(), node->parent);
        const Entity* part =
            parent.stage != node->stage ? partWorkedBetween(level, *parent.state, *node->state) : nullptr;
        if (!part)
            continue;
        const auto known = std::ranges::find(m_unlocks, part->body().box(), &Reach::Unlock::place);
        if (known != m_unlocks.end())
            return static_cast<int>(known - m_unlocks.begin()) + 1;
        m_unlocks.push_back({labelOfPart(level.content(), *part), part->body().box()});
        return countOf(m_unlocks);
    }
    return 0;
}

int UnlockOrder::unlocksBefore(Cell cell) const {
    const JumpGraph::Witness witness = m_graph.witnessOf(cell);
    Q_ASSERT(witness);
    if (m_unlocks.empty())
        return 0;
    const auto rankAt = [this](Cell place) {
        const auto found = m_size.contains(place) ? m_groundRanks.find(m_size.indexOf(place)) : m_groundRanks.end();
        return found != m_groundRanks.end() ? found->second : -1;
    };
    const int takeOff = rankAt(feetCell(at(m_graph.nodes(), witness.node).state->box()));
    // A jump may open a gate on its way. The cells behind that go with the ground below them.
    const int cellsDown = witness.passesMechanisms ? m_size.height : 1;
    for (int below = 0; below < cellsDown && m_graph.witnessOf(cell + Cell{0, below}); ++below)
        if (const int ground = rankAt(cell + Cell{0, below}); ground >= 0)
            return ground;
    return std::max(takeOff, 0);
}

} // namespace fuseyard::platformer
