#pragma once

#include "gamecore/formats/map_format.h"

namespace fuseyard {

/// Fuseyard's own `.fuse.yaml` files.
const MapFormat& nativeFormat();

/// The same files, with everything that the map uses inside them. They are detected as `nativeFormat`.
const MapFormat& packedFormat();

} // namespace fuseyard
