#pragma once

#include "gamecore/base/progress.h"
#include "gamecore/replay/input_script.h"
#include "gamecore/replay/recording.h"

namespace fuseyard {

/// What player 1 does in a world.
struct Route {
    ContentPtr content;
    World start;
    InputScript inputs = {};
};

/// The world that `fuseyard simulate` begins with.
World soloWorld(const Content& content, std::uint32_t seed, const QString& character = {});
/// One step, in which player 1 holds these.
Events stepSolo(const Content& content, World& world, Actions held);
void append(InputScript& script, Actions held);

/// With a second's rest at the end.
Recording recordRoute(const Route& route);

struct Solution {
    enum Verdict : std::uint8_t { Solved, Impossible, Unknown };

    Verdict verdict = Unknown;
    QString reason = {};     ///< Unless it is solved.
    InputScript inputs = {}; ///< They have won, through `step`.
};
inline constexpr std::array verdictNames{"solved", "impossible", "unknown"};

/// For one player, from `soloWorld`. Throws DiagnosticError when `progress` cancels it.
Solution solve(const ContentPtr& content, std::uint32_t seed, const Progress& progress = {});

} // namespace fuseyard
