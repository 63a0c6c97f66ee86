#include "gamecore/games/platformer/analysis/flood.h"

#include <bit>

namespace fuseyard::platformer {

Flood::Flood(const SurfaceGrid& surfaces, FlightEnvelope envelope)
    : m_surfaces(surfaces), m_envelope(std::move(envelope)),
      m_ceilings(surfaces.size().area(), {SurfaceGrid::none, SurfaceGrid::none, SurfaceGrid::none, SurfaceGrid::none}),
      m_marks(surfaces.size().area()) {}

void Flood::addTakeOff(Cell cell, float y, const PerLine& gains) {
    Q_ASSERT(m_surfaces.isOpen(cell));
    PerLine ceilings{};
    std::ranges::transform(gains, ceilings.begin(), [y](float gain) { return y - gain; });
    merge(cell, ceilings);
}

void Flood::addStart(const Box& box) {
    if (m_surfaces.permanentTerrain().blocks(box) || !m_surfaces.isOpen(feetCell(box)))
        coverEverything();
    else
        addTakeOff(feetCell(box), toFloat(box.bottom()), m_envelope.jumpGains());
}

void Flood::coverEverything() {
    m_coversEverything = true;
    m_highestY = 0;
}

void Flood::merge(Cell cell, const PerLine& ceilings) {
    const std::size_t index = m_surfaces.size().indexOf(cell);
    PerLine& kept = m_ceilings[index];
    PerLine highest{};
    for (std::size_t line = 0; line < lineCount; ++line)
        highest[line] = std::min(kept[line], ceilings[line]);
    // Comparing the bits is far quicker than comparing four numbers.
    using Bits = std::array<std::uint64_t, 2>;
    const auto before = std::bit_cast<Bits>(kept);
    const auto after = std::bit_cast<Bits>(highest);
    if (((before[0] ^ after[0]) | (before[1] ^ after[1])) == 0)
        return;
    kept = highest;
    m_highestY = std::min(m_highestY, std::max(kept[0], static_cast<float>(cell.y * unitsPerTile)));
    if ((m_marks[index] & Queued) == 0)
        m_queue.push_back(cell);
    m_marks[index] |= Queued;
}

[[gnu::flatten]] void Flood::stepToNeighbours(Cell cell) {
    const PerLine here = m_ceilings[m_surfaces.size().indexOf(cell)];
    const auto top = static_cast<float>(cell.y * unitsPerTile);
    PerLine aside{};
    PerLine below{};
    for (std::size_t line = 0; line < lineCount; ++line) {
        const bool isUnlimited = here[line] <= -FlightEnvelope::unlimited / 2;
        aside[line] = here[line] + (isUnlimited ? 0 : m_envelope.dropPerCell()[line]);
        below[line] = std::max(here[line], top + unitsPerTile - m_envelope.jumpGains()[line]);
    }
    const auto stepTo = [&](Direction direction, const PerLine& ceilings) {
        if (const Cell next = cell + offsetOf(direction); m_surfaces.isOpen(next))
            merge(next, ceilings);
    };
    if (std::ranges::max(aside) <= top + unitsPerTile) {
        stepTo(Direction::Right, aside);
        stepTo(Direction::Left, aside);
    }
    if (std::ranges::max(here) <= top)
        stepTo(Direction::Up, here);
    stepTo(Direction::Down, below);
}

bool Flood::spread(const std::function<bool(Cell)>& onNewCell) {
    while (!m_queue.empty() && !m_coversEverything) {
        const Cell cell = m_queue.front();
        m_queue.pop_front();
        std::uint8_t& marks = m_marks[m_surfaces.size().indexOf(cell)];
        if ((marks & Visited) == 0) {
            const float standingY = m_surfaces.at(cell).standingY;
            if (standingY != SurfaceGrid::none)
                addTakeOff(cell, standingY, m_envelope.jumpGains());
            if (!onNewCell(cell))
                return false;
        }
        // This also clears `Queued`.
        marks = Visited;
        stepToNeighbours(cell);
    }
    return true;
}

bool Flood::covers(Cell cell) const {
    const GridSize size = m_surfaces.size();
    return size.contains(cell) && (m_coversEverything || m_ceilings[size.indexOf(cell)][0] != SurfaceGrid::none);
}

bool Flood::mayTouch(const Box& box) const {
    if (m_coversEverything)
        return true;
    // The first line has no slope, so its ceiling is the highest that the feet can get in a cell.
    const float lowestFeetY = toFloat(box.bottom() + m_surfaces.heroSize().y);
    bool touches = false;
    m_surfaces.forEachCellTouching(box, [&](Cell cell) {
        if (m_ceilings[m_surfaces.size().indexOf(cell)][0] < lowestFeetY)
            touches = true;
    });
    return touches;
}

} // namespace fuseyard::platformer
