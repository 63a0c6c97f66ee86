#pragma once

#include "gamecore/generation/connectivity.h"
#include "gamecore/generation/symmetry.h"

namespace fuseyard::generation {

/// The cells of a level that is being generated. A change is made to all images of a cell, and only where the grid is
/// still open, so the same code generates a whole level and a part of a designer's. `Value()` is bare floor.
template <class Value>
class SymmetricGrid {
public:
    /// All cells are open floor. `outside` stands for everything beyond the edges.
    SymmetricGrid(GridSize size, Value outside, Symmetry symmetry = Symmetry::None)
        : m_values(size.area()), m_outside(outside), m_open(CellSet(size).inverted()), m_symmetry(symmetry) {}

    GridSize size() const { return m_open.size(); }
    Symmetry symmetry() const { return m_symmetry; }
    std::vector<Cell> imagesOf(Cell cell) const { return generation::imagesOf(cell, size(), m_symmetry); }
    Value at(Cell cell) const { return size().contains(cell) ? m_values[size().indexOf(cell)] : m_outside; }
    bool isOpen(Cell cell) const { return m_open.contains(cell); }
    bool isOpenFloor(Cell cell) const { return isOpen(cell) && at(cell) == Value(); }

    /// Returns the cells that pass a test, in reading order.
    std::vector<Cell> cellsWhere(const CellTest& test) const {
        std::vector<Cell> cells;
        forEachCell(size(), [&](Cell cell) {
            if (test(cell))
                cells.push_back(cell);
        });
        return cells;
    }

    /// Does nothing to a cell that is not open.
    void set(Cell cell, Value value) {
        if (isOpen(cell))
            for (const Cell image : imagesOf(cell))
                m_values[size().indexOf(image)] = value;
    }
    void fill(const QRect& cells, Value value) {
        forEachCellIn(cells, [&](Cell cell) { set(cell, value); });
    }

    /// Protects the cells and their images from all later changes.
    void close(const QRect& cells) {
        forEachCellIn(cells, [&](Cell cell) {
            for (const Cell image : imagesOf(cell))
                m_open.remove(squareAround(image, 0));
        });
    }
    /// Opens those of `cells` that can change under the symmetry, and closes all others.
    void openOnly(const CellSet& cells, Symmetry symmetry) {
        Q_ASSERT(cells.size() == size());
        m_symmetry = symmetry;
        m_open = symmetricPartOf(cells, symmetry);
    }

    /// Turns open obstacles into floor until all free cells are joined to the `anchors`, or to each other without any.
    void connect(std::vector<Cell> anchors, bool (*isFree)(Value)) {
        const CellTest isFreeCell = [&](Cell cell) { return isFree(at(cell)); };
        if (anchors.empty())
            anchors.push_back(nearestCell(size(), {}, isFreeCell).value_or(Cell()));
        for (const Cell cell : obstaclesToClear(size(), anchors, isFreeCell, [&](Cell each) { return isOpen(each); }))
            set(cell, Value());
    }

private:
    std::vector<Value> m_values;
    Value m_outside;
    CellSet m_open;
    Symmetry m_symmetry;
};

} // namespace fuseyard::generation
