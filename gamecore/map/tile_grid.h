#pragma once

#include "gamecore/base/geometry.h"
#include "gamecore/base/shared.h"

#include <functional>
#include <span>
#include <vector>

namespace fuseyard {

/// What a cell holds: a tile's id (0 for none) under three flip bits, laid out as in Tiled.
using TileValue = std::uint32_t;

namespace tile {
inline constexpr TileValue flippedHorizontally = 1U << 31;
inline constexpr TileValue flippedVertically = 1U << 30;
inline constexpr TileValue flippedDiagonally = 1U << 29;
inline constexpr TileValue idMask = flippedDiagonally - 1;
} // namespace tile

/// A sparse grid of cells. Copying one costs a pointer, and an edit copies one small chunk, so undo steps, worlds
/// and snapshots all share their unchanged parts.
class TileGrid {
public:
    static constexpr int chunkSide = 16;
    /// A square of cells in reading order. Those that lie outside the grid are empty.
    using Chunk = std::array<TileValue, std::size_t{chunkSide} * chunkSide>;

    TileGrid() = default;
    explicit TileGrid(GridSize size) : m_size(size) {}

    GridSize size() const { return m_size; }

    /// Returns 0 outside the grid.
    TileValue at(Cell cell) const {
        const Chunk* chunk = m_size.contains(cell) ? chunkAt(cell) : nullptr;
        return chunk ? (*chunk)[indexInChunk(cell)] : 0;
    }

    /// A shortcut for collisions. Returns true if the cells from `first` to `last` are empty and lie in one chunk.
    bool isSurelyEmpty(Cell first, Cell last) const {
        if (!m_size.contains(first) || !m_size.contains(last) || chunkIndex(first.x) != chunkIndex(last.x) ||
            chunkIndex(first.y) != chunkIndex(last.y))
            return false;
        const Chunk* chunk = chunkAt(first);
        TileValue any = 0;
        for (int y = first.y; chunk && y <= last.y; ++y)
            for (std::size_t index = indexInChunk({first.x, y}); index <= indexInChunk({last.x, y}); ++index)
                any |= (*chunk)[index];
        return any == 0;
    }
    /// Does nothing outside the grid.
    void set(Cell cell, TileValue value);

    /// Sets `length` cells, from `first` to the right. Those outside the grid are left out.
    void fill(Cell first, int length, TileValue value);
    /// Sets the cells from `first` to the right. They must lie inside the grid.
    void writeRow(Cell first, std::span<const TileValue> values);
    /// `into` must be as long as the grid is wide.
    void readRow(int y, std::span<TileValue> into) const;

    /// This grid moved by `offset` on a grid of another size; what falls outside is cut.
    TileGrid resized(GridSize size, Cell offset) const;

    /// Visits the cells that differ from those of `other`, a grid of the same size. Shared chunks cost nothing.
    void forEachDifference(const TileGrid& other, const std::function<void(Cell)>& visit) const;

    /// Visits runs of equal cells that cover at least the cells that differ. This is quicker for large changes.
    void forEachChangedRun(const TileGrid& other, const std::function<void(Cell, int, TileValue)>& visit) const;
    /// Visits the corner of each chunk that the two grids do not share, with its cells here and in `other`. The grids
    /// may differ in size.
    void forEachUnsharedChunk(const TileGrid& other,
                              const std::function<void(Cell, const Chunk&, const Chunk&)>& visit) const;
    /// The cells that take up memory.
    std::int64_t storedCells() const;

    bool operator==(const TileGrid& other) const;

private:
    static constexpr Chunk blankChunk{};
    /// A row of chunks. Rows and chunks that were never written are left out at the ends, and null in between.
    using Band = std::vector<Shared<Chunk>>;

    /// Visits the corner and both contents of each chunk that differs, until `visit` returns false.
    template <class Visit>
    bool compareChunks(const TileGrid& other, Visit visit) const;
    /// The storage of a cell, and of those after it in its chunk's row. The chunk is made or unshared first.
    TileValue* editCell(Cell cell);
    static std::size_t chunkIndex(int position) { return static_cast<std::size_t>(position) / chunkSide; }
    static std::size_t indexInChunk(Cell cell) {
        return static_cast<std::size_t>(cell.y) % chunkSide * chunkSide + static_cast<std::size_t>(cell.x) % chunkSide;
    }

    const Chunk* chunkAt(Cell cell) const {
        const std::size_t row = chunkIndex(cell.y);
        const std::size_t column = chunkIndex(cell.x);
        if (row >= m_bands->size())
            return nullptr;
        const Band& band = *(*m_bands)[row];
        return column < band.size() ? band[column].address() : nullptr;
    }

    GridSize m_size;
    Shared<std::vector<Shared<Band>>> m_bands;
};

} // namespace fuseyard
