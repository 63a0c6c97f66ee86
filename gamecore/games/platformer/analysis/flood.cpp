#include "gamecore/games/platformer/analysis/flood.h"

namespace fuseyard::platformer {

Flood::Flood(const Surfaces& surfaces, FlightLines lines)
    : m_surfaces(surfaces), m_lines(std::move(lines)),
      m_ceilings(surfaces.size().area(), {Surfaces::none, Surfaces::none, Surfaces::none, Surfaces::none}),
      m_marks(surfaces.size().area()) {}

void Flood::launch(Cell cell, float y, const PerLine& gains) {
    Q_ASSERT(m_surfaces.isOpen(cell));
    PerLine ceilings{};
    std::ranges::transform(gains, ceilings.begin(), [y](float gain) { return y - gain; });
    offer(cell, ceilings);
}

void Flood::start(const Box& box) {
    if (m_surfaces.lasting().blocks(box) || !m_surfaces.isOpen(feetCell(box)))
        fill();
    else
        launch(feetCell(box), toFloat(box.bottom()), m_lines.ofJump());
}

void Flood::fill() {
    m_filled = true;
    m_highest = 0;
}

void Flood::offer(Cell cell, const PerLine& ceilings) {
    const std::size_t index = m_surfaces.size().indexOf(cell);
    PerLine& kept = m_ceilings[index];
    const PerLine before = kept;
    for (std::size_t line = 0; line < lineCount; ++line)
        kept[line] = std::min(kept[line], ceilings[line]);
    if (kept == before)
        return;
    m_highest = std::min(m_highest, std::max(kept[0], static_cast<float>(cell.y * unitsPerTile)));
    if ((m_marks[index] & Queued) == 0)
        m_queue.push_back(cell);
    m_marks[index] |= Queued;
}

void Flood::offerNeighbours(Cell cell) {
    for (const Direction direction : allDirections) {
        const Cell next = cell + offsetOf(direction);
        if (!m_surfaces.isOpen(next))
            continue;
        PerLine ceilings = m_ceilings[m_surfaces.size().indexOf(cell)];
        const auto top = static_cast<float>(next.y * unitsPerTile);
        for (std::size_t line = 0; line < lineCount; ++line) {
            if (direction == Direction::Down)
                ceilings[line] = std::max(ceilings[line], top - m_lines.ofJump()[line]);
            else if (direction != Direction::Up && ceilings[line] > -FlightLines::boundless / 2)
                ceilings[line] += m_lines.perCell()[line];
        }
        if (direction == Direction::Down || std::ranges::max(ceilings) <= top + unitsPerTile)
            offer(next, ceilings);
    }
}

bool Flood::spread(const std::function<bool(Cell)>& enter) {
    while (!m_queue.empty() && !m_filled) {
        const Cell cell = m_queue.front();
        m_queue.pop_front();
        std::uint8_t& marks = m_marks[m_surfaces.size().indexOf(cell)];
        if ((marks & Entered) == 0) {
            if (const float standing = m_surfaces.at(cell).standing; standing != Surfaces::none)
                launch(cell, standing, m_lines.ofJump());
            if (!enter(cell))
                return false;
        }
        marks = Entered;
        offerNeighbours(cell);
    }
    return true;
}

bool Flood::covers(Cell cell) const {
    const GridSize size = m_surfaces.size();
    return size.contains(cell) && (m_filled || m_ceilings[size.indexOf(cell)][0] != Surfaces::none);
}

bool Flood::mayTouch(const Box& box) const {
    const float lowest = toFloat(box.bottom() + m_surfaces.body().y);
    bool touched = m_filled;
    m_surfaces.forEachCellTouching(
        box, [&](Cell cell) { touched = touched || m_ceilings[m_surfaces.size().indexOf(cell)][0] < lowest; });
    return touched;
}

} // namespace fuseyard::platformer
