#pragma once

#include "gamecore/games/platformer/generation/lock_sections.h"

namespace fuseyard::platformer::generation {

/// One step of a course's plan.
struct Slot {
    std::function<Stretch(const Brief&, Dice&)> build;
    Lesson lesson = Lesson::Develop;
    int share = 0;        ///< Its weight when the free columns are shared out.
    int fixedColumns = 0; ///< What it needs at most if it has no share. The course is lost without such a slot.
    bool isTwoWay = false;
};

/// Returns the parts that a designer can allow in a course.
std::vector<Part> courseParts();
/// Returns the names of those that the recipe allows.
QStringList allowedCourseParts(const Recipe& recipe);

/// Plans what a course of so many columns has between its start and its end.
///
/// The plan is a row of acts. Each introduces one part, develops it, leads through an interlude, and then tests it,
/// with a rest before each danger. An act may have a graph of keys and locks in place of its interlude, and
/// `lockedActs` says how many do. No act features a part in `featured` while there are others, and the set gains those
/// that it uses.
std::vector<Slot> planCourse(int columns, int lockedActs, const Style& style, std::set<QString>& featured, Dice& dice);

} // namespace fuseyard::platformer::generation
