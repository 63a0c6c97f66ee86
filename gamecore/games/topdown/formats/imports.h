#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"

/// What can become a top-down map.
namespace fuseyard::topdown {

/// Whether a file that begins so is a Moving AI map or a Unity walkability export.
bool looksLikeGrid(const QByteArray& opening);
/// Walls where the grid cannot be walked. It has no spawns, and no gates.
Result<Map> readGrid(const QByteArray& bytes, const QString& name);

/// Stones and trees block. Boxes, which nothing could move here, become decoration; doors and monsters become monster
/// gates, and the start a spawn.
Result<Map> fromBombeirb(const Map& source, int index);

} // namespace fuseyard::topdown
