#pragma once

#include "gamecore/games/platformer/analysis/jump_range.h"
#include "gamecore/games/platformer/analysis/reach_search.h"

namespace fuseyard::platformer {

/// The interactables, platforms and ground that the upper bound allows for one character, but that no route has reached
/// yet. The search spends its costly moves only on them.
class MissingTargets {
public:
    /// What this many nodes have missed is probably walled off. It is left to the exact search then.
    static constexpr int triesForGround = 48;
    static constexpr int triesForAnItem = 96;

    /// A target that is neither an interactable nor a platform is the ground in its cell.
    struct Target {
        Cell cell;
        Fixed halfWidth; ///< The middle of a hero's feet gets to it this far from the middle of the cell.
        Fixed lowestFeet;
        int interactable = -1;
        int platform = -1;
        int triesLeft = triesForGround; ///< From how many more nodes it is worth trying.
    };

    /// `search` must outlive it. With an objective, only its exit, the keys and the power-ups count as interactables.
    MissingTargets(const ReachSearch& search, const Flood& flood, std::shared_ptr<const JumpRange> range, int character,
                   const std::optional<Objective>& objective);

    /// Returns the interactables that the upper bound allows, with the keys and the power-ups first and then the exits.
    const std::vector<int>& interactables() const { return m_interactables; }

    /// Returns the moves from the node that could get to a missing target.
    MoveSet promisingMoves(const JumpGraph::Node& node);
    /// Returns those that could get to this one.
    MoveSet movesTo(const Target& target, const JumpGraph::Node& node) const;

    /// Returns the missing interactables and platforms, and the ends of each stretch of missing ground.
    std::vector<Target> outline() const;
    bool isReached(const Target& target) const;

private:
    /// Targets are kept in square buckets of this many cells.
    static constexpr int bucketSide = 8;

    /// What a node's moves can do, whatever the target.
    struct TakeOff {
        Box box;
        NodeKey::Kind kind;
        bool isThrown; ///< A spring may throw the hero much further than a jump.
        Vec help;      ///< How much further than usual it may get.
        MoveSet usable;
        MoveSet farLeft; ///< These two are the moves that are worth trying for what is not close.
        MoveSet farRight;
    };

    TakeOff takeOffAt(const JumpGraph::Node& node) const;
    MoveSet movesTo(const Target& target, const TakeOff& from) const;
    void addGround(const Flood& flood);
    void add(const Target& target);
    /// Whether the node's flights are those of the `JumpRange`, with no help from a floor, a spring or a wall.
    bool hasUsualRange(const JumpGraph::Node& node) const;
    /// Visits the missing targets in the buckets from that of `first` to that of `last`.
    template <typename Visit>
    void forEachTarget(Cell first, Cell last, Visit visit);

    const JumpGraph& m_graph;
    const SurfaceGrid& m_surfaces;
    int m_character;
    std::shared_ptr<const JumpRange> m_range;
    std::vector<int> m_interactables;
    GridSize m_bucketCount;
    std::vector<std::vector<Target>> m_buckets;
};

} // namespace fuseyard::platformer
