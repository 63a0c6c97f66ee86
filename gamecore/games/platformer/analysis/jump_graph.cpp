#include "gamecore/games/platformer/analysis/jump_graph.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/rules/game.h"

namespace fuseyard::platformer {
namespace {

std::uint8_t bitOfCharacter(int character) {
    Q_ASSERT(character >= JumpGraph::anyCharacter && character < 7);
    return static_cast<std::uint8_t>(1U << (character + 1));
}

JumpGraph::Witness makeWitness(int node, int move, int character, Tick ticks) {
    return {node, static_cast<std::int16_t>(move), static_cast<std::int16_t>(character),
            static_cast<std::int16_t>(ticks)};
}

} // namespace

JumpGraph::JumpGraph(const SearchLevel& level, std::span<const HeroState> starts, MoveCache* cache)
    : m_level(level), m_player(level, cache), m_index(level.size()),
      m_spansLevels(modeOf(level.content()).spansLevels()), m_cellWitnesses(level.size().area()),
      m_hasWitness(level.size().area() + 1), m_stood(level.size().area()), m_ridden(level.platforms().size()) {
    m_hasWitness.back() = 1;
    for (int start = 0; start < countOf(starts); ++start) {
        const MovePlayer::Origin origin = m_player.startAt(at(starts, start));
        if (findAsGood(origin.key, anyCharacter, origin.state->tick) >= 0)
            continue;
        const int index = placeFor(origin.key, anyCharacter);
        at(m_nodes, index) = {origin, -1, start};
        registerNode(index);
    }
    for (int stage = 0; stage < countOf(m_stages); ++stage)
        openStage(stage);
}

void JumpGraph::openStage(int stage) {
    StageEntry& entry = at(m_stages, stage);
    entry.isOpen = true;
    entry.openedAt = m_work;
    for (const int node : entry.nodes)
        enqueue(entry, at(m_nodes, node).state->tick, node);
}

void JumpGraph::enqueue(const StageEntry& stage, Tick tick, int node) {
    const std::int64_t lead = m_isGreedy ? stage.openedAt : 0;
    m_open.emplace(tick - lead * neverTick, node);
}

int JumpGraph::stageIndexOf(const Node& node) {
    if (node.parent >= 0 && at(m_nodes, node.parent).key.stage == node.key.stage)
        return at(m_nodes, node.parent).stage;
    const auto [entry, isNew] = m_stageIndex.try_emplace(node.key.stage, countOf(m_stages));
    if (isNew)
        m_stages.push_back({node.state->stage()});
    return entry->second;
}

int JumpGraph::findAsGood(const NodeKey& key, int character, Tick tick) const {
    // A special adds nothing where everyone can get to. If it broke a tile, the key is a new one.
    if (const int shared = character != anyCharacter ? find(key) : -1; shared >= 0)
        return shared;
    // Nor does being hurt where a hero can be unhurt.
    if (key.healthSpent > 0) {
        NodeKey unhurt = key;
        unhurt.healthSpent = 0;
        for (const int candidate : {anyCharacter, character})
            if (const int known = find(unhurt, candidate); known >= 0)
                return known;
    }
    const int index = find(key, character);
    return index >= 0 && tick >= at(m_summaries, index).replacedBefore ? index : -1;
}

int JumpGraph::addEndOfMove(const Node& origin, int from, int move, int character, const NodeKey& key, Tick ticks) {
    const int known = findAsGood(key, character, origin.state->tick + ticks);
    if (known >= 0)
        return known;
    const int index = placeFor(key, character);
    Node& node = at(m_nodes, index);
    m_player.takeEnd(origin, node);
    node.parent = from;
    node.move = move;
    registerNode(index);
    return index;
}

int JumpGraph::placeFor(const NodeKey& key, int character) {
    if (const int known = find(key, character); known >= 0)
        return known;
    m_nodes.emplace_back();
    return m_index.add(key, character);
}

void JumpGraph::registerNode(int index) {
    Node& node = at(m_nodes, index);
    const bool isNew = index == countOf(m_summaries);
    if (isNew)
        m_summaries.emplace_back();
    const Cell feet = feetCell(node.state->box());
    at(m_summaries, index) = {feet, node.character, node.state->tick};
    if (node.key.kind == NodeKey::Riding)
        at(m_ridden, node.key.platform()) = true;
    else if (node.state->body().grounded && m_level.size().contains(feet))
        m_stood[m_level.size().indexOf(feet)] |= bitOfCharacter(node.character);
    node.stage = stageIndexOf(node);
    if (node.key.kind == NodeKey::Riding)
        m_rides.emplace(node.stage, node.key.platform());
    StageEntry& stage = at(m_stages, node.stage);
    if (isNew)
        stage.nodes.push_back(index);
    if (stage.isOpen)
        enqueue(stage, node.state->tick, index);
}

bool JumpGraph::isAGain(int character, const MoveOutcome& outcome) const {
    const auto isNew = [&](const MoveSimulator::Touch& touch) { return !witnessOf(touch.interactable, character); };
    if (std::ranges::any_of(outcome.touches, isNew))
        return true;
    if (!outcome.key || outcome.key->kind == NodeKey::Riding)
        return outcome.key && !hasRidden(outcome.key->platform());
    const Witness known = witnessOf(outcome.key->feetCell());
    return !known || known.character != anyCharacter;
}

void JumpGraph::recordWitnesses(int from, int move, int character, const MoveOutcome& outcome) {
    // Specials are tried only near what is missing, so their vain tries would shade a ragged patch of air.
    const bool passesNewCells =
        std::ranges::any_of(outcome.cells, [&](std::uint32_t cell) { return m_hasWitness[cell] == 0; });
    const bool shades = passesNewCells && (character == anyCharacter || isAGain(character, outcome));
    const std::size_t cells = shades ? outcome.cells.size() : 0;
    for (std::size_t index = 0; index < cells; ++index) {
        const std::uint32_t cell = outcome.cells[index];
        if (m_hasWitness[cell] != 0)
            continue;
        m_hasWitness[cell] = 1;
        m_cellWitnesses[cell] = makeWitness(from, move, character, outcome.ticksToCells[index]);
        m_cellWitnesses[cell].passesMechanisms = outcome.ticksWithMechanisms > 0;
    }
    for (const MoveSimulator::Touch& touch : outcome.touches) {
        const Witness witness = makeWitness(from, move, character, touch.ticks);
        Witness& kept = m_touchWitnesses.try_emplace({touch.interactable, character}, witness).first->second;
        if (m_spansLevels && worthAt(from) > worthAt(kept.node) && m_level.isExit(touch.interactable))
            kept = witness;
        if (character == anyCharacter && move < countOf(allMoves()))
            m_touches.push_back({.from = from, .to = touch.interactable, .move = move, .ticks = touch.ticks});
    }
}

void JumpGraph::tryMove(const Node& node, int from, int move, int character) {
    const MoveOutcome& outcome = m_player.play(node, move, character, m_hasWitness);
    recordWitnesses(from, move, character, outcome);

    // Setting up a move costs about four ticks, and every 32 obstacles cost as much again as a tick without any.
    const auto costOfATick = 1 + std::ssize(m_level.blocks()) / 32 + std::ssize(m_level.platforms()) / 32;
    m_work += (outcome.ticks + 4) * costOfATick;
    if (outcome.ticksWithMechanisms > 0) {
        const auto parts = std::ssize(m_level.fixtures()) + std::ssize(node.state->level->mechanisms);
        m_work += outcome.ticksWithMechanisms * (3 + parts / 8);
    }

    if (!outcome.key)
        return;
    const int to = addEndOfMove(node, from, move, character, *outcome.key, outcome.ticks);
    if (character == anyCharacter && to != from)
        m_edges.push_back({.from = from, .to = to, .move = move, .ticks = outcome.ticks});
}

bool JumpGraph::tryInputs(int node, std::vector<Actions> inputs, int character) {
    Q_ASSERT(at(m_nodes, node).expanded);
    const int move = m_player.record(inputs);
    if (move < 0)
        return false;
    m_exactMoves.push_back({at(m_nodes, node).key, at(m_nodes, node).character, std::move(inputs), character});
    const MoveOutcome& outcome = m_player.play(at(m_nodes, node), move, character, m_hasWitness);
    recordWitnesses(node, move, character, outcome);
    const int known = countOf(m_nodes);
    return outcome.key && addEndOfMove(at(m_nodes, node), node, move, character, *outcome.key, outcome.ticks) >= known;
}

bool JumpGraph::expand(std::int64_t workLimit, const Progress& progress) {
    while (!m_open.empty() && m_work < workLimit) {
        const int index = m_open.top().second;
        m_open.pop();
        Node& node = at(m_nodes, index);
        if (node.expanded)
            continue;
        node.expanded = true;
        // The children of an expanded node depend on its exact state.
        at(m_summaries, index).replacedBefore = 0;
        // A hero who rides a platform gets to every moment of its trip, so waiting for it adds nothing.
        if (m_isSparse && node.key.kind == NodeKey::Waiting && m_rides.contains({node.stage, node.key.platform()}))
            continue;
        const MoveSet plain = m_player.worthTrying(node, movesOfTier(Move::Plain));
        const MoveSet leftOut = m_isSparse ? m_player.redundantAmong(node, plain) : MoveSet();
        node.untried = movesOfTier(Move::Fine) | leftOut;
        forEachMove(plain & ~leftOut, [&](int move) { tryMove(node, index, move, node.character); });
        if (m_isSparse && node.stage != 0)
            waitToBoardAgain(index);
        progress.report(m_work, workLimit);
    }
    return m_open.empty();
}

/// A platform that has been ridden is no missing target, so nothing else would wait for it on the way back from a key.
void JumpGraph::waitToBoardAgain(int index) {
    static const MoveSet waiting = movesWhere([](const Move& move) { return move.kind == Move::Wait; });
    const Node& node = at(m_nodes, index);
    const int platform = platformWithinAJump(m_level, node.state->box());
    if (platform >= 0 && hasRidden(platform) && !m_rides.contains({node.stage, platform}))
        refine(index, waiting);
}

void JumpGraph::refine(int node, const MoveSet& moves) {
    Node& from = at(m_nodes, node);
    Q_ASSERT(from.expanded);
    const MoveSet chosen = m_player.worthTrying(from, moves & from.untried);
    from.untried &= ~moves;
    forEachMove(chosen, [&](int move) { tryMove(from, node, move, from.character); });
}

void JumpGraph::trySpecial(int node, const MoveSet& moves, int character) {
    const Node& from = at(m_nodes, node);
    Q_ASSERT(from.expanded && character != anyCharacter);
    const MoveSet chosen = m_player.worthTrying(from, moves & movesOfTier(Move::WithSpecial));
    forEachMove(chosen, [&](int move) { tryMove(from, node, move, character); });
}

JumpGraph::Witness JumpGraph::witnessOf(int interactable, int character, int leastWorth) const {
    for (const int candidate : {anyCharacter, character}) {
        const auto found = m_touchWitnesses.find({interactable, candidate});
        if (found != m_touchWitnesses.end() && worthAt(found->second.node) >= leastWorth)
            return found->second;
    }
    return {};
}

JumpGraph::Witness JumpGraph::witnessOfNode(int node) const {
    const Node& child = at(m_nodes, node);
    if (child.parent < 0)
        return {};
    return makeWitness(child.parent, child.move, child.character,
                       child.state->tick - at(m_nodes, child.parent).state->tick);
}

bool JumpGraph::hasStood(Cell cell, int character) const {
    Q_ASSERT(m_level.size().contains(cell));
    return (m_stood[m_level.size().indexOf(cell)] & (bitOfCharacter(anyCharacter) | bitOfCharacter(character))) != 0;
}

/// Nodes do not store their frames, so this simulates each move again, from the last back to the first.
JumpGraph::Path JumpGraph::pathOf(const Witness& witness) const {
    Q_ASSERT(witness);
    MoveSimulator simulator(m_level);
    std::deque<MoveSimulator::Frame> frames;
    Witness leg = witness;
    while (true) {
        const Node& node = at(m_nodes, leg.node);
        HeroState state = stateFor(node, leg.character);
        m_player.playIn(simulator, state, leg.move);
        Q_ASSERT(leg.ticks <= countOf(simulator.frames()));
        frames.insert(frames.begin(), simulator.frames().begin(), simulator.frames().begin() + leg.ticks);
        if (node.parent < 0)
            return {.start = node.move, .frames = {frames.begin(), frames.end()}};
        leg = witnessOfNode(leg.node);
    }
}

} // namespace fuseyard::platformer
