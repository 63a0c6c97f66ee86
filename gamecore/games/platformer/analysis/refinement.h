#pragma once

#include "gamecore/games/platformer/analysis/missing_targets.h"

namespace fuseyard::platformer {

/// Tries the costly moves of one character where they could get to what is still missing: the fine moves, those that a
/// sparse graph has left out, and the special.
class Refinement {
public:
    /// `graph` must be that of `missing`. `expand` grows it from new nodes, and returns false once it cannot.
    Refinement(JumpGraph& graph, MissingTargets& missing, int character, std::function<bool()> expand);

    /// Refines the nodes nearest to an interactable at `place`, until a route touches it or none is left. Returns false
    /// if it gave up at `workLimit`, or after `patience` more work had brought no node nearer.
    bool approach(int interactable, Cell place, std::int64_t patience, std::int64_t workLimit);
    /// Refines the nodes in the order in which they were found, up to `workLimit`.
    void sweep(std::int64_t workLimit);

private:
    /// A node that the character can use.
    struct Candidate {
        int node;
        Cell feet;
        bool isRefined = false;
    };

    void addNewNodes();
    void refine(int candidate);

    JumpGraph& m_graph;
    MissingTargets& m_missing;
    int m_character;
    std::function<bool()> m_expand;
    std::vector<Candidate> m_candidates;
    int m_nodesSeen = 0;
    bool m_canExpand = true;
};

} // namespace fuseyard::platformer
