#pragma once

#include "gamecore/formats/yaml/yaml.h"

/// The key "wang-sets" of a tileset.
namespace fuseyard {

/// Throws DiagnosticError.
std::vector<WangSet> readWangSets(const YamlNode& root, const Tileset& tileset);
/// Returns whole lines, or nothing for a tileset without such sets.
QByteArray writeWangSets(const Tileset& tileset);

} // namespace fuseyard
