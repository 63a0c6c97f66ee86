#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/base/geometry.h"

#include <functional>

/// The grids and problems of the Moving AI pathfinding benchmarks.
namespace fuseyard::movingai {

/// Says which cells of a map can be walked on.
struct Grid {
    GridSize size;
    std::vector<bool> passable; ///< The cells are listed row by row.
};

/// One problem of a scenario file: a path is wanted between two cells.
struct Scenario {
    Cell from;
    Cell to;
};

/// Visits the lines that are not blank, trimmed and with their numbers. Throws DiagnosticError if the bytes are not
/// text.
void forEachLine(const QByteArray& bytes, const std::function<void(const QByteArray&, int)>& visit);

/// Returns whether a file that begins with this text is meant to be a Moving AI map.
bool looksLikeGrid(const QString& beginning);

Result<Grid> parseGrid(const QByteArray& bytes);
/// Refuses problems that were set for a grid of another size.
Result<std::vector<Scenario>> parseScenarios(const QByteArray& bytes, GridSize size);

} // namespace fuseyard::movingai
