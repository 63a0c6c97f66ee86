#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/base/geometry.h"
#include "gamecore/world/input.h"

#include <span>

namespace fuseyard {

/// One line of an input script: the actions that a player holds for some ticks.
struct InputSpan {
    Tick ticks = 0;
    Actions held = Actions::None;
    int aim = noAim;
    std::vector<OrderCommand> orders = {}; ///< These are given in the first tick.

    bool operator==(const InputSpan&) const = default;
};

/// One player's inputs, in a form that people can read and write.
using InputScript = std::vector<InputSpan>;

/// A script may last for a day of play.
inline constexpr Tick longestScript = 24 * 60 * 60 * ticksPerSecond;

/// Reads lines of `TICKS [WORD...]`, where `#` starts a comment. A word is one of the `allowed` actions,
/// `order=NAME[:X:Y]`, or `aim=DEGREES`, which stays in force until the next aim.
Result<InputScript> parseInputScript(const QByteArray& bytes, std::span<const Action> allowed);

/// Returns the text that `parseInputScript` reads.
QByteArray writeInputScript(const InputScript& script);

} // namespace fuseyard
