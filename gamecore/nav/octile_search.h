#pragma once

#include "gamecore/nav/grid_search.h"

namespace fuseyard {

/// Shortest eight-way paths that cut no corner, by A* over jump points. Making one reads the whole grid, after which a
/// search visits only the cells where a path may turn. It keeps its scratch space, so one thread uses it at a time.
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
    struct Visit {
        std::uint32_t search = 0;
        Cell parent;
        std::int64_t cost = 0;
    };

    bool isFree(Cell cell) const { return m_size.contains(cell) && m_free[m_size.indexOf(cell)] != 0; }
    /// Whether one who steps onto `cell` has just passed a corner on that side.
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
