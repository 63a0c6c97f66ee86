#pragma once

#include "gamecore/formats/ldtk/definitions.h"

namespace fuseyard::ldtk {

/// Reads one level. Its entities become figures, which have no prefabs yet. Throws DiagnosticError.
Level readLevel(const Json& level, int cellSide, Definitions& definitions, Attachments& attachments,
                Warnings& warnings);

} // namespace fuseyard::ldtk
