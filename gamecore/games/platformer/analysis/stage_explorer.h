#pragma once

#include "gamecore/games/platformer/analysis/jump_graph.h"
#include "gamecore/games/platformer/analysis/surface_grid.h"

#include <functional>
#include <unordered_set>

namespace fuseyard::platformer {

/// Decides which stages of a level a `JumpGraph` searches, and in what order.
///
/// A level with n keys and levers has about 2^n stages, but most puzzles need only a few. So the explorer first opens
/// only the novel stages, which have a fact that no open stage has, and always the one with the most progress. That
/// takes about n stages. If that is not enough, it takes turns at opening the other stages and at trying the fine moves
/// within the open ones.
class StageExplorer {
public:
    /// Says which stages to take up.
    enum class Effort : std::uint8_t { Novel, Thorough };

    /// Both arguments must outlive it.
    StageExplorer(JumpGraph& graph, const SurfaceGrid& surfaces);

    /// Grows the graph until `isEnough`, which may be null, or until nothing is left to do at that effort. Returns
    /// false if the graph's work reached `workLimit` first. Another call then goes on from there.
    bool explore(Effort effort, std::int64_t workLimit, const std::function<bool()>& isEnough,
                 const Progress& progress = {});

    /// Opens each novel stage as soon as it is found, and stops as soon as it `isEnough`. With a greedy graph, that
    /// follows a chain of keys and levers without searching the whole level in each stage. Returns `isEnough`.
    bool exploreGreedily(std::int64_t workLimit, const std::function<bool()>& isEnough, const Progress& progress);

private:
    /// Returns the index of the stage with the most progress among those that are `wanted`, or -1.
    int bestStage(const std::function<bool(int)>& wanted) const;
    bool isNovel(int stage) const;
    void open(int stage);
    /// These two return false if there was nothing left for them to do.
    bool openAnother(Effort effort);
    bool refineAnother();
    /// Whether there is ground within a jump of the node on which no hero has stood in the stage that is being refined.
    bool isNearMissingGround(const JumpGraph::Node& node) const;

    JumpGraph& m_graph;
    const SurfaceGrid& m_surfaces;
    std::unordered_set<std::uint64_t> m_knownFacts;
    int m_stagesSeen = 0;            ///< How many stages there were when none was found to be novel.
    std::vector<int> m_nodesRefined; ///< For each stage, how many of its nodes were looked at.
    int m_refinedStage = -1;
    std::unordered_set<std::size_t> m_stoodCells; ///< They belong to that stage's first `m_nodesMarked` nodes.
    int m_nodesMarked = 0;
    std::int64_t m_refiningLead = 0; ///< How much more work has gone into fine moves than into other stages.
    std::int64_t m_workAtLastStep = 0;
    bool m_lastStepRefined = false;
};

} // namespace fuseyard::platformer
