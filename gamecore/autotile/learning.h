#pragma once

#include "gamecore/map/map.h"

namespace fuseyard {

/// A piece of a level that shows what rules should do.
struct RuleExample {
    std::vector<TileGrid> sources; ///< The layers that the rules will test.
    TileGrid painted;              ///< The tiles that they should place. It has the size of the sources.
    std::vector<Cell> cells;       ///< The cells of the example. Those around them are seen, but teach nothing.
};

/// Puts rules that give the example's tiles in front of those of `rules`, and adds the kinds that they need. Returns
/// how many rules that are. It is 0 if nothing is painted in the example, or if the set has no room.
///
/// The cells are sorted into situations by the 3 x 3 cells around them. Where a situation always has the same tile, its
/// rule always places it, and otherwise the rule has the chance and the weights that the example shows. Each pattern
/// then loses every condition without which it still contradicts no other situation.
int learnRules(const Map& map, const RuleExample& example, RuleSet& rules);

} // namespace fuseyard
