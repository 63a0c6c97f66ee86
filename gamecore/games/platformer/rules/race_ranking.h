#pragma once

#include "gamecore/games/platformer/rules/race_course.h"
#include "gamecore/rules/standings.h"

namespace fuseyard::platformer {

/// Ranks racers who have finished by their times, and the others by how far they still are from the goal. A race
/// without a goal, or one that a script ended, is ranked by points.
class RaceRanking final : public Ranking {
public:
    Standings rank(const Content& content, const World& world) override;

private:
    /// The steps to the goal from the spawn point that is farthest from it.
    int lengthOfCourse(const Content& content, const World& world) const;

    RaceCourse m_course;
};

} // namespace fuseyard::platformer
