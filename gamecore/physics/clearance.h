#pragma once

#include "gamecore/base/geometry.h"

#include <vector>

namespace fuseyard {

/// Tells in one look that a small area has nothing to collide with, for searches that move millions of boxes.
class Clearance {
public:
    explicit Clearance(GridSize size) : m_size(size), m_blocks(size.area()) {}

    /// Something is, or may ever be, in this cell.
    void fill(Cell cell) {
        forEachCell(GridSize{side, side}, [&](Cell offset) {
            if (m_size.contains(cell - offset))
                m_blocks[m_size.indexOf(cell - offset)] |=
                    static_cast<std::uint16_t>(1U << (offset.y * side + offset.x));
        });
    }

    /// False also for an area that is large, or reaches beyond the level.
    bool isClear(const Box& area) const {
        const Cell first = cellAt({area.x, area.y});
        const Cell last = cellAt({area.right() - Fixed::fromRaw(1), area.bottom() - Fixed::fromRaw(1)});
        const Cell span = last - first;
        if (!m_size.contains(first) || !m_size.contains(last) || !GridSize{side, side}.contains(span))
            return false;
        const unsigned covered = ((2U << span.x) - 1) * (0x1111U >> (side - 1 - span.y) * side);
        return (m_blocks[m_size.indexOf(first)] & covered) == 0;
    }

private:
    static constexpr int side = 4;

    GridSize m_size;
    std::vector<std::uint16_t> m_blocks; ///< For each cell, a bit for each of the square that begins there.
};

} // namespace fuseyard
