#pragma once

#include "gamecore/formats/yaml/yaml.h"
#include "gamecore/map/map.h"

namespace fuseyard::classic {

/// Converts a classic map to a platformer map with one level. Throws DiagnosticError.
Map read(const YamlNode& root, Warnings& warnings);

} // namespace fuseyard::classic
