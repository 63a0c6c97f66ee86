#pragma once

#include "gamecore/base/geometry.h"

#include <bit>
#include <optional>
#include <vector>

namespace fuseyard {

/// Tells with one look-up which cells of a small area hold anything to collide with. It speeds up searches that move
/// millions of boxes.
///
/// Each cell has a word for the 4 by 4 square whose top left corner it is. Its lowest 16 bits say which cells of
/// the square may hold a tile, in reading order. The next 16 say which are plain walls for good, and the third 16 which
/// may hold an obstacle. A query masks the word of its first cell.
class OccupancyGrid {
    static constexpr int side = 4;
    static constexpr int wallShift = side * side;
    static constexpr int obstacleShift = 2 * wallShift;

public:
    /// What may be in the cells of one area.
    class Occupancy {
    public:
        Occupancy(Cell corner, std::uint64_t bits) : m_corner(corner), m_bits(bits) {}

        bool isClear() const { return m_bits == 0; }
        bool hasObstacles() const { return m_bits >> obstacleShift != 0; }
        /// Visits the cells with a tile, and says of each whether it is known to be a plain wall.
        template <class Visit>
        void forEachTile(Visit visit) const {
            for (std::uint32_t left = m_bits & ((1U << wallShift) - 1); left != 0; left &= left - 1) {
                const int place = std::countr_zero(left);
                visit(m_corner + Cell{place % side, place / side}, (m_bits >> (wallShift + place) & 1) != 0);
            }
        }

    private:
        Cell m_corner;
        std::uint64_t m_bits;
    };

    explicit OccupancyGrid(GridSize size) : m_size(size), m_squares(size.area()) {}

    void addTile(Cell cell) { mark(cell, 0); }
    /// Says that the tile of this cell is `Collision::Solid`, and always will be.
    void addWall(Cell cell) { mark(cell, wallShift); }
    /// Says that an obstacle is in this cell, or may ever be.
    void addObstacle(Cell cell) { mark(cell, obstacleShift); }

    /// Returns nothing for an area that spans more than one square, or reaches beyond the level.
    std::optional<Occupancy> query(const Box& area) const {
        const Cell first = cellAt({area.x, area.y});
        const Cell last = lastCellOf(area);
        const Cell span = last - first;
        if (!m_size.contains(first) || !m_size.contains(last) || !GridSize{side, side}.contains(span))
            return std::nullopt;
        const std::uint32_t columns = (2U << span.x) - 1;
        const std::uint32_t firstBitOfEachRow = 0x1111U >> (side - 1 - span.y) * side;
        const std::uint64_t covered = std::uint64_t{columns} * firstBitOfEachRow;
        return Occupancy(first, m_squares[m_size.indexOf(first)] &
                                    (covered | covered << wallShift | covered << obstacleShift));
    }

private:
    void mark(Cell cell, int shift) {
        forEachCell(GridSize{side, side}, [&](Cell offset) {
            if (m_size.contains(cell - offset))
                m_squares[m_size.indexOf(cell - offset)] |= std::uint64_t{1} << (shift + offset.y * side + offset.x);
        });
    }

    GridSize m_size;
    std::vector<std::uint64_t> m_squares;
};

} // namespace fuseyard
