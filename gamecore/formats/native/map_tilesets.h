#pragma once

#include "gamecore/formats/assets/attachments.h"
#include "gamecore/formats/yaml/mapping_writer.h"
#include "gamecore/formats/yaml/yaml.h"

/// The items under "tilesets" in a native map. Each names a built-in tileset or a tileset file, or holds a whole
/// tileset.
namespace fuseyard {

/// Reads a tileset, and adds it after those which `map` has already. A file that cannot be read is only a warning.
/// Throws DiagnosticError.
void addMapTileset(const YamlNode& node, Map& map, Attachments& attachments, Warnings& warnings);

/// A built-in tileset may have grown since a map gave the ids after it to another. If `firstId` is that of such a newer
/// tile, this ends the built-in tileset before it.
void cutGrownTilesetAt(Map& map, TileValue firstId);

void writeMapTileset(BlockMapping& map, const MapTileset& entry, AttachmentNames& names);

} // namespace fuseyard
