#pragma once

#include "gamecore/games/platformer/analysis/diagnosis/key_tolls.h"
#include "gamecore/games/platformer/analysis/diagnosis/obstruction.h"

namespace fuseyard::platformer {

/// The proof that an adventure cannot be won, with what is in the way.
struct NoEnding {
    Obstruction obstruction;
    int level = 0;
    Box place = {}; ///< The exit that cannot be reached. It is empty if there is none to blame.
};

/// Returns nothing unless it is proven that no character can get from the first level to a goal that wins.
///
/// It bounds each level with what players may bring there, and adds the exits, keys, abilities and levers that they may
/// then reach, until nothing is left to add. Any real play is a chain of such steps, so it stays within the result.
std::optional<NoEnding> proveNoEnding(const Content& content, const Progress& progress);

/// What players take along from one level to the next.
struct Inventory {
    KeyCounts keys{};
    std::array<bool, abilityNames.size()> abilities{};

    bool operator==(const Inventory&) const = default;
};

/// Whether it is proven that players who come from `earlierLevel` to the content's first level with this inventory
/// cannot win, whichever gates they have opened. Nothing may lead back to `earlierLevel`.
bool cannotEndWith(const Content& content, int earlierLevel, const Inventory& inventory, const Progress& progress);

} // namespace fuseyard::platformer
