#pragma once

#include "gamecore/formats/map_format.h"

namespace fuseyard::ldtk {

/// The projects of the LDtk editor. They can be imported, but not written.
const MapFormat& projectFormat();

} // namespace fuseyard::ldtk
