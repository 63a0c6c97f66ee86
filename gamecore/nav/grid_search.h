#pragma once

#include "gamecore/base/geometry.h"

#include <functional>
#include <optional>
#include <vector>

namespace fuseyard {

using CellTest = std::function<bool(Cell)>;

/// A shortest four-way path by A*, without `from` and with `to`. Empty when there is none.
std::vector<Cell> shortestPath(GridSize size, Cell from, Cell to, const CellTest& walkable);

/// The closest cell that passes `wanted`, by Manhattan distance and then in reading order.
std::optional<Cell> nearestCell(GridSize size, Cell from, const CellTest& wanted);

} // namespace fuseyard
