#include "gamecore/games/platformer/analysis/jump_graph.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/game.h"

namespace fuseyard::platformer {

std::size_t JumpGraph::Hash::operator()(const Key& key) const {
    const auto& [footing, character] = key;
    return qHashMulti(0, footing.cell.x, footing.cell.y * 64 + footing.kind * 4 + footing.heading,
                      footing.detail * 8 + character);
}

JumpGraph::JumpGraph(const Course& course, std::span<const Runner> starts)
    : m_course(course), m_simulator(course), m_cells(course.size().area()), m_stood(course.size().area()),
      m_ridden(course.platforms().size()) {
    for (const Prefab* character : charactersOf(course.content()))
        m_specials.push_back(findNamed(*course.content().catalogue, character->name)->entity.get<Special>());
    for (int start = 0; start < countOf(starts); ++start)
        reach({at(starts, start), m_simulator.footingOf(at(starts, start)), anyCharacter, -1, start});
}

int JumpGraph::find(const Footing& footing, int character) const {
    const auto found = m_index.find({footing, character});
    return found != m_index.end() ? found->second : -1;
}

int JumpGraph::reach(Node node) {
    // Where anyone can get to, a special adds nothing; unless it has broken a way for the moves that follow.
    if (const int shared = node.character != anyCharacter ? find(node.footing) : -1; shared >= 0)
        return shared;
    const auto [entry, isNew] = m_index.try_emplace({node.footing, node.character}, countOf(m_nodes));
    if (!isNew && (at(m_nodes, entry->second).settled || at(m_nodes, entry->second).runner.tick <= node.runner.tick))
        return entry->second;
    const Cell feet = feetCell(node.runner.hero.body().box());
    if (node.footing.kind == Footing::Riding)
        m_ridden[static_cast<std::size_t>(MoveSimulator::platformOf(node.footing))] = true;
    else if (!node.footing.airborne() && m_course.size().contains(feet))
        m_stood[m_course.size().indexOf(feet)] |= static_cast<std::uint8_t>(1U << (node.character + 1));
    m_open.emplace(node.runner.tick, entry->second);
    if (isNew)
        m_nodes.push_back(std::move(node));
    else
        at(m_nodes, entry->second) = std::move(node);
    return entry->second;
}

Runner JumpGraph::runnerFor(const Node& node, int character) const {
    Runner runner = node.runner;
    if (node.character != character) {
        auto& special = runner.hero.get<Special>();
        const Tick readyAt = special.readyAt;
        special = at(m_specials, character);
        special.readyAt = readyAt;
    }
    return runner;
}

void JumpGraph::note(int from, int move, int character) {
    const auto witness = [&](Tick ticks) {
        return Witness{from, static_cast<std::int16_t>(move), static_cast<std::int16_t>(character), ticks};
    };
    Tick ticks = 0;
    const GridSize size = m_course.size();
    const auto visit = [&](Cell cell) {
        if (size.contains(cell) && !m_cells[size.indexOf(cell)])
            m_cells[size.indexOf(cell)] = witness(ticks);
    };
    for (const MoveSimulator::Beat& beat : m_simulator.beats()) {
        ++ticks;
        const Cell feet = feetCell(beat.box);
        visit(feet);
        visit({feet.x, cellIndex(beat.box.y)});
    }
    for (const MoveSimulator::Touch& touch : m_simulator.touches()) {
        m_fixtures.try_emplace({touch.fixture, character}, witness(touch.ticks));
        if (character == anyCharacter)
            m_touches.push_back({from, touch.fixture, move, touch.ticks});
    }
    m_work += (ticks + 4) * (1 + std::ssize(m_course.blocks()) / 32 + std::ssize(m_course.platforms()) / 32);
}

void JumpGraph::tryMove(int from, int move, int character) {
    const Node& node = at(m_nodes, from);
    const auto moves = allMoves();
    if (!m_simulator.suits(node.runner, node.footing, at(moves, move)))
        return;
    Runner runner = runnerFor(node, character);
    const auto footing = m_simulator.play(runner, at(moves, move));
    note(from, move, character);
    if (!footing)
        return;
    const int to = reach({std::move(runner), *footing, character, from, move});
    if (character == anyCharacter && to != from)
        m_edges.push_back({from, to, move, countOf(m_simulator.beats())});
}

bool JumpGraph::settle(std::int64_t limit, const Progress& progress) {
    for (; !m_open.empty() && m_work < limit; progress.report(m_work, limit)) {
        const int index = m_open.top().second;
        m_open.pop();
        if (!std::exchange(at(m_nodes, index).settled, true))
            refine(index, Move::Plain, at(m_nodes, index).character);
    }
    return m_open.empty();
}

void JumpGraph::refine(int node, Move::Tier tier, int character) {
    const auto moves = allMoves();
    for (int move = 0; move < countOf(moves); ++move)
        if (at(moves, move).tier == tier)
            tryMove(node, move, character);
}

JumpGraph::Witness JumpGraph::witnessOf(int fixture, int character) const {
    for (const int who : {anyCharacter, character})
        if (const auto found = m_fixtures.find({fixture, who}); found != m_fixtures.end())
            return found->second;
    return {};
}

bool JumpGraph::hasStood(Cell cell, int character) const {
    return (m_stood[m_course.size().indexOf(cell)] & (1U | 1U << (character + 1))) != 0;
}

JumpGraph::Way JumpGraph::wayOf(const Witness& witness) const {
    MoveSimulator simulator(m_course);
    const auto moves = allMoves();
    std::deque<MoveSimulator::Beat> beats;
    for (Witness leg = witness;;) {
        const Node& node = at(m_nodes, leg.node);
        Runner runner = runnerFor(node, leg.character);
        simulator.play(runner, at(moves, leg.move));
        beats.insert(beats.begin(), simulator.beats().begin(), simulator.beats().begin() + leg.ticks);
        if (node.parent < 0)
            return {node.move, {beats.begin(), beats.end()}};
        leg = {node.parent, static_cast<std::int16_t>(node.move), static_cast<std::int16_t>(node.character),
               node.runner.tick - at(m_nodes, node.parent).runner.tick};
    }
}

} // namespace fuseyard::platformer
