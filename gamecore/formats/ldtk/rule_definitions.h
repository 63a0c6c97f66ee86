#pragma once

#include "gamecore/formats/ldtk/definitions.h"

namespace fuseyard::ldtk {

/// Whether the definition of a layer has any rule.
bool hasRules(const Json& layer);

/// Converts the rules of a layer's definition, which test the integer grid `source` and place tiles of `tileset`, a
/// uid. Each rule keeps its uid as its id. Throws DiagnosticError, also for rules that pass a limit.
RuleSet readRules(const Json& layer, const Json& source, const Json& tileset, Definitions& definitions, const Map& map);

/// Returns the names of the groups that are off in one instance of the layer: optional ones that it has not chosen, and
/// those for other biomes than the level's.
std::set<QString> skippedGroupsOf(const Json& layer, const Json& instance, const Json& level);

} // namespace fuseyard::ldtk
