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
    explicit PitCheck(JumpReach& reach)
        : m_reach(reach), m_search(reach.search()), m_level(m_search.level()), m_graph(m_search.graph()),
          m_hasWayBack(m_graph), m_isWayOut(m_level.size().area()) {}

    const std::vector<Problem>& problems() const { return m_problems; }

    void run(const Progress& progress) {
        constexpr std::size_t maxCellsFlooded = 1 << 23;
        const std::vector<int> targets = waysBack();
        if (targets.empty() || !m_search.upperBound().canProvePits())
            return;
        for (const int target : targets)
            m_hasWayBack.addTarget(target);
        for (int node = 0; node < countOf(m_graph.nodes()); ++node)
            if (leadsToATarget(node) && m_level.size().contains(feetOf(node)))
                m_isWayOut[m_level.size().indexOf(feetOf(node))] = true;

        // The bound does not tell stages apart, so a flood from one of these cells could prove nothing.
        for (int node = 0; node < countOf(m_graph.nodes()); ++node)
            if (!leadsToATarget(node) && isWayOut(feetOf(node)))
                m_hasWayBack.addTarget(node);
        std::size_t cellsFlooded = 0;
        for (int node = 0; node < countOf(m_graph.nodes()) && cellsFlooded < maxCellsFlooded; ++node) {
            if (!isCandidate(node))
                continue;
            progress.report(0, 1);
            cellsFlooded += m_level.size().area();
            checkPlace(at(m_graph.nodes(), node).state->box());
            // The nodes that lead to this cell are no worse off than this one, so they need no flood of their own.
            for (int other = node; other < countOf(m_graph.nodes()); ++other)
                if (feetOf(other) == feetOf(node))
                    m_hasWayBack.addTarget(other);
        }
    }

private:
    Cell feetOf(int node) const { return at(m_graph.summaries(), node).feet; }
    bool isWayOut(Cell cell) const { return m_level.size().contains(cell) && m_isWayOut[m_level.size().indexOf(cell)]; }
    bool leadsToATarget(int node) const { return m_hasWayBack.contains(node); }

    bool isCandidate(int index) const {
        const JumpGraph::Node& node = at(m_graph.nodes(), index);
        if (leadsToATarget(index) || node.character != JumpGraph::anyCharacter || node.key.kind != NodeKey::Ground ||
            !node.expanded)
            return false;
        return m_level.size().contains(feetOf(index)) && !m_reach.isInPit(feetOf(index));
    }

    /// Returns the nodes from which a move gets to an exit, and in a mode without goals those under the spawn points.
    std::vector<int> waysBack() const {
        std::vector<int> targets;
        for (const JumpGraph::Edge& touch : m_graph.touches())
            if (m_level.isExit(touch.to))
                targets.push_back(touch.from);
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
                targets.push_back(node);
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
        m_problems.push_back({.severity = Problem::Warning,
                              .code = "no-way-out",
                              .message = messageOfPit(stuck, countOf(characters)),
                              .level = m_level.content().firstLevel,
                              .place = place});
    }

    JumpReach& m_reach;
    const ReachSearch& m_search;
    const SearchLevel& m_level;
    const JumpGraph& m_graph;
    NodesLeadingTo m_hasWayBack;
    std::vector<Problem> m_problems;
    std::vector<bool> m_isWayOut; ///< For each cell, whether the graph has a way back from a node in it.
};

} // namespace

QString messageOfPit(const QStringList& stuck, int characters) {
    return stuck.size() == characters ? phrase("A player who gets here has no way out.")
                                      : phrase("%1 would have no way out of here.", stuck.join(phrase(" or ")));
}

void checkPits(Validator& validator, JumpReach& reach, const Progress& progress) {
    PitCheck check(reach);
    check.run(progress);
    for (const Problem& problem : check.problems())
        validator.add(problem, winningPowers);
}

void markPits(JumpReach& reach, const Progress& progress) {
    PitCheck(reach).run(progress);
}

} // namespace fuseyard::platformer
