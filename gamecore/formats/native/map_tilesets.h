#pragma once

#include "gamecore/formats/assets/attachments.h"
#include "gamecore/formats/yaml/mapping_writer.h"
#include "gamecore/formats/yaml/yaml.h"

/// The items under "tilesets" in a native map. Each names a built-in tileset or a tileset file, or holds a whole
/// tileset.
namespace fuseyard {

/// Reads the tileset that follows those which `map` has already. A file that cannot be read is only a warning. Throws
/// DiagnosticError.
MapTileset readMapTileset(const YamlNode& node, const Map& map, Attachments& attachments, Warnings& warnings);

void writeMapTileset(BlockMapping& map, const MapTileset& entry, AttachmentNames& names);

} // namespace fuseyard
