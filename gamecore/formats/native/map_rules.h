#pragma once

#include "gamecore/formats/assets/attachments.h"
#include "gamecore/formats/yaml/mapping_writer.h"
#include "gamecore/formats/yaml/yaml.h"

/// The items under "rule-sets" in a native map, and the keys "rules" and "rolls" of its layers. The functions that read
/// throw DiagnosticError.
namespace fuseyard {

/// Each item names a built-in rule set or a file, or holds a whole set. A file that cannot be read is only a warning.
/// The map must have its tilesets already.
void readMapRuleSets(const YamlNode& root, Map& map, const Attachments& attachments, Warnings& warnings);
void writeMapRuleSets(BlockMapping& block, const Map& map, const AttachmentNames& names);

/// Returns nothing for a layer without rules. The map must have its rule sets already.
std::optional<LayerRules> readLayerRules(const YamlNode& layer, const Map& map);
void writeLayerRules(BlockMapping& layer, const LayerRules& rules);

} // namespace fuseyard
