#pragma once

#include "gamecore/scene/tile_art.h"

class QPainter;

namespace fuseyard {

/// A grid at one byte a cell, each standing for a colour: for when tiles are too small to see and too many to draw.
class Overview {
public:
    Overview() = default;
    explicit Overview(GridSize size) : m_size(size), m_cells(size.area()) {}

    GridSize size() const { return m_size; }
    /// Colour 0 is transparent. Past 256 colours, the closest one stands in.
    std::uint8_t indexOf(QRgb colour);
    void fill(Cell first, int length, std::uint8_t index) {
        std::fill_n(&m_cells[m_size.indexOf(first)], length, index);
    }
    std::uint8_t at(Cell cell) const { return m_size.contains(cell) ? m_cells[m_size.indexOf(cell)] : 0; }
    /// The painter is in units. It costs no more than the pixels that `cells` cover.
    void draw(QPainter& painter, const QRect& cells) const;

private:
    GridSize m_size;
    std::vector<std::uint8_t> m_cells;
    std::vector<QRgb> m_colours{0};
};

/// The cells of a grid that an area in units touches.
QRect cellsIn(const QRectF& area, GridSize size);

} // namespace fuseyard
