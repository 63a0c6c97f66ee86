#pragma once

#include "gamecore/base/progress.h"
#include "gamecore/map/map.h"

namespace fuseyard {

struct YamlNode;

inline constexpr int nativeFormatVersion = 1;
inline constexpr auto nativeSuffix = ".fuse.yaml";

/// The bytes of a `.fuse.yaml` file. Equal maps give equal bytes, and one changed tile changes one line.
/// Tilesets and images are named from `folder`. With no folder they are packed in.
/// It throws only when `progress` cancels it.
QByteArray writeNative(const Map& map, const QString& folder = {}, const Progress& progress = {});

/// With no folder, as for a stranger's map, no file is touched.
Result<Map> parseNative(const QByteArray& bytes, Warnings& warnings, const QString& folder = {});
/// Throws Refusal.
Map readNative(const YamlNode& root, Warnings& warnings, const QString& folder, const Progress& progress = {});

} // namespace fuseyard
