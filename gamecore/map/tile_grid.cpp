#include "gamecore/map/tile_grid.h"

#include <algorithm>

namespace fuseyard {
namespace {

template <class T>
T& editGrowing(std::vector<Shared<T>>& parts, std::size_t index) {
    if (index >= parts.size())
        parts.resize(index + 1);
    return parts[index].edit();
}

} // namespace

void TileGrid::set(Cell cell, TileValue value) {
    if (!m_size.contains(cell) || at(cell) == value)
        return;
    Band& band = editGrowing(m_bands.edit(), chunkIndex(cell.y));
    editGrowing(band, chunkIndex(cell.x))[indexInChunk(cell)] = value;
}

TileGrid TileGrid::resized(GridSize size, Cell offset) const {
    TileGrid result(size);
    forEachDifference(TileGrid(m_size), [&](Cell cell) { result.set(cell + offset, at(cell)); });
    return result;
}

void TileGrid::forEachDifference(const TileGrid& other, const std::function<void(Cell)>& visit) const {
    if (m_bands.address() == other.m_bands.address())
        return;
    static constexpr Chunk blank{};
    for (int top = 0; top < m_size.height; top += chunkSide) {
        for (int left = 0; left < m_size.width; left += chunkSide) {
            const Chunk* mine = chunkAt({left, top});
            const Chunk* theirs = other.chunkAt({left, top});
            if (mine == theirs)
                continue;
            forEachCell(GridSize{chunkSide, chunkSide}, [&](Cell inChunk) {
                const std::size_t index = indexInChunk(inChunk);
                if ((mine ? *mine : blank)[index] != (theirs ? *theirs : blank)[index])
                    visit(Cell{left, top} + inChunk);
            });
        }
    }
}

std::int64_t TileGrid::storedCells() const {
    std::int64_t chunks = 0;
    for (const auto& band : *m_bands)
        chunks += std::ranges::count_if(*band, [](const auto& chunk) { return chunk.address() != nullptr; });
    return chunks * chunkSide * chunkSide;
}

bool TileGrid::operator==(const TileGrid& other) const {
    bool same = m_size == other.m_size;
    if (same)
        forEachDifference(other, [&](Cell) { same = false; });
    return same;
}

} // namespace fuseyard
