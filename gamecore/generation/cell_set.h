#pragma once

#include "gamecore/base/geometry.h"

#include <QRect>

#include <vector>

namespace fuseyard::generation {

/// Any set of the cells of one level.
class CellSet {
public:
    CellSet() = default;
    /// The set is empty.
    explicit CellSet(GridSize size) : m_size(size), m_cells(size.area()) {}

    GridSize size() const { return m_size; }
    bool contains(Cell cell) const { return m_size.contains(cell) && m_cells[m_size.indexOf(cell)]; }
    bool isEmpty() const { return bounds().isEmpty(); }
    int count() const { return static_cast<int>(std::count(m_cells.begin(), m_cells.end(), true)); }
    QRect bounds() const;
    /// Returns the bounds of each patch of cells that touch by their sides, in the reading order of their first cells.
    std::vector<QRect> patches() const;

    /// These two leave out the cells that lie outside the level.
    void add(const QRect& cells) { assign(cells, true); }
    void remove(const QRect& cells) { assign(cells, false); }
    /// `other` must be a set of the same level, or have no size.
    void remove(const CellSet& other);
    CellSet inverted() const;

private:
    void assign(const QRect& cells, bool isMember);

    GridSize m_size;
    std::vector<bool> m_cells;
};

/// Visits the cells of a rectangle in reading order.
template <class Visit>
void forEachCellIn(const QRect& cells, Visit visit) {
    for (int y = cells.top(); y <= cells.bottom(); ++y)
        for (int x = cells.left(); x <= cells.right(); ++x)
            visit(Cell{x, y});
}

} // namespace fuseyard::generation
