#pragma once

#include "gamecore/map/tile_grid.h"

#include <QByteArray>

#include <string_view>

/// The notation for the cells of a layer in a native map.
namespace fuseyard {

/// Writes one line for each row, run-length coded: `0*24 7*3 9h`. The letters h, v and d after an id are its flips.
QByteArray writeTileRows(const TileGrid& grid, const QByteArray& indent);

/// These two convert the value of one cell. Reading throws DiagnosticError.
QByteArray tileText(TileValue value);
TileValue readTileText(std::string_view word, int line);

/// `firstLine` is the line of the file on which `text` begins. Throws DiagnosticError.
TileGrid readTileRows(std::string_view text, GridSize size, int firstLine);

} // namespace fuseyard
