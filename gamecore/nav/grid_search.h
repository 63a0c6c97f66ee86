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
/// For each cell in reading order, the four-way steps to the nearest of `ends`.
std::vector<int> stepsTo(GridSize size, std::span<const Cell> ends, const CellTest& walkable);

/// The closest cell that passes `wanted`, by Manhattan distance and then in reading order.
std::optional<Cell> nearestCell(GridSize size, Cell from, const CellTest& wanted);

} // namespace fuseyard
