#pragma once

#include "gamecore/formats/ldtk/auto_layers.h"

namespace fuseyard::ldtk {

/// Reads one level. Its entities become figures, which have no prefabs yet. Throws DiagnosticError.
Level readLevel(const Json& level, int cellSide, Definitions& definitions, AutoLayers& autoLayers,
                Attachments& attachments, Warnings& warnings);

} // namespace fuseyard::ldtk
