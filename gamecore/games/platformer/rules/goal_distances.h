#pragma once

#include "gamecore/games/platformer/rules/cell_distances.h"
#include "gamecore/rules/content.h"

namespace fuseyard::platformer {

/// Measures how far places are from the goal of a race, in steps from cell to cell around the solid tiles. It is a
/// breadth-first search from the goals, so on a winding track the racer who is further along is ahead, even if another
/// is nearer in a straight line.
class GoalDistances {
public:
    /// Searches the world's level again if its goals or its tiles have changed.
    void update(const Content& content, const World& world);

    bool hasGoal() const { return !m_goals.empty(); }
    /// A place that the search did not reach counts as further than all that it did, and such places are ordered by
    /// their Manhattan distance. There must be a goal.
    int stepsFrom(Vec place) const;

private:
    std::vector<Cell> m_goals;
    std::vector<TileGrid> m_tiles;
    std::vector<Collision> m_collisions;
    std::optional<CellDistances> m_distances;
};

} // namespace fuseyard::platformer
