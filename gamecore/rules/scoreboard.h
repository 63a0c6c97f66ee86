#pragma once

#include "gamecore/rules/race_course.h"

namespace fuseyard {

/// The players of a match, the best first.
struct Standings {
    std::vector<Standing> rows;
    bool byTime = false; ///< As in a race, where points count for nothing.
};

/// Ranks the players of a world as its mode does. It keeps what it has measured of a course, so use one for many calls.
class Scoreboard {
public:
    Standings rank(const Content& content, const World& world);

private:
    int lengthOfCourse(const Content& content, const World& world) const;

    RaceCourse m_course;
};

} // namespace fuseyard
