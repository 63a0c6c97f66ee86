#pragma once

#include "gamecore/base/progress.h"
#include "gamecore/replay/input_script.h"
#include "gamecore/replay/recording.h"

namespace fuseyard {

/// The inputs of player 1, together with the world in which they begin.
struct Route {
    ContentPtr content;
    World start;
    InputScript inputs = {};
};

/// Returns a new world with only player 1 in it. `fuseyard simulate` begins with the same one.
World soloWorld(const Content& content, std::uint32_t seed, const QString& character = {});
/// Plays one step in which player 1 holds these actions.
Events stepSolo(const Content& content, World& world, Actions held);
/// Adds one tick to the end of the script.
void append(InputScript& script, Actions held);

/// Plays the route, and then one second without input, and returns the recording.
Recording recordRoute(const Route& route);

/// Something that is in the players' way, such as a lock, or the key to it that they cannot get.
struct Blocker {
    QString label; ///< For example, "Red lock".
    int level = 0;
    Box place;
};

/// The answer to whether a map can be won.
struct Solution {
    enum Verdict : std::uint8_t { Solved, Impossible, Unknown };

    Verdict verdict = Unknown;
    QString reason = {};     ///< It says why, unless the verdict is `Solved`.
    InputScript inputs = {}; ///< If the verdict is `Solved`, these have won the real game.
    QString character = {};  ///< The name of the character who won, if it was not the first.
    /// If a platformer was solved, the narrowest window of a jump on the way, which is at most `widestWindow`.
    std::optional<Tick> tightestTicks = {};
    std::vector<Blocker> blockers = {}; ///< If the verdict is `Impossible`, these show why.
};
inline constexpr std::array verdictNames{"solved", "impossible", "unknown"};

/// Solves a map for one player, starting from `soloWorld`. Throws DiagnosticError if `progress` cancels it.
Solution solve(const ContentPtr& content, std::uint32_t seed, const Progress& progress = {});

} // namespace fuseyard
