#pragma once

#include "gamecore/base/progress.h"
#include "gamecore/map/map.h"

#include <span>

namespace fuseyard {

struct YamlNode;
struct YamlComment;

/// Version 2 adds the ids of levels and layers, the origins of levels, layers that are in front or fade, object layers,
/// groups, rule sets and Wang sets. A map with none of these is written as version 1.
inline constexpr int nativeFormatVersion = 2;
inline constexpr auto nativeSuffix = ".fuse.yaml";

/// Returns the bytes of a `.fuse.yaml` file. Equal maps give equal bytes, and one changed tile changes one line.
/// Tilesets and images are named relative to `folder`. If that is empty they are packed in, except for
/// `Map::outsideFiles`. It throws only when `progress` cancels it.
QByteArray writeNative(const Map& map, const QString& folder = {}, const Progress& progress = {});
/// Returns the packed map that servers, saved games and recordings hold. It lacks what only editing needs: comments,
/// ids, origins, groups and Wang sets. So it is of version 1, which every client reads, unless play needs a newer part.
QByteArray packForPlay(Map map);

/// Writes a map in at least that version, which it may not need itself if it is only a part of another.
QByteArray writeNativeAs(int version, const Map& map, const QString& folder);

/// If `folder` is empty, as for a map from the network, no file is touched.
Result<Map> parseNative(const QByteArray& bytes, Warnings& warnings, const QString& folder = {});
/// Does the same for a file that has been parsed already. Throws DiagnosticError.
Map readNative(const YamlNode& root, std::span<const YamlComment> comments, Warnings& warnings, const QString& folder,
               const Progress& progress = {});

/// These two are for merging, where a file is not in its own folder. Paths stay as they are written and no file is
/// touched, so a tileset file counts as missing. An object that is written without an id is not given one.
Result<Map> parseVerbatim(const QByteArray& bytes);
QByteArray writeVerbatim(const Map& map);

} // namespace fuseyard
