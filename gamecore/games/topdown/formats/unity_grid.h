#pragma once

#include "gamecore/formats/movingai.h"
#include "gamecore/map/map.h"

namespace fuseyard::topdown {

/// A walkability export from Unity. What its header says beyond the size goes into `kept`. Throws DiagnosticError.
movingai::Grid readUnityGrid(const QByteArray& bytes, Properties& kept);

} // namespace fuseyard::topdown
