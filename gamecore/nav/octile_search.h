#pragma once

#include "gamecore/nav/grid_search.h"

namespace fuseyard {

/// Finds shortest paths in eight directions that cut no corner, by jump point search.
///
/// Among equally short paths there is always one that takes its diagonal steps first, and turns otherwise only just
/// past the corner of a wall. So A* needs to visit only the cells where such a path may turn. The constructor measures
/// how far each cell is from the next one in each straight direction, which makes a straight jump one look-up.
///
/// It keeps its scratch space between searches, so only one thread may use it at a time.
class OctileSearch {
public:
    struct Path {
        std::vector<Cell> turns; ///< From the start to the end. Between two lies a straight or a diagonal line.
        int straightSteps = 0;
        int diagonalSteps = 0;
    };

    OctileSearch(GridSize size, const CellTest& walkable);

    std::optional<Path> find(Cell from, Cell to);

private:
    /// The best path to a cell so far. It is valid only if `search` is the present one.
    struct Visit {
        std::uint32_t search = 0;
        Cell parent;
        std::int64_t cost = 0;
    };

    bool isFree(Cell cell) const { return m_size.contains(cell) && m_free[m_size.indexOf(cell)] != 0; }
    /// Whether a path that steps onto `cell` has just passed the corner of a wall on that side.
    bool passesCorner(Cell cell, Cell step, Cell side) const {
        return isFree(cell + side) && !isFree(cell - step + side);
    }
    void measure(Direction direction);
    std::optional<Cell> jumpStraight(Cell from, Cell step, Cell goal) const;
    std::optional<Cell> jump(Cell from, Cell step, Cell goal) const;
    bool worthTrying(Cell cell, Cell came, Cell step) const;
    Path pathTo(Cell end) const;

    GridSize m_size;
    std::vector<std::uint8_t> m_free;
    /// By direction: the steps to the next corner, or minus the free steps before a wall.
    std::array<std::vector<std::int16_t>, 4> m_runs;
    std::vector<Visit> m_visits;
    std::uint32_t m_search = 0;
};

} // namespace fuseyard
