#include "gamecore/map/tile_grid.h"

#include <algorithm>
#include <cstring>

namespace fuseyard {
namespace {

template <class T>
T& editGrowing(std::vector<Shared<T>>& parts, std::size_t index) {
    if (index >= parts.size())
        parts.resize(index + 1);
    return parts[index].edit();
}

// For a whole row of a chunk the length is a constant, and the compiler makes a few instructions of these two.

bool areEmpty(std::span<const TileValue> cells) {
    if (cells.size() != TileGrid::chunkSide)
        return std::ranges::all_of(cells, [](TileValue value) { return value == 0; });
    std::array<std::uint64_t, TileGrid::chunkSide / 2> words{};
    std::memcpy(words.data(), cells.data(), sizeof words);
    const auto& [a, b, c, d, e, f, g, h] = words;
    return (a | b | c | d | e | f | g | h) == 0;
}

void copyCells(std::span<const TileValue> cells, TileValue* into) {
    if (cells.size() == TileGrid::chunkSide)
        std::memcpy(into, cells.data(), TileGrid::chunkSide * sizeof(TileValue));
    else
        std::ranges::copy(cells, into);
}

} // namespace

TileValue* TileGrid::editCell(Cell cell) {
    Q_ASSERT(m_size.contains(cell));
    Band& band = editGrowing(m_bands.edit(), chunkIndex(cell.y));
    Chunk& chunk = editGrowing(band, chunkIndex(cell.x));
    return &chunk[indexInChunk(cell)];
}

void TileGrid::set(Cell cell, TileValue value) {
    if (m_size.contains(cell) && at(cell) != value)
        *editCell(cell) = value;
}

TileGrid TileGrid::resized(GridSize size, Cell offset) const {
    TileGrid result(size);
    forEachDifference(TileGrid(m_size), [&](Cell cell) { result.set(cell + offset, at(cell)); });
    return result;
}

void TileGrid::fill(Cell first, int length, TileValue value) {
    const int end = std::min(first.x + length, m_size.width);
    for (Cell cell{std::max(first.x, 0), first.y}; cell.x < end && m_size.contains(cell);) {
        const int count = std::min(end - cell.x, chunkSide - cell.x % chunkSide);
        const Chunk* chunk = chunkAt(cell);
        const TileValue* present = &(chunk ? *chunk : blankChunk)[indexInChunk(cell)];
        // A chunk that would not change stays shared.
        if (std::count(present, present + count, value) != count)
            std::fill_n(editCell(cell), count, value);
        cell.x += count;
    }
}

void TileGrid::writeRow(Cell first, std::span<const TileValue> values) {
    Band* band = nullptr;
    for (Cell cell = first; !values.empty();) {
        Q_ASSERT(m_size.contains(cell));
        const auto part = values.first(
            std::min<std::size_t>(values.size(), static_cast<std::size_t>(chunkSide - cell.x % chunkSide)));
        if (!areEmpty(part) || chunkAt(cell)) {
            if (!band)
                band = &editGrowing(m_bands.edit(), chunkIndex(cell.y));
            copyCells(part, &editGrowing(*band, chunkIndex(cell.x))[indexInChunk(cell)]);
        }
        cell.x += static_cast<int>(part.size());
        values = values.subspan(part.size());
    }
}

void TileGrid::readRow(int y, std::span<TileValue> into) const {
    Q_ASSERT(std::ssize(into) >= m_size.width);
    for (int x = 0; x < m_size.width; x += chunkSide) {
        const Chunk* chunk = chunkAt({x, y});
        const TileValue* cells = &(chunk ? *chunk : blankChunk)[indexInChunk({x, y})];
        if (m_size.width - x >= chunkSide)
            std::memcpy(into.data() + x, cells, chunkSide * sizeof(TileValue));
        else
            std::copy_n(cells, m_size.width - x, into.data() + x);
    }
}

template <class Visit>
bool TileGrid::compareChunks(const TileGrid& other, Visit visit) const {
    if (m_bands.address() == other.m_bands.address())
        return true;
    for (int top = 0; top < std::max(m_size.height, other.m_size.height); top += chunkSide) {
        for (int left = 0; left < std::max(m_size.width, other.m_size.width); left += chunkSide) {
            const Chunk* mine = chunkAt({left, top});
            const Chunk* theirs = other.chunkAt({left, top});
            if (mine != theirs && !visit(Cell{left, top}, mine ? *mine : blankChunk, theirs ? *theirs : blankChunk))
                return false;
        }
    }
    return true;
}

void TileGrid::forEachDifference(const TileGrid& other, const std::function<void(Cell)>& visit) const {
    compareChunks(other, [&](Cell corner, const Chunk& mine, const Chunk& theirs) {
        forEachCell(GridSize{chunkSide, chunkSide}, [&](Cell inChunk) {
            if (mine[indexInChunk(inChunk)] != theirs[indexInChunk(inChunk)])
                visit(corner + inChunk);
        });
        return true;
    });
}

void TileGrid::forEachChangedRun(const TileGrid& other, const std::function<void(Cell, int, TileValue)>& visit) const {
    compareChunks(other, [&](Cell corner, const Chunk& mine, const Chunk&) {
        const int width = std::min(chunkSide, m_size.width - corner.x);
        for (int y = 0; y < std::min(chunkSide, m_size.height - corner.y); ++y) {
            const TileValue* row = &mine[indexInChunk({0, y})];
            for (int start = 0, x = 1; x <= width; ++x) {
                if (x < width && row[x] == row[start])
                    continue;
                visit(corner + Cell{start, y}, x - start, row[start]);
                start = x;
            }
        }
        return true;
    });
}

void TileGrid::forEachUnsharedChunk(const TileGrid& other,
                                    const std::function<void(Cell, const Chunk&, const Chunk&)>& visit) const {
    compareChunks(other, [&](Cell corner, const Chunk& mine, const Chunk& theirs) {
        visit(corner, mine, theirs);
        return true;
    });
}

std::int64_t TileGrid::storedCells() const {
    std::int64_t chunks = 0;
    for (const auto& band : *m_bands)
        chunks += std::ranges::count_if(*band, [](const auto& chunk) { return chunk.address() != nullptr; });
    return chunks * chunkSide * chunkSide;
}

bool TileGrid::operator==(const TileGrid& other) const {
    return m_size == other.m_size &&
           compareChunks(other, [](Cell, const Chunk& mine, const Chunk& theirs) { return mine == theirs; });
}

} // namespace fuseyard
