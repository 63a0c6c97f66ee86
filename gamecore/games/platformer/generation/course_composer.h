#pragma once

#include "gamecore/games/platformer/generation/course_plan.h"

namespace fuseyard::platformer::generation {

/// The space that a course must fit into. Heights count upwards from the ground at which it is entered.
struct Frame {
    int columns = 0;
    int lowest = 0;   ///< No row below this may be dug into.
    int top = 0;      ///< Nothing may be built in this row or above it.
    int headroom = 0; ///< No jump may need this row. It is higher than `top` if there is open air above the frame.
    std::optional<int> exit = {}; ///< The height at which it must end, if that matters.
};

/// Builds the sections of a plan one after another, and joins them so that they fill the frame's columns exactly. It
/// leaves out a lesson that does not fit, and returns nothing if a slot without a share does not.
std::optional<Stretch> composeCourse(std::span<const Slot> plan, const Frame& frame, const Style& style, Dice& dice);

/// Draws a jagged roof of ground over a course that was drawn on `area`, as low as its jumps allow.
void drawCaveRoof(Sketch& sketch, const Stretch& course, const QRect& area, int entryRow, Dice& dice);

} // namespace fuseyard::platformer::generation
