#pragma once

#include "gamecore/games/platformer/rules/goal_distances.h"
#include "gamecore/rules/standings.h"

namespace fuseyard::platformer {

/// Ranks racers who have finished by their times, and the others by how far they still are from the goal. A race
/// without a goal, or one that a script ended, is ranked by points.
class RaceRanking final : public Ranking {
public:
    Standings rank(const Content& content, const World& world) override;
    int progressAt(const Content& content, const World& world, Vec place) override;

private:
    /// Returns the steps to the goal from the spawn point that is farthest from it.
    int longestDistance(const Content& content, const World& world) const;

    GoalDistances m_distances;
};

} // namespace fuseyard::platformer
