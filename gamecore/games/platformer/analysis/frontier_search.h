#pragma once

#include "gamecore/games/platformer/analysis/missing_targets.h"

namespace fuseyard::platformer {

/// Tries each missing target from the few nodes that are nearest to it through open cells, with only the moves that
/// could get there. On a large level this finds most of what a `Refinement` would, with far fewer moves.
class FrontierSearch {
public:
    /// `graph` must be that of `missing`. `expand` grows it from new nodes, and returns false once it cannot.
    FrontierSearch(JumpGraph& graph, const SurfaceGrid& surfaces, const MissingTargets& missing, int character,
                   std::function<bool()> expand);

    /// Tries the targets by their distance from an interactable at `place`, until a route touches that or none is left.
    /// It gives up at `workLimit`, or once it has for a while reached no nearer target.
    void approach(int interactable, Cell place, std::int64_t workLimit);
    /// Tries all targets, also from the nodes that this finds, until none is left or the work is at `workLimit`.
    void sweep(std::int64_t workLimit);

private:
    /// A missing target, and how many of the graph's nodes there were when it was last tried.
    struct Aim {
        MissingTargets::Target target;
        int nodesSeen = 0;
    };
    /// What is known of one node.
    struct Entry {
        int next = -1; ///< The node before it in the same cell.
        MoveSet tried;
    };

    void indexNewNodes();
    bool hasNewNodesNear(const Aim& aim) const;
    void attempt(Aim& aim);
    /// Returns whether the node had a move left that could get to the target.
    bool tryFrom(int index, const MissingTargets::Target& target);

    JumpGraph& m_graph;
    const SurfaceGrid& m_surfaces;
    const MissingTargets& m_missing;
    int m_character;
    std::function<bool()> m_expand;
    bool m_canExpand = true;
    std::vector<Aim> m_aims;
    std::vector<Entry> m_entries;
    std::vector<int> m_lastNodeOfCell; ///< It is -1 where the character has no node.
    GridSize m_blockCount;
    std::vector<int> m_lastNodeOfBlock; ///< The same for square blocks of cells.
    std::vector<Cell> m_queue;
};

} // namespace fuseyard::platformer
