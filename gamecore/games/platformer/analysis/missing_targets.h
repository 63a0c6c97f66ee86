#pragma once

#include "gamecore/games/platformer/analysis/reach_search.h"

namespace fuseyard::platformer {

/// The interactables, platforms and ground that the upper bound allows for one character, but that no route has reached
/// yet. The search spends its costly moves only near them.
class MissingTargets {
public:
    /// `search` must outlive it. With an objective, only its exit, the keys and the power-ups count as interactables.
    MissingTargets(const ReachSearch& search, const Flood& flood, int character,
                   const std::optional<Objective>& objective);

    /// Returns the interactables that the upper bound allows, with the keys and the power-ups first and then the exits.
    const std::vector<int>& interactables() const { return m_interactables; }

    /// Returns the sides on which a missing target is within about one jump of the node.
    Sides sidesNear(const JumpGraph::Node& node);

private:
    /// Targets are kept in square buckets of this many cells, and the range of a jump is cut to that.
    static constexpr int bucketSide = 24;

    /// A target that is neither an interactable nor a platform is the ground in its cell.
    struct Target {
        Cell cell;
        int interactable = -1;
        int platform = -1;
    };

    void add(const Target& target);
    bool isReached(const Target& target) const;
    bool isInRange(Cell from, const Target& target) const;

    const JumpGraph& m_graph;
    const SurfaceGrid& m_surfaces;
    int m_character;
    bool m_isSparse;
    Cell m_range;
    std::vector<int> m_interactables;
    std::map<std::pair<int, int>, std::vector<Target>> m_buckets;
};

} // namespace fuseyard::platformer
