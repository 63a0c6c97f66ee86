#include "gamecore/games/platformer/analysis/bot_planner.h"

#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/item_effects.h"

namespace fuseyard::platformer {
namespace {

/// The estimate of a move that fails. It is worse than that of a move from which the target cannot be reached.
constexpr Tick failedMoveTicks = 2 * (GraphDistances::never - 1);

int valueOfItem(const Item& item, const Entity& self) {
    const auto& health = self.get<Health>();
    const bool isHealthy = 2 * health.current >= health.full;
    if (item.effect == ItemEffect::Health && isHealthy)
        return 0;
    return infoOf(item.effect).valueToBots;
}

} // namespace

BotPlanner::BotPlanner(const HeroNavigation& navigation, Random& random)
    : m_navigation(navigation), m_level(navigation.level()), m_graph(navigation.graph()), m_random(random),
      m_simulator(m_level, MoveSimulator::Intoxication::Ignore), m_levelState(m_level.initialState()) {}

HeroState BotPlanner::stateOf(const World& world, const Entity& self) {
    const std::vector<TileGrid>& tiles = at(world.tiles, m_level.content().firstLevel);
    if (tiles != m_knownTiles) {
        m_knownTiles = tiles;
        m_levelState = m_level.stateIn(world);
    }
    return {self, world.tick, m_levelState};
}

NodeKey BotPlanner::keyOf(const HeroState& state, bool finishedLastMove) const {
    if (finishedLastMove && m_keyAfterLastMove)
        return *m_keyAfterLastMove;
    return m_simulator.keyOf(state);
}

const GraphDistances& BotPlanner::distances() const {
    return m_navigation.leadsToAGoal() ? m_navigation.distancesToGoal() : m_distancesToTarget;
}

int BotPlanner::nodeNear(const NodeKey& key) const {
    const int node = m_graph.find(key);
    if (node >= 0 || key.kind == NodeKey::Riding)
        return node;
    return m_graph.find({.kind = NodeKey::Ground, .cell = key.cell});
}

bool BotPlanner::needsNewTarget(const World& world, const NodeKey& key) const {
    if (m_navigation.leadsToAGoal())
        return false;
    const Entity* item = m_targetItem >= 0 ? world.find(m_level.interactable(m_targetItem).id) : nullptr;
    const bool itemIsTaken = item != nullptr && item->getOrDefault<Item>().returnsAt > world.tick;
    return world.tick >= m_newTargetAt || itemIsTaken || distances().from(nodeNear(key)).ticks == 0;
}

/// Takes the item or the opponent with the most value for its distance, times a random factor so that bots spread out.
/// If there is neither, it takes a random node.
void BotPlanner::chooseTarget(const World& world, const Entity& self) {
    constexpr int valueOfAPlayer = 5;
    constexpr int valueOfAnEnemy = 2;
    const IncomingEdges& incoming = m_navigation.incomingEdges();
    const Vec here = self.body().box().centre();
    double bestScore = 0;
    int bestItem = -1;
    int bestNode = -1;
    const auto consider = [&](const Entity& target, int value, int item, int node) {
        // Height counts double, because climbing takes longer than running.
        const Vec gap = target.body().box().centre() - here;
        const double distance = 4 * unitsPerTile + gap.x.abs().toDouble() + 2 * gap.y.abs().toDouble();
        const double score = value * (50 + m_random.below(100)) / distance;
        if (score > bestScore) {
            bestScore = score;
            bestItem = item;
            bestNode = node;
        }
    };

    for (int index = 0; index < countOf(m_level.interactables()); ++index) {
        const Entity* entity = world.find(m_level.interactable(index).id);
        const Item* item = entity ? entity->tryGet<Item>() : nullptr;
        if (item && item->returnsAt <= world.tick && !at(incoming.byInteractable, index).empty())
            consider(*entity, valueOfItem(*item, self), index, -1);
    }
    for (const Entity& other : world.entities) {
        if (!other.has<Health>() || other.id == self.id || !inPlay(other))
            continue;
        const Cell cell = m_simulator.keyOf({other, world.tick, nullptr}).cell;
        const int node = m_graph.find({.kind = NodeKey::Ground, .cell = cell});
        if (node >= 0)
            consider(other, other.has<Player>() ? valueOfAPlayer : valueOfAnEnemy, -1, node);
    }

    m_targetItem = bestItem;
    if (bestItem >= 0) {
        m_distancesToTarget.measure(incoming, at(incoming.byInteractable, bestItem));
        m_newTargetAt = world.tick + 5 * ticksPerSecond;
        return;
    }
    if (bestNode < 0)
        bestNode = m_random.below(countOf(m_graph.nodes()));
    m_distancesToTarget.measure(incoming, std::array{GraphDistances::targetAt(bestNode)});
    m_newTargetAt = world.tick + 2 * ticksPerSecond;
}

BotPlanner::Estimate BotPlanner::simulate(const HeroState& start, int move) {
    HeroState state = start;
    m_keyAfterLastMove = m_simulator.play(state, moveAt(move));
    for (const MoveSimulator::Touch& touch : m_simulator.touches()) {
        // An item is not worth a move that fails after touching it.
        const bool isTarget = m_navigation.leadsToAGoal()
                                  ? m_level.interactable(touch.interactable).has<Goal>()
                                  : touch.interactable == m_targetItem && m_keyAfterLastMove.has_value();
        if (isTarget)
            return {.total = touch.ticks, .afterMove = 0};
    }
    if (!m_keyAfterLastMove)
        return {.total = failedMoveTicks, .afterMove = GraphDistances::never};
    const Tick afterMove = distances().from(nodeNear(*m_keyAfterLastMove)).ticks;
    return {.total = countOf(m_simulator.frames()) + afterMove, .afterMove = afterMove};
}

int BotPlanner::bestMove(const HeroState& state, const NodeKey& key, Tick ticksLeft) {
    const std::span<const Move> moves = allMoves();
    int best = -1;
    Tick bestTicks = failedMoveTicks;
    for (int index = 0; index < countOf(moves); ++index) {
        const Move& move = at(moves, index);
        // Fine moves are only tried while nothing comes within half a second of what the graph promises.
        const bool isGoodEnough = bestTicks - ticksPerSecond / 2 < ticksLeft;
        if (move.tier == Move::WithSpecial || (move.tier == Move::Fine && isGoodEnough))
            break;
        if (!m_simulator.isWorthTrying(state, key, move))
            continue;
        Tick ticks = simulate(state, index).total;
        if (ticks >= bestTicks)
            continue;
        // Noise gets a bot out of circles, and lets one that has no way to its target wander.
        const int maxNoise = ticks >= GraphDistances::never ? 200 : 4 + 8 * m_setbacks;
        ticks += m_random.below(maxNoise);
        if (ticks < bestTicks) {
            bestTicks = ticks;
            best = index;
        }
    }
    return best;
}

std::vector<MoveSimulator::Frame> BotPlanner::planMove(const World& world, const HeroState& state, const NodeKey& key) {
    constexpr int maxSetbacks = 12;
    if (needsNewTarget(world, key))
        chooseTarget(world, state.hero);

    const GraphDistances::Entry shortest = distances().from(nodeNear(key));
    const bool gotNearer = shortest.ticks < m_lastTicksLeft;
    m_setbacks = std::clamp(m_setbacks + (gotNearer ? -1 : 2), 0, maxSetbacks);
    m_lastTicksLeft = shortest.ticks;

    if (shortest.firstMove >= 0 && m_simulator.isWorthTrying(state, key, moveAt(shortest.firstMove))) {
        const Estimate estimate = simulate(state, shortest.firstMove);
        if (estimate.afterMove < shortest.ticks)
            return m_simulator.frames();
    }

    int move = bestMove(state, key, shortest.ticks);
    if (move < 0) {
        m_simulator.setIgnoresSpikes(true);
        move = bestMove(state, key, shortest.ticks);
    }
    std::vector<MoveSimulator::Frame> frames;
    if (move >= 0) {
        simulate(state, move);
        frames = m_simulator.frames();
    }
    m_simulator.setIgnoresSpikes(false);
    return frames;
}

} // namespace fuseyard::platformer
