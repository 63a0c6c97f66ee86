#include "gamecore/games/platformer/analysis/open_air.h"

namespace fuseyard::platformer {

OpenAir::OpenAir(GridSize size) : m_size(size), m_squares(size.area()) {
    fill({size.width, 0}, {size.width + side, size.height + side});
    fill({0, size.height}, {size.width + side, size.height + side});
}

void OpenAir::fill(const Box& box) {
    fill(cellAt({box.x, box.y}), lastCellOf(box));
}

void OpenAir::fill(Cell first, Cell last) {
    const auto bitsBetween = [](int low, int high, int step) {
        return (1U << (std::min(high + 1, side) * step)) - (1U << (std::max(low, 0) * step));
    };
    for (int y = std::max(0, first.y - side + 1); y <= std::min(last.y, m_size.height - 1); ++y) {
        const unsigned rows = bitsBetween(first.y - y, last.y - y, side);
        for (int x = std::max(0, first.x - side + 1); x <= std::min(last.x, m_size.width - 1); ++x) {
            const unsigned columns = bitsBetween(first.x - x, last.x - x, 1) * 0x1111U;
            m_squares[m_size.indexOf({x, y})] |= static_cast<std::uint16_t>(rows & columns);
        }
    }
}

} // namespace fuseyard::platformer
