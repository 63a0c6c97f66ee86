#pragma once

#include "gamecore/formats/ldtk/definitions.h"

namespace fuseyard::ldtk {

/// Its entities are figures, with no prefabs yet.
Level readLevel(const Json& level, int cellSide, Definitions& definitions, Attachments& attachments,
                Warnings& warnings);

} // namespace fuseyard::ldtk
