#include "gamecore/generation/cell_set.h"

namespace fuseyard::generation {

QRect CellSet::bounds() const {
    QRect all;
    forEachCell(m_size, [&](Cell cell) {
        if (contains(cell))
            all |= QRect(cell.x, cell.y, 1, 1);
    });
    return all;
}

std::vector<QRect> CellSet::patches() const {
    std::vector<QRect> found;
    CellSet unvisited = *this;
    forEachCell(m_size, [&](Cell first) {
        QRect patch;
        std::vector<Cell> pending;
        const auto visit = [&](Cell cell) {
            if (!unvisited.contains(cell))
                return;
            unvisited.m_cells[m_size.indexOf(cell)] = false;
            patch |= QRect(cell.x, cell.y, 1, 1);
            pending.push_back(cell);
        };
        visit(first);
        while (!pending.empty()) {
            const Cell cell = pending.back();
            pending.pop_back();
            for (const Direction direction : allDirections)
                visit(cell + offsetOf(direction));
        }
        if (!patch.isEmpty())
            found.push_back(patch);
    });
    return found;
}

void CellSet::remove(const CellSet& other) {
    Q_ASSERT(other.m_size == m_size || other.m_cells.empty());
    for (std::size_t index = 0; index < other.m_cells.size(); ++index)
        if (other.m_cells[index])
            m_cells[index] = false;
}

CellSet CellSet::inverted() const {
    CellSet others = *this;
    others.m_cells.flip();
    return others;
}

void CellSet::assign(const QRect& cells, bool isMember) {
    const QRect inside = cells & QRect(0, 0, m_size.width, m_size.height);
    forEachCellIn(inside, [&](Cell cell) { m_cells[m_size.indexOf(cell)] = isMember; });
}

} // namespace fuseyard::generation
