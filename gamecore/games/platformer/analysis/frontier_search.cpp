#include "gamecore/games/platformer/analysis/frontier_search.h"

namespace fuseyard::platformer {
namespace {

/// A target is tried from no further away than this.
constexpr Cell takeOffRange{12, 9};

constexpr int blockSide = 4;

Cell blockOf(Cell cell) {
    return {cell.x / blockSide, cell.y / blockSide};
}

/// Returns from how many nodes a target is tried at first. What only some characters reach becomes a warning, so
/// that gets the most.
int triesFor(const JumpGraph& graph, const MissingTargets::Target& target, int character) {
    if (target.interactable >= 0)
        return character == JumpGraph::anyCharacter ? 16 : 96;
    return graph.anyoneHasStood(target.cell) ? 32 : 8;
}

} // namespace

FrontierSearch::FrontierSearch(JumpGraph& graph, const SurfaceGrid& surfaces, const MissingTargets& missing,
                               int character, std::function<bool()> expand)
    : m_graph(graph), m_surfaces(surfaces), m_missing(missing), m_character(character), m_expand(std::move(expand)),
      m_lastNodeOfCell(surfaces.size().area(), -1),
      m_blockCount{surfaces.size().width / blockSide + 1, surfaces.size().height / blockSide + 1},
      m_lastNodeOfBlock(m_blockCount.area(), -1) {
    for (const MissingTargets::Target& target : missing.outline())
        m_aims.push_back({target});
}

void FrontierSearch::indexNewNodes() {
    for (int node = countOf(m_entries); node < countOf(m_graph.summaries()); ++node) {
        const JumpGraph::NodeSummary& summary = at(m_graph.summaries(), node);
        const bool isUsable = summary.character == JumpGraph::anyCharacter || summary.character == m_character;
        Entry& entry = m_entries.emplace_back();
        if (!isUsable || !m_surfaces.size().contains(summary.feet))
            continue;
        entry.next = std::exchange(m_lastNodeOfCell[m_surfaces.size().indexOf(summary.feet)], node);
        m_lastNodeOfBlock[m_blockCount.indexOf(blockOf(summary.feet))] = node;
    }
}

bool FrontierSearch::hasNewNodesNear(const Aim& aim) const {
    const Cell first = m_blockCount.clamped(blockOf(aim.target.cell - takeOffRange));
    const Cell last = m_blockCount.clamped(blockOf(aim.target.cell + takeOffRange));
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x)
            if (m_lastNodeOfBlock[m_blockCount.indexOf({x, y})] >= aim.nodesSeen)
                return true;
    return false;
}

bool FrontierSearch::tryFrom(int index, const MissingTargets::Target& target) {
    const JumpGraph::Node& node = at(m_graph.nodes(), index);
    if (!node.expanded)
        return false;
    const MoveSet moves = m_missing.movesTo(target, node) & ~at(m_entries, index).tried;
    if (moves.none())
        return false;
    at(m_entries, index).tried |= moves;
    const std::int64_t workBefore = m_graph.work();
    // The nodes that all characters share had their fine moves towards ground in the first round.
    if (node.character == m_character || target.interactable >= 0)
        m_graph.refine(index, moves);
    if (m_character != JumpGraph::anyCharacter)
        m_graph.trySpecial(index, moves, m_character);
    return m_graph.work() > workBefore;
}

void FrontierSearch::attempt(Aim& aim) {
    const MissingTargets::Target& target = aim.target;
    const GridSize size = m_surfaces.size();
    const int firstNode = std::exchange(aim.nodesSeen, countOf(m_entries));
    int triesLeft = triesFor(m_graph, target, m_character) / (firstNode > 0 ? 2 : 1);
    // The cells in range that are open and not yet visited, with a rim around them.
    constexpr GridSize window{takeOffRange.x * 2 + 3, takeOffRange.y * 2 + 3};
    std::array<bool, window.area()> isUnvisited{};
    const Cell start = size.clamped(target.cell);
    const Cell corner = start - takeOffRange - Cell{1, 1};
    for (int y = 1; y < window.height - 1; ++y)
        for (int x = 1; x < window.width - 1; ++x)
            isUnvisited[window.indexOf({x, y})] = m_surfaces.isOpen(corner + Cell{x, y});
    isUnvisited[window.indexOf(start - corner)] = false;
    m_queue.resize(window.area());
    m_queue.front() = start;
    std::size_t queued = 1;
    for (std::size_t next = 0; next < queued; ++next) {
        const Cell cell = m_queue[next];
        for (int node = m_lastNodeOfCell[size.indexOf(cell)]; node >= firstNode; node = at(m_entries, node).next) {
            if (!tryFrom(node, target))
                continue;
            m_canExpand = m_expand();
            --triesLeft;
            if (triesLeft == 0 || !m_canExpand || m_missing.isReached(target))
                return;
        }
        for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, -1}, Cell{0, 1}}) {
            m_queue[queued] = cell + step;
            queued += std::exchange(isUnvisited[window.indexOf(cell + step - corner)], false) ? 1 : 0;
        }
    }
}

void FrontierSearch::approach(int interactable, Cell place, std::int64_t workLimit) {
    if (m_graph.witnessOf(interactable, m_character))
        return;
    const std::int64_t patience = m_character == JumpGraph::anyCharacter ? 15'000 : 30'000;
    const auto distanceOf = [place](const Aim& aim) { return manhattan(place, aim.target.cell); };
    std::erase_if(m_aims, [this](const Aim& aim) { return m_missing.isReached(aim.target); });
    std::ranges::stable_sort(m_aims, {}, distanceOf);
    int bestDistance = std::numeric_limits<int>::max();
    std::int64_t givesUpAt = std::min(workLimit, m_graph.work() + patience);
    auto next = m_aims.begin();
    while (next != m_aims.end() && !m_graph.witnessOf(interactable, m_character)) {
        if (!m_canExpand || m_graph.work() >= givesUpAt)
            return;
        Aim& aim = *next;
        ++next;
        indexNewNodes();
        if (m_missing.isReached(aim.target) || !hasNewNodesNear(aim))
            continue;
        attempt(aim);
        if (!m_missing.isReached(aim.target))
            continue;
        // What was found may be the way to a nearer target.
        next = m_aims.begin();
        if (distanceOf(aim) < bestDistance) {
            bestDistance = distanceOf(aim);
            givesUpAt = std::min(workLimit, m_graph.work() + patience);
        }
    }
}

void FrontierSearch::sweep(std::int64_t workLimit) {
    for (std::size_t nodesBefore = 0; nodesBefore < m_graph.nodes().size();) {
        nodesBefore = m_graph.nodes().size();
        for (Aim& aim : m_aims) {
            if (!m_canExpand || m_graph.work() >= workLimit)
                return;
            indexNewNodes();
            if (!m_missing.isReached(aim.target) && hasNewNodesNear(aim))
                attempt(aim);
        }
    }
}

} // namespace fuseyard::platformer
