#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/base/geometry.h"
#include "gamecore/world/input.h"

#include <span>

namespace fuseyard {

/// Actions that are held for some ticks.
struct InputSpan {
    Tick ticks = 0;
    Actions held = Actions::None;
    int aim = noAim;
    std::vector<OrderCommand> orders = {}; ///< Given in its first tick.

    bool operator==(const InputSpan&) const = default;
};

using InputScript = std::vector<InputSpan>;

/// A day of play.
inline constexpr Tick longestScript = 24 * 60 * 60 * ticksPerSecond;

/// Reads lines of `TICKS [ACTION...]`, where `#` starts a comment. Only the `allowed` actions may appear, and
/// `aim=DEGREES`, which holds until the next, and `order=NAME[:X:Y]`.
Result<InputScript> parseInputScript(const QByteArray& bytes, std::span<const Action> allowed);

QByteArray writeInputScript(const InputScript& script);

} // namespace fuseyard
