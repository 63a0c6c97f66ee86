#pragma once

#include "gamecore/formats/yaml.h"
#include "gamecore/map/map.h"

namespace fuseyard {

/// Reads a map of the classic platformer, which lists rectangles of an atlas. Throws Refusal.
Map readClassic(const YamlNode& root, Warnings& warnings);

} // namespace fuseyard
