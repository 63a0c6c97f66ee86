#pragma once

#include "gamecore/formats/merge/three_way.h"
#include "gamecore/map/map.h"

namespace fuseyard::merge {

/// Merges the sets by their ids, and those inside the map rule by rule. A set that the layers of `merged` use stays,
/// even if one side removed it.
std::map<QString, Shared<RuleSet>> mergeRuleSets(Resolver& resolver, const ThreeWay<Map>& maps, const Map& merged);

} // namespace fuseyard::merge
