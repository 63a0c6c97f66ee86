#include "gamecore/games/platformer/analysis/pit_check.h"

#include "gamecore/games/platformer/analysis/graph_distances.h"
#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/rules/game.h"

#include <set>

namespace fuseyard::platformer {
namespace {

/// Finds the pits of one level.
class PitCheck {
public:
    PitCheck(Validator& validator, JumpReach& reach)
        : m_validator(validator), m_reach(reach), m_search(reach.search()), m_level(m_search.level()),
          m_graph(m_search.graph()), m_incoming(m_graph, m_level), m_isWayOut(m_level.size().area()) {}

    void run(const Progress& progress) {
        constexpr std::size_t maxCellsFlooded = 1 << 23;
        std::vector<JumpGraph::Edge> targets = waysBack();
        if (targets.empty() || !m_search.upperBound().canProvePits())
            return;
        m_distances.measure(m_incoming, targets);
        for (int node = 0; node < countOf(m_graph.nodes()); ++node)
            if (leadsToATarget(node) && m_level.size().contains(feetOf(node)))
                m_isWayOut[m_level.size().indexOf(feetOf(node))] = true;

        // The bound does not tell stages apart, so a flood from one of these cells could prove nothing.
        for (int node = 0; node < countOf(m_graph.nodes()); ++node)
            if (!leadsToATarget(node) && isWayOut(feetOf(node)))
                targets.push_back(GraphDistances::targetAt(node));
        m_distances.measure(m_incoming, targets);
        std::size_t cellsFlooded = 0;
        for (int node = 0; node < countOf(m_graph.nodes()) && cellsFlooded < maxCellsFlooded; ++node) {
            if (!isCandidate(node))
                continue;
            progress.report(0, 1);
            cellsFlooded += m_level.size().area();
            checkPlace(at(m_graph.nodes(), node).state.box());
            // The nodes that lead to this cell are no worse off than this one, so they need no flood of their own.
            for (int other = node; other < countOf(m_graph.nodes()); ++other)
                if (feetOf(other) == feetOf(node))
                    targets.push_back(GraphDistances::targetAt(other));
            m_distances.measure(m_incoming, targets);
        }
    }

private:
    Cell feetOf(int node) const { return feetCell(at(m_graph.nodes(), node).state.box()); }
    bool isWayOut(Cell cell) const { return m_level.size().contains(cell) && m_isWayOut[m_level.size().indexOf(cell)]; }
    bool leadsToATarget(int node) const { return m_distances.from(node).ticks != GraphDistances::never; }

    bool isCandidate(int index) const {
        const JumpGraph::Node& node = at(m_graph.nodes(), index);
        if (node.character != JumpGraph::anyCharacter || node.key.kind != NodeKey::Ground || !node.expanded ||
            leadsToATarget(index))
            return false;
        return m_level.size().contains(feetOf(index)) && !m_reach.isInPit(feetOf(index));
    }

    /// Returns the exits, and in a mode without goals the ground under the spawn points.
    std::vector<JumpGraph::Edge> waysBack() const {
        std::vector<JumpGraph::Edge> targets = exitTouches(m_incoming, m_level);
        if (modeOf(m_level.content()).usesGoals())
            return targets;
        const Terrain terrain = m_level.terrainOf(*m_level.initialState());
        std::set<std::pair<int, int>> groundCells;
        for (const HeroState& start : m_search.starts()) {
            const Fixed drop = terrain.sweepY(start.box(), tileLength * m_level.size().height);
            const Cell cell = feetCell(start.box().moved({0_u, drop}));
            groundCells.emplace(cell.x, cell.y);
        }
        for (int node = 0; node < countOf(m_graph.nodes()); ++node)
            if (groundCells.contains({feetOf(node).x, feetOf(node).y}))
                targets.push_back(GraphDistances::targetAt(node));
        return targets;
    }

    /// Returns the flood that proves that the character is stuck at `place`, or nothing.
    std::optional<Flood> provePit(const Box& place, int character) const {
        const ReachUpperBound& bound = m_search.upperBound();
        std::optional<Flood> pit = bound.floodPit(place, &specialOf(m_level.content(), character),
                                                  [this](Cell cell) { return isWayOut(cell); });
        if (!pit)
            return std::nullopt;
        for (const Entity& interactable : m_level.interactables())
            if (interactable.has<Goal>() && bound.mayTouch(*pit, interactable))
                return std::nullopt;
        return pit;
    }

    void markFloorOf(const Flood& pit) {
        const SurfaceGrid& surfaces = m_search.upperBound().surfaces();
        forEachCell(m_level.size(), [&](Cell cell) {
            if (pit.covers(cell) && surfaces.at(cell).hasFloor)
                m_reach.markPit(cell);
        });
    }

    void checkPlace(const Box& place) {
        const std::vector<const Prefab*> characters = charactersOf(m_level.content());
        QStringList stuck;
        for (int character = 0; character < countOf(characters); ++character) {
            if (const std::optional<Flood> pit = provePit(place, character)) {
                stuck << at(characters, character)->label;
                markFloorOf(*pit);
            }
        }
        if (stuck.isEmpty())
            return;
        m_validator.add({.severity = Problem::Warning,
                         .code = "no-way-out",
                         .message = messageOfPit(stuck, countOf(characters)),
                         .level = m_level.content().firstLevel,
                         .place = place},
                        winningPowers);
    }

    Validator& m_validator;
    JumpReach& m_reach;
    const ReachSearch& m_search;
    const SearchLevel& m_level;
    const JumpGraph& m_graph;
    IncomingEdges m_incoming;
    GraphDistances m_distances;
    std::vector<bool> m_isWayOut; ///< For each cell, whether the graph has a way back from a node in it.
};

} // namespace

QString messageOfPit(const QStringList& stuck, int characters) {
    return stuck.size() == characters ? phrase("A player who gets here has no way out.")
                                      : phrase("%1 would have no way out of here.", stuck.join(phrase(" or ")));
}

void checkPits(Validator& validator, JumpReach& reach, const Progress& progress) {
    PitCheck(validator, reach).run(progress);
}

} // namespace fuseyard::platformer
