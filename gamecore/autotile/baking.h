#pragma once

#include "gamecore/autotile/rule_evaluator.h"
#include "gamecore/base/diagnostic.h"

/// Turns what rule layers derive into plain tiles and objects, for play and for formats that have no rules.
namespace fuseyard {

/// Returns the object that a match places. It stands on the bottom of its cell, or in the middle if its art is centred.
/// `prefab` is null if it is unknown. The object has no id.
Object objectOfMatch(const Map& map, const RuleEvaluator& evaluator, const RuleMatch& match, const Prefab* prefab);

/// Returns the map with the objects that its rules place, after the designer's own. Its rules then place only tiles.
/// Fails if there are too many.
Result<Map> withRuleObjects(Map map, std::span<const Prefab> prefabs);
/// Whether `withRuleObjects` added the object, so that the designer's map does not have it.
bool isPlacedByRule(const Object& object);

/// Replaces a rule layer by plain layers and objects that look the same. It takes several layers where tiles lie on top
/// of each other, or are shifted. Fails, and changes nothing, if the level has no room for them.
Result<> bakeRuleLayer(Map& map, int level, int layer, std::span<const Prefab> prefabs);

/// Returns the map with all rule layers baked, and without rule sets.
Result<Map> withRulesBaked(const Map& map, std::span<const Prefab> prefabs);

} // namespace fuseyard
