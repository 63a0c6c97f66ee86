#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/tileset.h"

/// The file that tells how an image is cut into tiles, and what each tile does. Several maps may share one.
namespace fuseyard {

inline constexpr auto tilesetSuffix = ".tileset.yaml";

/// A missing image is no failure: the tileset then has no `image->bytes`.
Result<Tileset> openTileset(const QString& path);
Result<> saveTileset(const Tileset& tileset);

/// Refuses what is not a PNG, JPEG, GIF or BMP file, so that a map cannot make a host send some other file to players.
Result<QByteArray> readImage(const QString& path);

/// The text alone, for a map that holds its tilesets.
QByteArray writeTileset(const Tileset& tileset);
Result<Tileset> parseTileset(const QByteArray& text, const QByteArray& imageBytes);

} // namespace fuseyard
