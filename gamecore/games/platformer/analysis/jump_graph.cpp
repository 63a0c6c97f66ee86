#include "gamecore/games/platformer/analysis/jump_graph.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/analysis/move_filter.h"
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

const Special& specialOf(const Content& content, int character) {
    const std::vector<const Prefab*> characters = charactersOf(content);
    return findNamed(*content.catalogue, at(characters, character)->name)->entity.get<Special>();
}

std::size_t JumpGraph::Hash::operator()(const KeyAndCharacter& entry) const {
    const auto& [key, character] = entry;
    return qHashMulti(0, key.cell.x, key.cell.y * 64 + key.kind * 4 + key.heading, key.detail * 8 + character) +
           key.stage + key.surroundings + static_cast<std::size_t>(key.healthSpent);
}

JumpGraph::JumpGraph(const SearchLevel& level, std::span<const HeroState> starts)
    : m_level(level), m_simulator(level), m_spansLevels(modeOf(level.content()).spansLevels()),
      m_cellWitnesses(level.size().area()), m_stood(level.size().area()), m_ridden(level.platforms().size()) {
    const int characters = countOf(charactersOf(level.content()));
    for (int character = 0; character < characters; ++character)
        m_specials.push_back(specialOf(level.content(), character));
    for (int start = 0; start < countOf(starts); ++start)
        addNode({.state = at(starts, start), .key = keyOf(level, at(starts, start)), .move = start});
    for (int stage = 0; stage < countOf(m_stages); ++stage)
        openStage(stage);
}

void JumpGraph::openStage(int stage) {
    StageEntry& entry = at(m_stages, stage);
    entry.isOpen = true;
    entry.openedAt = m_work;
    for (const int node : entry.nodes)
        enqueue(entry, at(m_nodes, node).state.tick, node);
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
        m_stages.push_back({node.state.stage()});
    return entry->second;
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
    // Nor does being hurt where a hero can be unhurt.
    if (node.key.healthSpent > 0) {
        NodeKey unhurt = node.key;
        unhurt.healthSpent = 0;
        for (const int character : {anyCharacter, node.character})
            if (const int known = find(unhurt, character); known >= 0)
                return known;
    }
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
        at(m_ridden, node.key.platform()) = true;
    else if (node.state.body().grounded && m_level.size().contains(feet))
        m_stood[m_level.size().indexOf(feet)] |= bitOfCharacter(node.character);
    node.stage = stageIndexOf(node);
    StageEntry& stage = at(m_stages, node.stage);
    if (isNew)
        stage.nodes.push_back(index);
    if (stage.isOpen)
        enqueue(stage, node.state.tick, index);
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
        if (!size.contains(cell) || m_cellWitnesses[size.indexOf(cell)])
            return;
        Witness& witness = m_cellWitnesses[size.indexOf(cell)];
        witness = makeWitness(from, move, character, ticks);
        witness.passesMechanisms = m_simulator.ticksWithMechanisms() > 0;
    };
    std::array<int, 3> last{-1, -1, -1};
    for (const MoveSimulator::Frame& frame : m_simulator.frames()) {
        ++ticks;
        const Cell feet = feetCell(frame.box);
        const std::array cells{feet.x, feet.y, cellIndex(frame.box.y)};
        if (std::exchange(last, cells) == cells)
            continue;
        visit(feet);
        visit({feet.x, cellIndex(frame.box.y)});
    }
    for (const MoveSimulator::Touch& touch : m_simulator.touches()) {
        const Witness witness = makeWitness(from, move, character, touch.ticks);
        Witness& kept = m_touchWitnesses.try_emplace({touch.interactable, character}, witness).first->second;
        if (m_spansLevels && worthAt(from) > worthAt(kept.node) && m_level.isExit(touch.interactable))
            kept = witness;
        if (character == anyCharacter && move < countOf(allMoves()))
            m_touches.push_back({.from = from, .to = touch.interactable, .move = move, .ticks = touch.ticks});
    }
}

void JumpGraph::tryMove(int from, int move, int character, bool isLeftOver) {
    const Node& node = at(m_nodes, from);
    const Move& pattern = moveAt(move);
    if (!isWorthTrying(m_simulator, node.state, node.key, pattern))
        return;
    const bool mayBeLeftOut = m_isSparse && pattern.kind == Move::Jump && pattern.tier == Move::Plain;
    if (isLeftOver !=
        (mayBeLeftOut && isRedundant(m_simulator.terrainAt(node.state), m_level, node.state, node.key, pattern)))
        return;
    HeroState state = stateFor(node, character);
    const std::optional<NodeKey> key = m_simulator.play(state, pattern);
    recordWitnesses(from, move, character);

    // Setting up a move costs about four ticks, and every 32 obstacles cost as much again as a tick without any.
    const Tick ticks = countOf(m_simulator.frames());
    const auto costOfATick = 1 + std::ssize(m_level.blocks()) / 32 + std::ssize(m_level.platforms()) / 32;
    const auto costOfMechanisms = 3 + (std::ssize(m_level.fixtures()) + std::ssize(node.state.level->mechanisms)) / 8;
    m_work += (ticks + 4) * costOfATick + m_simulator.ticksWithMechanisms() * costOfMechanisms;

    if (!key)
        return;
    const int to =
        addNode({.state = std::move(state), .key = *key, .character = character, .parent = from, .move = move});
    if (character == anyCharacter && to != from)
        m_edges.push_back({.from = from, .to = to, .move = move, .ticks = ticks});
}

std::optional<NodeKey> JumpGraph::play(MoveSimulator& simulator, HeroState& state, int move) const {
    const int recorded = move - countOf(allMoves());
    return recorded < 0 ? simulator.play(state, moveAt(move)) : simulator.replay(state, at(m_recordedInputs, recorded));
}

bool JumpGraph::tryInputs(int node, std::vector<Actions> inputs, int character) {
    Q_ASSERT(at(m_nodes, node).expanded);
    const int move = countOf(allMoves()) + countOf(m_recordedInputs);
    if (std::max(move, countOf(inputs)) > std::numeric_limits<std::int16_t>::max())
        return false;
    m_recordedInputs.push_back(std::move(inputs));
    HeroState state = stateFor(at(m_nodes, node), character);
    const std::optional<NodeKey> key = play(m_simulator, state, move);
    recordWitnesses(node, move, character);
    const int known = countOf(m_nodes);
    return key &&
           addNode({.state = std::move(state), .key = *key, .character = character, .parent = node, .move = move}) >=
               known;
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

void JumpGraph::tryMoves(int node, Move::Tier tier, int character, Sides sides) {
    Q_ASSERT(at(m_nodes, node).expanded);
    Sides done{false, false};
    if (tier == Move::Fine) {
        Sides& refined = at(m_nodes, node).refined;
        done = std::exchange(refined, {refined.left || sides.left, refined.right || sides.right});
    }
    const std::span<const Move> moves = allMoves();
    for (int move = 0; move < countOf(moves); ++move) {
        const Move& pattern = at(moves, move);
        const bool isLeftOver =
            m_isSparse && tier == Move::Fine && pattern.tier == Move::Plain && pattern.kind == Move::Jump;
        if ((pattern.tier == tier || isLeftOver) && sides.suit(pattern) && !done.suit(pattern))
            tryMove(node, move, character, isLeftOver);
    }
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
                       child.state.tick - at(m_nodes, child.parent).state.tick);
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
        play(simulator, state, leg.move);
        Q_ASSERT(leg.ticks <= countOf(simulator.frames()));
        frames.insert(frames.begin(), simulator.frames().begin(), simulator.frames().begin() + leg.ticks);
        if (node.parent < 0)
            return {.start = node.move, .frames = {frames.begin(), frames.end()}};
        leg = witnessOfNode(leg.node);
    }
}

} // namespace fuseyard::platformer
