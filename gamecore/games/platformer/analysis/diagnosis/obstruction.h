#pragma once

#include "gamecore/analysis/route.h"
#include "gamecore/games/platformer/analysis/bound/fine_bound.h"
#include "gamecore/games/platformer/analysis/diagnosis/frontier.h"

namespace fuseyard::platformer {

/// Why something cannot be reached.
struct Obstruction {
    QString reason = {}; ///< It is a clause, such as "the red key lies behind the red lock". It may be empty.
    std::vector<Blocker> blockers = {};
    std::vector<Entity> blocks = {};  ///< The objects that would have to give way.
    std::vector<Entity> openers = {}; ///< What would open the first of them, but is out of reach.
};

/// Finds out what keeps heroes from a target that is proven to be out of reach.
///
/// It asks the `FineBound` what would happen if the blocks gave way, or if nothing hurt. If neither helps, the tiles
/// are to blame, and it describes the place where the routes end.
class ObstructionFinder {
public:
    /// All arguments must outlive it. `start` says where the heroes begin, and its targets do not matter.
    ObstructionFinder(const ReachSearch& search, const MapLinks& links, FineBound& bound, FineBound::Query start,
                      const Progress& progress);

    /// It asks only whether blocks are to blame. Its reason is empty if they are not.
    Obstruction blameBlocks(const std::vector<Box>& targets, int depth = 0);
    Obstruction explain(const std::vector<Box>& targets);

private:
    /// It is false too if the bound proves nothing or has done too much work.
    bool helps(const std::vector<Box>& targets, std::span<const Entity* const> opened, bool ignoresHarm = false);
    std::optional<Frontier> frontierBefore(const std::vector<Box>& targets);
    std::vector<const Entity*> openersOf(const Entity& block) const;
    Obstruction blameBlock(const Entity& block, int depth);
    QString whyOpenerFails(const Entity& block, const Entity& opener, std::size_t openers) const;

    const ReachSearch& m_search;
    const Content& m_content;
    const MapLinks& m_links;
    FineBound& m_bound;
    FineBound::Query m_start;
    const Progress& m_progress;
    std::vector<const Entity*> m_blocks;
    std::int64_t m_lastWork;
};

} // namespace fuseyard::platformer
