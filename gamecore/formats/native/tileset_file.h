#pragma once

#include "gamecore/formats/assets/attachments.h"

namespace fuseyard {

struct YamlNode;

/// The file that tells how an image is cut into tiles, and what each tile does. Several maps may share one.
inline constexpr auto tilesetSuffix = ".tileset.yaml";

/// A missing image is not a failure. The tileset then has no bytes for it.
Result<Tileset> openTileset(const QString& path);
Result<> saveTileset(const Tileset& tileset);

/// These two handle the keys of that file except for its version, because a map may hold the same keys itself. Reading
/// throws DiagnosticError.
QByteArray writeTileset(const Tileset& tileset, AttachmentNames& names);
Tileset readTileset(const YamlNode& root, Attachments& attachments);

/// These two convert between a tile's number and its [COLUMN, ROW]. Reading throws DiagnosticError.
QByteArray tilePlaceText(const Tileset& tileset, int number);
int readTilePlace(const YamlNode& place, const Tileset& tileset);

/// These two handle only the key "tiles". Nothing is written if all tiles have the defaults.
QByteArray writeTiles(const Tileset& tileset);
void readTiles(const YamlNode& root, Tileset& tileset);

} // namespace fuseyard
