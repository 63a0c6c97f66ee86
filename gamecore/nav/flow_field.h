#pragma once

#include "gamecore/base/bytes.h"
#include "gamecore/map/tile_grid.h"

#include <optional>

namespace fuseyard {

/// The shortest path from every cell to the nearest of some goals, in eight directions and never cutting a corner.
///
/// It is Dijkstra's algorithm, outwards from the goals, run a slice at a time so that no tick takes long. Each cell is
/// marked with the number of the search that settled it. So nothing is cleared between searches, and where the present
/// search has not arrived yet, the last finished one still gives a path.
class FlowField {
public:
    bool operator==(const FlowField&) const = default;

    /// A search that is under way is dropped. The goals must be walkable.
    void restart(GridSize size, std::span<const Cell> goals);
    /// Settles at most that many cells. `walkable` is false outside the grid.
    template <class Walkable>
    void advance(int cells, Walkable walkable);
    bool finished() const { return m_finished == m_search; }
    GridSize size() const { return m_marks.size(); }

    /// Returns the next cell on the path, which at a goal is the cell itself, or nothing if no path is known.
    std::optional<Cell> stepFrom(Cell cell) const;

    void write(ByteWriter& out) const;
    static FlowField read(ByteReader& in);

private:
    /// Four straight steps, four diagonal ones and the step of a goal. Diagonal 4 + n lies between straight n and n
    /// + 1.
    static constexpr std::array<Cell, 9> steps{
        {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}, {0, 0}}};
    static constexpr std::size_t straightCost = 5;
    static constexpr std::size_t diagonalCost = 7;
    static constexpr int stepBits = 4;
    static constexpr std::uint32_t stepMask = 15;

    bool isSettled(Cell cell) const { return m_marks.at(cell) >> stepBits == m_search; }
    /// `step` is the one that led to `cell`. An entry packs x into 16 bits, y into 12 and the step into 4.
    void enqueue(Cell cell, std::size_t step, std::size_t cost) {
        m_queues[(m_cost + cost) % m_queues.size()].push_back(
            static_cast<std::uint32_t>(cell.x << 16 | cell.y << stepBits) | static_cast<std::uint32_t>(step));
    }

    TileGrid m_marks; ///< The number of the search that settled a cell, and the step that came to it.
    std::uint32_t m_search = 0;
    std::uint32_t m_finished = 0;
    /// The open cells, by their cost modulo 8. No step costs as much as 8, so these buckets do the work of a priority
    /// queue (Dial's algorithm).
    std::array<std::vector<std::uint32_t>, 8> m_queues;
    std::size_t m_cost = 0;
};

template <class Walkable>
void FlowField::advance(int cells, Walkable walkable) {
    for (std::size_t empty = 0; cells > 0 && !finished();) {
        auto& queue = m_queues[m_cost];
        if (queue.empty()) {
            m_cost = (m_cost + 1) % m_queues.size();
            ++empty;
            if (empty == m_queues.size())
                m_finished = m_search;
            continue;
        }
        empty = 0;
        const std::uint32_t entry = queue.back();
        queue.pop_back();
        const Cell cell{static_cast<int>(entry >> 16), static_cast<int>((entry & 0xffff) >> stepBits)};
        if (isSettled(cell))
            continue;
        m_marks.set(cell, m_search << stepBits | (entry & stepMask));
        --cells;
        std::array<bool, 4> open{};
        for (std::size_t step = 0; step < 4; ++step) {
            open[step] = walkable(cell + steps[step]);
            if (open[step] && !isSettled(cell + steps[step]))
                enqueue(cell + steps[step], step, straightCost);
        }
        for (std::size_t step = 4; step < 8; ++step)
            if (open[step - 4] && open[(step - 3) % 4] && !isSettled(cell + steps[step]) &&
                walkable(cell + steps[step]))
                enqueue(cell + steps[step], step, diagonalCost);
    }
}

} // namespace fuseyard
