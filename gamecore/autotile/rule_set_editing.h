#pragma once

#include "gamecore/map/map.h"

/// Keeps the names and ids in and of rule sets valid and unique.
namespace fuseyard {

/// Whether the text can be the name of a kind: one word that the files' notation does not use itself.
bool isKindName(const QString& name);
/// Returns a valid name that is like `wanted`, and that none of `kinds` has.
QString freeKindName(const QString& wanted, const std::vector<TileKind>& kinds);
bool usesKind(const RuleSet& rules, const QString& name);
/// Also renames it in the rules.
void renameKind(RuleSet& rules, const QString& from, const QString& to);

/// Returns an id above those of all rules, or else the lowest that is free.
int freeRuleId(const RuleSet& rules);
/// Returns a key that is like `wanted`, and that none of the map's rule sets has.
QString freeRuleSetId(const Map& map, const QString& wanted);

/// Forgets the saved rolls of the rules whose random choices differ between two versions of a layer's set.
void dropOutdatedRolls(LayerRules& layer, const RuleSet& before, const RuleSet& after);

} // namespace fuseyard
