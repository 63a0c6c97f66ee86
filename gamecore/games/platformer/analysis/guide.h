#pragma once

#include "gamecore/games/platformer/analysis/graph_distances.h"
#include "gamecore/games/platformer/analysis/reach_search.h"

namespace fuseyard::platformer {

/// A graph of moves, with the distances to where bots are to go in it.
class Guide {
public:
    /// `graph` and `level` must outlive it. If the graph has no way to meet the objective, it leads to the same exit
    /// with less to carry.
    Guide(const JumpGraph& graph, const SearchLevel& level, Objective objective);

    const JumpGraph& graph() const { return *m_graph; }
    const IncomingEdges& incomingEdges() const { return m_incoming; }
    const Objective& objective() const { return m_objective; }
    bool leadsToAnExit() const { return m_leadsToAnExit; }
    const GraphDistances& distancesToExit() const { return m_distancesToExit; }
    /// Returns the distances to the boss whose defeat opens that gate, or null.
    const GraphDistances* distancesToBoss(TextKey gate) const;
    /// Returns the node with that key, or one on the same ground in the same stage, or -1.
    int nodeNear(const NodeKey& key) const;
    /// Returns a node near that place in any stage that was searched, or -1.
    int nodeInAnyStage(NodeKey key) const;

private:
    const JumpGraph* m_graph;
    IncomingEdges m_incoming;
    Objective m_objective;
    bool m_leadsToAnExit = false;
    GraphDistances m_distancesToExit;
    std::map<TextKey, GraphDistances> m_distancesToBosses;
};

/// A search of a bot's own, for a state of the level that the shared guides do not know. It runs a little in each tick.
class OwnSearch {
public:
    /// `shared` must outlive it.
    OwnSearch(const ReachSearch& shared, const HeroState& start, const Objective& objective);
    Q_DISABLE_COPY_MOVE(OwnSearch)
    ~OwnSearch() = default;

    /// Does the work of one tick.
    void advance();
    /// It is null until the search has ended.
    const Guide* guide() const { return m_guide ? &*m_guide : nullptr; }

private:
    const SearchLevel& m_level;
    Objective m_objective;
    JumpGraph m_graph;
    StageExplorer m_explorer;
    std::optional<Guide> m_guide;
};

} // namespace fuseyard::platformer
