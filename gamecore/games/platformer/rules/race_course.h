#pragma once

#include "gamecore/rules/content.h"

namespace fuseyard::platformer {

/// Measures how far places are from the goal of a race: in steps from cell to cell, around whatever tiles are solid.
/// So a racer in a winding course is ahead of one who is only nearer as the crow flies.
class RaceCourse {
public:
    /// Searches the world's level again if its goals or its tiles have changed.
    void update(const Content& content, const World& world);

    bool hasGoal() const { return !m_goals.empty(); }
    /// A place that the search did not reach is behind all that it did, by its straight distance. Needs a goal.
    int stepsFrom(Vec place) const;

private:
    void search(const Content& content, const World& world);

    std::vector<Cell> m_goals;
    std::vector<TileGrid> m_tiles;
    std::vector<Collision> m_collisions;
    TileGrid m_steps; ///< One more than the steps, and 0 where the search did not come.
    int m_farthest = 0;
};

} // namespace fuseyard::platformer
