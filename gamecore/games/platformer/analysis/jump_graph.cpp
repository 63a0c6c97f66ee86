#include "gamecore/games/platformer/analysis/jump_graph.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"

namespace fuseyard::platformer {
namespace {

std::uint8_t bitOfCharacter(int character) {
    Q_ASSERT(character >= JumpGraph::anyCharacter && character < 7);
    return static_cast<std::uint8_t>(1U << (character + 1));
}

JumpGraph::Witness makeWitness(int node, int move, int character, Tick ticks) {
    return {node, static_cast<std::int16_t>(move), static_cast<std::int16_t>(character), ticks};
}

} // namespace

const Special& specialOf(const Content& content, int character) {
    const std::vector<const Prefab*> characters = charactersOf(content);
    return findNamed(*content.catalogue, at(characters, character)->name)->entity.get<Special>();
}

std::size_t JumpGraph::Hash::operator()(const KeyAndCharacter& entry) const {
    const auto& [key, character] = entry;
    return qHashMulti(0, key.cell.x, key.cell.y * 64 + key.kind * 4 + key.heading, key.detail * 8 + character);
}

JumpGraph::JumpGraph(const SearchLevel& level, std::span<const HeroState> starts)
    : m_level(level), m_simulator(level), m_cellWitnesses(level.size().area()), m_stood(level.size().area()),
      m_ridden(level.platforms().size()) {
    const int characters = countOf(charactersOf(level.content()));
    for (int character = 0; character < characters; ++character)
        m_specials.push_back(specialOf(level.content(), character));
    for (int start = 0; start < countOf(starts); ++start)
        addNode({.state = at(starts, start), .key = m_simulator.keyOf(at(starts, start)), .move = start});
}

int JumpGraph::find(const NodeKey& key, int character) const {
    const auto found = m_index.find({key, character});
    return found != m_index.end() ? found->second : -1;
}

int JumpGraph::addNode(Node node) {
    // A special adds nothing where everyone can get to. If it broke a tile, the key is a new one.
    const int shared = node.character != anyCharacter ? find(node.key) : -1;
    if (shared >= 0)
        return shared;
    const auto [entry, isNew] = m_index.try_emplace({node.key, node.character}, countOf(m_nodes));
    const int index = entry->second;
    if (!isNew) {
        // The children of an expanded node depend on its exact state.
        const Node& known = at(m_nodes, index);
        if (known.expanded || known.state.tick <= node.state.tick)
            return index;
    }

    const Cell feet = feetCell(node.state.box());
    if (node.key.kind == NodeKey::Riding)
        at(m_ridden, MoveSimulator::platformOf(node.key)) = true;
    else if (!node.key.isAirborne() && m_level.size().contains(feet))
        m_stood[m_level.size().indexOf(feet)] |= bitOfCharacter(node.character);
    m_open.emplace(node.state.tick, index);
    if (isNew)
        m_nodes.push_back(std::move(node));
    else
        at(m_nodes, index) = std::move(node);
    return index;
}

HeroState JumpGraph::stateFor(const Node& node, int character) const {
    HeroState state = node.state;
    if (node.character != character) {
        auto& special = state.hero.get<Special>();
        const Tick readyAt = special.readyAt;
        special = at(m_specials, character);
        special.readyAt = readyAt;
    }
    return state;
}

void JumpGraph::recordWitnesses(int from, int move, int character) {
    const GridSize size = m_level.size();
    Tick ticks = 0;
    const auto visit = [&](Cell cell) {
        if (size.contains(cell) && !m_cellWitnesses[size.indexOf(cell)])
            m_cellWitnesses[size.indexOf(cell)] = makeWitness(from, move, character, ticks);
    };
    for (const MoveSimulator::Frame& frame : m_simulator.frames()) {
        ++ticks;
        const Cell feet = feetCell(frame.box);
        visit(feet);
        visit({feet.x, cellIndex(frame.box.y)});
    }
    for (const MoveSimulator::Touch& touch : m_simulator.touches()) {
        m_touchWitnesses.try_emplace({touch.interactable, character}, makeWitness(from, move, character, touch.ticks));
        if (character == anyCharacter)
            m_touches.push_back({.from = from, .to = touch.interactable, .move = move, .ticks = touch.ticks});
    }
}

void JumpGraph::tryMove(int from, int move, int character) {
    const Node& node = at(m_nodes, from);
    const Move& pattern = moveAt(move);
    if (!m_simulator.isWorthTrying(node.state, node.key, pattern))
        return;
    HeroState state = stateFor(node, character);
    const std::optional<NodeKey> key = m_simulator.play(state, pattern);
    recordWitnesses(from, move, character);

    // Setting up a move costs about four ticks, and every 32 obstacles cost as much again as a tick without any.
    const Tick ticks = countOf(m_simulator.frames());
    const auto costOfATick = 1 + std::ssize(m_level.blocks()) / 32 + std::ssize(m_level.platforms()) / 32;
    m_work += (ticks + 4) * costOfATick;

    if (!key)
        return;
    const int to =
        addNode({.state = std::move(state), .key = *key, .character = character, .parent = from, .move = move});
    if (character == anyCharacter && to != from)
        m_edges.push_back({.from = from, .to = to, .move = move, .ticks = ticks});
}

bool JumpGraph::expand(std::int64_t workLimit, const Progress& progress) {
    while (!m_open.empty() && m_work < workLimit) {
        const int index = m_open.top().second;
        m_open.pop();
        Node& node = at(m_nodes, index);
        if (!node.expanded) {
            node.expanded = true;
            tryMoves(index, Move::Plain, node.character);
        }
        progress.report(m_work, workLimit);
    }
    return m_open.empty();
}

void JumpGraph::tryMoves(int node, Move::Tier tier, int character) {
    const std::span<const Move> moves = allMoves();
    for (int move = 0; move < countOf(moves); ++move)
        if (at(moves, move).tier == tier)
            tryMove(node, move, character);
}

JumpGraph::Witness JumpGraph::witnessOf(int interactable, int character) const {
    for (const int candidate : {anyCharacter, character}) {
        const auto found = m_touchWitnesses.find({interactable, candidate});
        if (found != m_touchWitnesses.end())
            return found->second;
    }
    return {};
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
        simulator.play(state, moveAt(leg.move));
        Q_ASSERT(leg.ticks <= countOf(simulator.frames()));
        frames.insert(frames.begin(), simulator.frames().begin(), simulator.frames().begin() + leg.ticks);
        if (node.parent < 0)
            return {.start = node.move, .frames = {frames.begin(), frames.end()}};
        const Tick ticksFromParent = node.state.tick - at(m_nodes, node.parent).state.tick;
        leg = makeWitness(node.parent, node.move, node.character, ticksFromParent);
    }
}

} // namespace fuseyard::platformer
