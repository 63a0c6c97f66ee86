#pragma once

#include "gamecore/formats/assets/attachments.h"

namespace fuseyard {

struct YamlNode;

/// The file that tells how an image is cut into tiles, and what each tile does. Several maps may share one.
inline constexpr auto tilesetSuffix = ".tileset.yaml";

/// A missing image is no failure: the tileset then has no bytes for it.
Result<Tileset> openTileset(const QString& path);
Result<> saveTileset(const Tileset& tileset);

/// The keys of that file, but for its version: a map may also hold them itself. Reading throws DiagnosticError.
QByteArray writeTileset(const Tileset& tileset, AttachmentNames& names);
Tileset readTileset(const YamlNode& root, Attachments& attachments);

/// Only the key "tiles"; nothing when no tile has anything said of it.
QByteArray writeTiles(const Tileset& tileset);
void readTiles(const YamlNode& root, Tileset& tileset);

} // namespace fuseyard
