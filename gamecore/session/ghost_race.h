#pragma once

#include "gamecore/replay/ghost.h"
#include "gamecore/rules/standings.h"

namespace fuseyard {

/// Compares a player's run through a race with a ghost's, as it goes on.
///
/// The splits lie at a quarter, a half and three quarters of the way, so that any course has them.
class GhostRace {
public:
    static constexpr std::array splitPercents{25, 50, 75, 100};

    /// How the player did at one split.
    struct Split {
        int percent = 0;
        Tick ticks = 0;
        Tick behind = 0; ///< It is negative for a player who is ahead of the ghost.
    };

    /// `content` must outlive it, and `world` must be one of its worlds.
    GhostRace(const Content& content, const World& world, Ghost ghost);

    const Ghost& ghost() const { return m_ghost; }
    void update(const World& world, PlayerId player);
    /// Returns the percent of the way that lies behind the ghost, as of the last `update`.
    int ghostProgress() const { return m_ghostProgress; }
    /// Returns the splits that the player has passed since the first `update`.
    const std::vector<Split>& splits() const { return m_splits; }

private:
    const Content* m_content;
    Ghost m_ghost;
    std::unique_ptr<Ranking> m_ranking;
    std::array<Tick, splitPercents.size()> m_ghostTicks{};
    int m_ghostProgress = 0;
    int m_nextSplit = 0;
    bool m_hasSeenPlayer = false;
    std::vector<Split> m_splits;
};

} // namespace fuseyard
