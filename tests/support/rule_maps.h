#pragma once

#include "gamecore/autotile/rule_evaluator.h"
#include "gamecore/base/random.h"

namespace fuseyard::test {

/// Returns the map with a rule layer added at the front of its first level.
Map withRuleLayer(Map map, const RuleSet& rules);
/// `rules` is what stands below the key "rules" of a rule set. The set has the kind "ground".
Map withRuleLayer(const Map& map, const QByteArray& rules);

/// Returns the matches of a rule layer, from back to front. A negative `layer` stands for the last.
std::vector<RuleMatch> matchesOf(const Map& map, int level = 0, int layer = -1);
std::vector<DerivedTile> derivedTilesOf(const Map& map, int level = 0, int layer = -1);
/// Draws the last layer with `|` between rows. A cell shows the index of the first rule that matched, or a dot.
QString ruleSketch(const Map& map);

/// Returns rules for the first four meadow tiles that use every feature, with patterns of up to that radius.
RuleSet randomRules(Random& random, int count, int radius);

} // namespace fuseyard::test
