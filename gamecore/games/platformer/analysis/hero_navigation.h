#pragma once

#include "gamecore/analysis/bots.h"
#include "gamecore/games/platformer/analysis/graph_distances.h"
#include "gamecore/games/platformer/analysis/reach_search.h"

namespace fuseyard::platformer {

/// What the bots of one level share: its graph of moves, and in a race the distances to the goal.
class HeroNavigation final : public BotNavigation {
public:
    /// Searches the level in which `content` begins. It must be searchable.
    explicit HeroNavigation(const ContentPtr& content);

    std::unique_ptr<Bot> makeBot(Strength strength, std::uint32_t seed) const override;

    const SearchLevel& level() const { return m_search.level(); }
    const JumpGraph& graph() const { return m_search.graph(); }
    const IncomingEdges& incomingEdges() const { return m_incoming; }
    /// Whether the mode has put a goal into the level, and a route leads to it. If not, bots collect items and fight.
    bool leadsToAGoal() const { return m_leadsToAGoal; }
    const GraphDistances& distancesToGoal() const { return m_distancesToGoal; }

private:
    ReachSearch m_search;
    IncomingEdges m_incoming;
    bool m_leadsToAGoal = false;
    GraphDistances m_distancesToGoal;
};

/// Returns the navigation for every level of `content` that a match can get to.
BotNavigationPtr buildNavigation(const ContentPtr& content);

} // namespace fuseyard::platformer
