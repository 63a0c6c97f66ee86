#pragma once

#include "gamecore/games/platformer/generation/stretch.h"
#include "gamecore/games/platformer/generation/style.h"

namespace fuseyard::platformer::generation {

/// How far a level has come with one of its parts.
enum class Lesson : std::uint8_t {
    Introduce, ///< The part is alone, and failing costs nothing.
    Develop,   ///< It is repeated, over danger.
    Test,      ///< It needs the timing of the level's difficulty.
};

/// What is asked of one section of a course. A section that cannot keep to its width is rejected by its caller.
struct Brief {
    const Style& style;
    Lesson lesson = Lesson::Develop;
    int width = 0;         ///< The most columns that it should take.
    int trend = 0;         ///< 1 if it should end higher than it begins, and -1 for lower.
    bool isTwoWay = false; ///< A player must be able to go back through it, to fetch a key.

    int difficulty() const { return style.recipe.difficulty; }
    /// The timing window, in ticks, that its jumps should have.
    Tick window() const;
};

/// Builds one section of a course. It begins and ends with ground to stand on.
using Section = Stretch (*)(const Brief& brief, Dice& dice);

/// Returns the width of a gap that a running player clears with about that window, to a floor `rise` rows higher.
int gapFor(const PlatformerSettings& physics, Tick window, int rise);
/// Returns the narrowest floor from which a jump can still have that window.
int runUpFor(const PlatformerSettings& physics, Tick window);

/// Puts an enemy that suits the difficulty on a floor, which it will not leave, if the recipe allows enemies.
void placeGuard(Stretch& stretch, const Block& floor, const Style& style, Dice& dice);
/// Returns a way up or down, by a slope or by steps that a player can also take backwards.
Stretch approach(int rise, const Style& style);

} // namespace fuseyard::platformer::generation
