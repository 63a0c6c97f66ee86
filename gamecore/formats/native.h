#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"

namespace fuseyard {

struct YamlNode;

inline constexpr int nativeFormatVersion = 1;
inline constexpr auto nativeSuffix = ".fuse.yaml";

/// The bytes of a `.fuse.yaml` file. Equal maps give equal bytes, and one changed tile changes one line.
QByteArray writeNative(const Map& map);

Result<Map> parseNative(const QByteArray& bytes, Warnings& warnings);

/// Throws Refusal.
Map readNative(const YamlNode& root, Warnings& warnings);

} // namespace fuseyard
