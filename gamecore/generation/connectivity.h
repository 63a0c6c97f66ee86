#pragma once

#include "gamecore/generation/cell_set.h"
#include "gamecore/nav/grid_search.h"

/// Ways and regions in a level that is seen from above, where a step leads to one of four neighbours.
namespace fuseyard::generation {

/// The cheapest ways from some cells to all others, found by Dijkstra's algorithm.
class CheapestWays {
public:
    static constexpr int impassable = 0;

    /// `costOf` gives the cost of stepping onto a cell, which is positive or `impassable`.
    CheapestWays(GridSize size, std::span<const Cell> starts, const std::function<int(Cell)>& costOf);

    bool reaches(Cell cell) const { return m_size.contains(cell) && costTo(cell) != unreached; }
    int costTo(Cell cell) const { return m_costs[m_size.indexOf(cell)]; }
    /// Returns the cells from `cell` back to its start, or none if it is not reached.
    std::vector<Cell> wayTo(Cell cell) const;

private:
    GridSize m_size;
    std::vector<int> m_costs;
    std::vector<Cell> m_previous;
};

/// Returns the groups of connected cells that pass the test, in the reading order of their first cells.
std::vector<std::vector<Cell>> regionsOf(GridSize size, const CellTest& isMember);

/// Returns few obstacles whose removal joins every free cell to one of the `anchors`, as far as `mayClear` allows.
std::vector<Cell> obstaclesToClear(GridSize size, std::span<const Cell> anchors, const CellTest& isFree,
                                   const CellTest& mayClear);

/// Prepares to generate cells of a designer's level again, so that regions which a wall or a lock parts stay apart.
/// Removes the walls between them from `open`, and returns one cell that stays in each.
std::vector<Cell> keepRegionsApart(CellSet& open, const CellTest& isFree);

/// Returns the mean length of the straight free line through a free cell, as a share of the level's length.
double straightnessOf(GridSize size, const CellTest& isFree);

/// Returns the distance between the ends of a way as a share of its length. It must have a cell.
double directnessOf(std::span<const Cell> way);

} // namespace fuseyard::generation
