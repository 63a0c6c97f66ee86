#pragma once

#include "gamecore/formats/yaml/mapping_writer.h"
#include "gamecore/formats/yaml/yaml.h"

/// The keys "object-layers" and "groups" of a level in a native map.
namespace fuseyard {

/// Throws DiagnosticError.
void readLayerLists(const YamlNode& node, Level& level);
void writeLayerLists(BlockMapping& block, const Level& level);

} // namespace fuseyard
