#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"

/// Imports walkability grids, which are Moving AI maps or exports from Unity, as top-down maps.
namespace fuseyard::topdown {

/// The built-in tileset and backdrop of imported maps.
inline constexpr auto importTerrain = "island";

/// Returns a top-down map with one empty level. Its first layer is scenery, and its second is solid. Throws
/// DiagnosticError.
Map blankMap(const QString& name, GridSize size);

/// Returns a map that has walls where the grid cannot be walked on. It has no spawn points and no monster gates.
Result<Map> readGrid(const QByteArray& bytes, const QString& name);

/// Registers the format of these grids, which is never written, with the engine.
void registerFormats();

} // namespace fuseyard::topdown
