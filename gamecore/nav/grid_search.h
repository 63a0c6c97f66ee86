#pragma once

#include "gamecore/base/geometry.h"

#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace fuseyard {

using CellTest = std::function<bool(Cell)>;

inline constexpr int unreached = std::numeric_limits<int>::max();
/// A breadth-first search in four directions. Returns the steps from each cell to the nearest of `ends`, in reading
/// order, or `unreached` for a cell that has no path.
std::vector<int> stepsTo(GridSize size, std::span<const Cell> ends, const CellTest& walkable);

/// The closest cell that passes `wanted`, by Manhattan distance and then in reading order.
std::optional<Cell> nearestCell(GridSize size, Cell from, const CellTest& wanted);

} // namespace fuseyard
