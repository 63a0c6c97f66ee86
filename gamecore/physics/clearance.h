#pragma once

#include "gamecore/base/geometry.h"

#include <bit>
#include <optional>
#include <vector>

namespace fuseyard {

/// Tells in one look what a small area may have to collide with, for searches that move millions of boxes.
class Clearance {
    static constexpr int side = 4;
    static constexpr int obstacleShift = side * side;

public:
    /// What may be in the cells of one area.
    class Sight {
    public:
        Sight(Cell corner, std::uint32_t bits) : m_corner(corner), m_bits(bits) {}

        bool isClear() const { return m_bits == 0; }
        bool hasObstacles() const { return m_bits >> obstacleShift != 0; }
        template <class Visit>
        void forEachTile(Visit visit) const {
            for (std::uint32_t left = m_bits & ((1U << obstacleShift) - 1); left != 0; left &= left - 1)
                visit(m_corner + Cell{std::countr_zero(left) % side, std::countr_zero(left) / side});
        }

    private:
        Cell m_corner;
        std::uint32_t m_bits;
    };

    explicit Clearance(GridSize size) : m_size(size), m_squares(size.area()) {}

    void addTile(Cell cell) { mark(cell, 0); }
    /// One is, or may ever be, in this cell.
    void addObstacle(Cell cell) { mark(cell, obstacleShift); }

    /// Nothing for an area that is large, or reaches beyond the level.
    std::optional<Sight> look(const Box& area) const {
        const Cell first = cellAt({area.x, area.y});
        const Cell last = cellAt({area.right() - Fixed::fromRaw(1), area.bottom() - Fixed::fromRaw(1)});
        const Cell span = last - first;
        if (!m_size.contains(first) || !m_size.contains(last) || !GridSize{side, side}.contains(span))
            return std::nullopt;
        const std::uint32_t covered = ((2U << span.x) - 1) * (0x1111U >> (side - 1 - span.y) * side);
        return Sight(first, m_squares[m_size.indexOf(first)] & (covered | covered << obstacleShift));
    }

private:
    void mark(Cell cell, int shift) {
        forEachCell(GridSize{side, side}, [&](Cell offset) {
            if (m_size.contains(cell - offset))
                m_squares[m_size.indexOf(cell - offset)] |= 1U << (shift + offset.y * side + offset.x);
        });
    }

    GridSize m_size;
    /// For each cell, the square that begins there: a bit for each tile in it, then one for each cell of an obstacle.
    std::vector<std::uint32_t> m_squares;
};

} // namespace fuseyard
