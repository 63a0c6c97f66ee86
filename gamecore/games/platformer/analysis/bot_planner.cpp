#include "gamecore/games/platformer/analysis/bot_planner.h"

#include "gamecore/games/platformer/analysis/duel.h"
#include "gamecore/games/platformer/analysis/level_tour.h"
#include "gamecore/games/platformer/analysis/move_controller.h"
#include "gamecore/games/platformer/analysis/move_filter.h"
#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/rules/adventure_state.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/item_effects.h"
#include "gamecore/games/platformer/rules/modes.h"

namespace fuseyard::platformer {
namespace {

/// The estimate of a move that fails. It is worse than that of a move from which the target cannot be reached.
constexpr Tick failedMoveTicks = 2 * (GraphDistances::never - 1);

int valueOfItem(const Item& item, const Entity& self) {
    const auto& health = self.get<Health>();
    const bool isHealthy = 2 * health.current >= health.full;
    const ItemEffectInfo& info = infoOf(item.effect);
    return info.onlyHeals && isHealthy ? 0 : info.valueToBots;
}

/// In an adventure the whole team follows whoever leaves a level, so a bot leaves that to the people who can still
/// play.
bool mayLeaveLevel(const World& world) {
    const Adventure* adventure = findAdventure(world);
    const auto isPersonWithLives = [](const Entity& entity) {
        return entity.has<Hero>() && !isBot(playerIdOf(entity)) && entity.get<Hero>().lives > 0;
    };
    return !adventure || adventure->exit != 0 || std::ranges::none_of(world.entities, isPersonWithLives);
}

int indexOfBrake() {
    const std::span<const Move> moves = allMoves();
    return static_cast<int>(std::ranges::find(moves, Move::Brake, &Move::kind) - moves.begin());
}

} // namespace

BotPlanner::BotPlanner(const HeroNavigation& navigation, Random& random)
    : m_navigation(navigation), m_level(navigation.level()), m_guide(&navigation.guides().front()),
      m_distances(&m_distancesToTarget), m_random(random), m_simulator(m_level, MoveSimulator::Intoxication::Ignore),
      m_levelState(m_level.initialState()) {}

HeroState BotPlanner::stateOf(const World& world, const Entity& self) {
    const std::vector<TileGrid>& tiles = at(world.tiles, m_level.content().firstLevel);
    if (tiles != m_knownTiles || m_level.hasMechanisms()) {
        m_knownTiles = tiles;
        m_levelState = m_level.stateIn(world);
    }
    return {self, world.tick, m_levelState};
}

NodeKey BotPlanner::keyOf(const HeroState& state, bool finishedLastMove) const {
    NodeKey key = platformer::keyOf(m_level, state);
    if (!finishedLastMove || !m_keyAfterLastMove)
        return key;
    // Others may have changed the level meanwhile.
    NodeKey planned = *m_keyAfterLastMove;
    planned.surroundings = key.surroundings;
    planned.stage = key.stage;
    return planned;
}

int BotPlanner::nodeNear(const NodeKey& key) const {
    return m_navigation.leadsToAnExit() ? m_guide->nodeNear(key) : m_guide->nodeInAnyStage(key);
}

bool BotPlanner::knowsTheWay(const Guide& guide, const NodeKey& key) const {
    return guide.distancesToExit().from(guide.nodeNear(key)).ticks != GraphDistances::never;
}

bool BotPlanner::think() {
    if (!m_ownSearch || m_ownSearch->guide())
        return false;
    m_ownSearch->advance();
    return true;
}

void BotPlanner::beginOwnSearch(const World& world, const HeroState& state) {
    // It heads for the exit of the furthest leg that asks for little more than the players have.
    const auto shortfallOf = [&](const Guide& guide) {
        return guide.leadsToAnExit() ? std::max(0, guide.graph().worthAt(0) - state.stage().worth)
                                     : GraphDistances::never;
    };
    m_guide = &*std::ranges::min_element(m_navigation.guides(), {}, shortfallOf);
    m_distances = &m_guide->distancesToExit();
    HeroState start = state;
    if (findGuardingBoss(world))
        start.level = m_level.stateIn(withoutEnemies(m_level.content(), world));
    m_ownSearch = std::make_unique<OwnSearch>(m_navigation.search(), start, m_guide->objective());
    m_movesWithoutProgress = 0;
    m_leastTicksLeft = GraphDistances::never;
    m_searchesAgainAt = world.tick + 2 * ticksPerSecond;
}

bool BotPlanner::chooseGuide(const World& world, const HeroState& state, const NodeKey& key) {
    constexpr int mostMovesWithoutProgress = 40;
    constexpr Tick ticksAfterAFailedSearch = 30 * ticksPerSecond;
    const Guide* own = m_ownSearch ? m_ownSearch->guide() : nullptr;
    const Guide* guide = own && knowsTheWay(*own, key) ? own : nullptr;
    for (const Guide& shared : m_navigation.guides())
        if (!guide && knowsTheWay(shared, key))
            guide = &shared;
    if (own && !own->leadsToAnExit()) {
        m_searchesAgainAt = world.tick + ticksAfterAFailedSearch;
        m_ownSearch.reset();
    }
    const bool isLost = !guide || m_movesWithoutProgress > mostMovesWithoutProgress;
    const bool hasStages = m_level.hasMechanisms() || key.stage != at(m_guide->graph().nodes(), 0).key.stage;
    const bool isSteady = key.heading == 0 && (state.body().grounded || holdOf(state) != Hold::None);
    if (isLost && hasStages && isSteady && world.tick >= m_searchesAgainAt) {
        beginOwnSearch(world, state);
        return false;
    }
    if (guide)
        m_guide = guide;
    m_distances = &m_guide->distancesToExit();
    const Entity* boss = m_level.hasMechanisms() ? findGuardingBoss(world) : nullptr;
    const GraphDistances* toBoss = boss ? m_guide->distancesToBoss(boss->get<Boss>().gate) : nullptr;
    if (toBoss && toBoss->from(nodeNear(key)).ticks != GraphDistances::never)
        m_distances = toBoss;
    return true;
}

bool BotPlanner::needsNewTarget(const World& world, const NodeKey& key) const {
    if (m_navigation.leadsToAnExit())
        return false;
    const Entity* item = m_targetItem >= 0 ? world.find(m_level.interactable(m_targetItem).id) : nullptr;
    const bool itemIsTaken = item != nullptr && item->getOrDefault<Item>().returnsAt > world.tick;
    return world.tick >= m_newTargetAt || itemIsTaken || m_distances->from(nodeNear(key)).ticks == 0;
}

bool BotPlanner::chooseObjective(const World& world, const Entity& self, const NodeKey& key) {
    constexpr Fixed longestDrop = tileLength * 12;
    const Entity* objective = modeOf(m_level.content()).botObjective(world, self);
    if (!objective)
        return false;
    const IncomingEdges& incoming = m_guide->incomingEdges();
    const Box box = objective->body().box();
    m_newTargetAt = world.tick + ticksPerSecond / 2;
    for (const int index : m_level.interactablesNear(cellAt(box.centre()))) {
        const Entity& known = m_level.interactable(index);
        if (known.id != objective->id || known.body().box() != box || at(incoming.byInteractable, index).empty())
            continue;
        m_targetItem = index;
        m_distancesToTarget.measure(incoming, at(incoming.byInteractable, index));
        return true;
    }
    const Box onTheGround = box.moved({0_u, terrain().sweepY(box, longestDrop)});
    const int node = nodeNear({.cell = groundCellOf(onTheGround), .stage = key.stage});
    if (node < 0)
        return false;
    m_targetItem = -1;
    m_distancesToTarget.measure(incoming, std::array{GraphDistances::targetAt(node)});
    return true;
}

bool BotPlanner::isTooFarAhead(const World& world, const Entity& self, const NodeKey& key, Tick ticksLeft) {
    constexpr Tick longestLead = 20;
    constexpr Fixed sight = tileLength * 3;
    const Entity* person = m_level.content().mode->isCooperative ? nearestPerson(world, self) : nullptr;
    if (!person || ticksLeft == GraphDistances::never)
        return false;
    const Box box = person->body().box();
    const Tick theirs = m_distances->from(nodeNear({.cell = groundCellOf(box), .stage = key.stage})).ticks;
    if (theirs != GraphDistances::never)
        m_peoplesTicksLeft = theirs;
    return m_peoplesTicksLeft > ticksLeft + longestLead && !grown(box, sight).overlaps(self.body().box());
}

/// Takes the item or the opponent with the most value for its distance, times a random factor so that bots spread out.
/// If there is neither, it takes a random node.
void BotPlanner::chooseTarget(const World& world, const Entity& self, const NodeKey& key) {
    constexpr int valueOfAPlayer = 5;
    constexpr int valueOfAnEnemy = 2;
    const IncomingEdges& incoming = m_guide->incomingEdges();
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
        if (!isOpponent(m_level.content(), self, other))
            continue;
        const int node = nodeNear({.cell = groundCellOf(other.body().box()), .stage = key.stage});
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
        bestNode = m_random.below(countOf(m_guide->graph().nodes()));
    m_distancesToTarget.measure(incoming, std::array{GraphDistances::targetAt(bestNode)});
    m_newTargetAt = world.tick + 2 * ticksPerSecond;
}

BotPlanner::Estimate BotPlanner::simulate(const HeroState& start, int move) {
    HeroState state = start;
    m_keyAfterLastMove = m_simulator.play(state, moveAt(move));
    for (const MoveSimulator::Touch& touch : m_simulator.touches()) {
        const Objective& objective = m_guide->objective();
        if (!m_mayLeave && m_level.interactable(touch.interactable).has<Goal>())
            return {.total = failedMoveTicks, .afterMove = GraphDistances::never};
        const bool meetsObjective = objective.isExit(m_level.interactable(touch.interactable)) && m_mayLeave &&
                                    (objective.worth == 0 || start.stage().worth >= objective.worth);
        // An item is not worth a move that fails after touching it.
        const bool isTarget = m_navigation.leadsToAnExit()
                                  ? meetsObjective
                                  : touch.interactable == m_targetItem && m_keyAfterLastMove.has_value();
        if (isTarget)
            return {.total = touch.ticks, .afterMove = 0};
    }
    if (!m_keyAfterLastMove)
        return {.total = failedMoveTicks, .afterMove = GraphDistances::never};
    const Tick afterMove = m_distances->from(nodeNear(*m_keyAfterLastMove)).ticks;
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
        if (!isWorthTrying(m_simulator, state, key, move))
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
    constexpr Tick waitingDistance = 40;
    if (m_navigation.leadsToAnExit() && !chooseGuide(world, state, key))
        return {};
    if (needsNewTarget(world, key) && !chooseObjective(world, state.hero, key))
        chooseTarget(world, state.hero, key);

    const GraphDistances::Entry shortest = m_distances->from(nodeNear(key));
    const bool gotNearer = shortest.ticks < m_lastTicksLeft;
    m_setbacks = std::clamp(m_setbacks + (gotNearer ? -1 : 2), 0, maxSetbacks);
    m_lastTicksLeft = shortest.ticks;
    m_mayLeave = mayLeaveLevel(world);
    const bool isAtTheExit = m_distances == &m_guide->distancesToExit() && shortest.ticks < waitingDistance;
    const bool waitsForPeople = !m_mayLeave && (isAtTheExit || isTooFarAhead(world, state.hero, key, shortest.ticks));
    // After a death or a long fall, or with a new target, progress counts from there.
    if (shortest.ticks != GraphDistances::never && shortest.ticks - m_leastTicksLeft > 3 * ticksPerSecond)
        m_leastTicksLeft = GraphDistances::never;
    const bool makesProgress = shortest.ticks < m_leastTicksLeft || shortest.ticks == 0 || waitsForPeople;
    m_movesWithoutProgress = makesProgress ? 0 : m_movesWithoutProgress + 1;
    m_leastTicksLeft = std::min(m_leastTicksLeft, shortest.ticks);

    // A bot that has to wait or to search first comes to a stand, if it can do that safely.
    const bool wantsToStand = waitsForPeople || (m_level.hasMechanisms() && m_navigation.leadsToAnExit() &&
                                                 shortest.ticks == GraphDistances::never && key.heading != 0);
    if (wantsToStand && key.kind == NodeKey::Ground) {
        const Estimate estimate = simulate(state, indexOfBrake());
        if (m_keyAfterLastMove && (!waitsForPeople || estimate.afterMove < shortest.ticks + waitingDistance))
            return m_simulator.frames();
    }

    if (shortest.firstMove >= 0 && isWorthTrying(m_simulator, state, key, moveAt(shortest.firstMove))) {
        const Estimate estimate = simulate(state, shortest.firstMove);
        if (estimate.afterMove < shortest.ticks)
            return m_simulator.frames();
    }

    int move = bestMove(state, key, shortest.ticks);
    if (move < 0) {
        m_simulator.setPain(MoveSimulator::Pain::Ignore);
        move = bestMove(state, key, shortest.ticks);
    }
    std::vector<MoveSimulator::Frame> frames;
    if (move >= 0) {
        simulate(state, move);
        frames = m_simulator.frames();
    }
    m_simulator.setPain(MoveSimulator::Pain::Avoid);
    return frames;
}

} // namespace fuseyard::platformer
