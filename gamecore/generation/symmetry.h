#pragma once

#include "gamecore/generation/cell_set.h"
#include "gamecore/generation/dice.h"

#include <functional>

namespace fuseyard::generation {

/// The reflections and turns that leave a level as it is. `Quarters` has all of the other three.
enum class Symmetry : std::uint8_t { None, LeftRight, TopBottom, HalfTurn, Quarters };

/// Returns the cells that the symmetry makes equal to `cell`, each once. They come in the order of the cell itself, the
/// opposite one, the one across from it and the one above or below it.
std::vector<Cell> imagesOf(Cell cell, GridSize size, Symmetry symmetry);

/// Returns the fullest symmetry of a level. `kindAt` gives equal numbers for cells that count as equal.
Symmetry symmetryOf(GridSize size, const std::function<int(Cell)>& kindAt);

/// Returns those of the cells whose images are all among them too.
CellSet symmetricPartOf(const CellSet& cells, Symmetry symmetry);

/// Returns as much of a level's symmetry as can be kept while at least half of `cells` change.
Symmetry symmetryWithin(const CellSet& cells, Symmetry ofLevel);

/// Returns about a third to a half of a level, as a rectangle together with its images.
CellSet symmetricArea(GridSize size, Symmetry symmetry, Dice& dice);

/// Where a cell lies in its quarter of a rectangle. A pattern that depends on nothing else is symmetric.
struct QuarterPlace {
    QuarterPlace(Cell cell, const QRect& area);

    int x = 0; ///< `x` and `y` count from the nearest corner.
    int y = 0;
    int u = 0; ///< `u` and `v` count from the middle column and row. An even length has two of those.
    int v = 0;
};

inline QRect rectOf(GridSize size) {
    return {0, 0, size.width, size.height};
}

/// Returns the square of the cells that are at most `radius` columns and rows from `cell`.
inline QRect squareAround(Cell cell, int radius) {
    return {cell.x - radius, cell.y - radius, 2 * radius + 1, 2 * radius + 1};
}

inline Cell middleOf(const QRect& cells) {
    return {cells.center().x(), cells.center().y()};
}

} // namespace fuseyard::generation
