#pragma once

#include "gamecore/formats/movingai/movingai.h"
#include "gamecore/map/map.h"

namespace fuseyard::topdown {

/// Returns whether a file that begins with this text is meant to be a walkability export from Unity.
bool looksLikeUnityGrid(const QString& beginning);

/// Reads such an export. What its header says besides the size goes into `properties`. Throws DiagnosticError.
movingai::Grid readUnityGrid(const QByteArray& bytes, Properties& properties);

} // namespace fuseyard::topdown
