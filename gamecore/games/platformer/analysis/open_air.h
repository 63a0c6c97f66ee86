#pragma once

#include "gamecore/base/geometry.h"

#include <vector>

namespace fuseyard::platformer {

/// Tells with one look-up whether a small area of a level has nothing in it at all.
///
/// Each cell has a word for the 4 by 4 square whose top left corner it is, with a bit for each cell of the square that
/// holds something or lies outside the level.
class OpenAir {
    static constexpr int side = 4;

public:
    /// What a query needs, as a value that a loop can keep in registers.
    class View {
    public:
        View(GridSize size, const std::uint16_t* squares) : m_size(size), m_squares(squares) {}

        /// Whether all is empty from one corner to the other, both included. It is false for more than one square.
        bool holds(Vec topLeft, Vec bottomRight) const {
            const Cell first = cellAt(topLeft);
            const Cell span = cellAt(bottomRight) - first;
            if (!m_size.contains(first) || (span.x | span.y) >= side)
                return false;
            const unsigned columns = (2U << span.x) - 1;
            const unsigned firstBitOfEachRow = 0x1111U >> (side - 1 - span.y) * side;
            return (m_squares[m_size.indexOf(first)] & columns * firstBitOfEachRow) == 0;
        }

    private:
        GridSize m_size;
        const std::uint16_t* m_squares;
    };

    explicit OpenAir(GridSize size);

    /// Says that something may be in the cells that the box overlaps.
    void fill(const Box& box);
    View view() const { return {m_size, m_squares.data()}; }

private:
    /// The cells may lie outside the level.
    void fill(Cell first, Cell last);

    GridSize m_size;
    std::vector<std::uint16_t> m_squares;
};

} // namespace fuseyard::platformer
