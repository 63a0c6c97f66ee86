#include "editor/operations/terrain_joining.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/random.h"

#include <bit>

namespace fuseyard {
namespace {

/// The bits of `Tile::neighbours` for north, east, south and west.
constexpr unsigned sideBits = 0b01010101;

/// A corner shows only where both sides beside it are joined.
unsigned visiblePart(int neighbours) {
    const auto bits = static_cast<std::uint8_t>(neighbours);
    return bits & (sideBits | (std::rotl(bits, 1) & std::rotr(bits, 1)));
}

/// A wrong side costs 5, so that it is worse than all four corners being wrong.
int mismatch(int a, int b) {
    const unsigned wrong = visiblePart(a) ^ visiblePart(b);
    return 5 * std::popcount(wrong & sideBits) + std::popcount(wrong & ~sideBits);
}

} // namespace

void TerrainJoiner::join(TileGrid& grid, Cell cell) {
    const TileValue value = grid.at(cell);
    const TileRef own = m_map.tileOf(value);
    if (!own.tile || own.tile->terrain.isEmpty())
        return;
    int neighbours = 0;
    for (int side = 0; side < countOf(compass); ++side) {
        const Cell next = cell + at(compass, side);
        const TileRef other = m_map.tileOf(grid.at(next));
        if (!grid.size().contains(next) || (other.tileset == own.tileset && other.tile->terrain == own.tile->terrain))
            neighbours |= 1 << side;
    }
    const std::vector<int>& best = bestTiles(*own.tileset, own.tile->terrain, neighbours);
    Random random{m_seed + static_cast<std::uint32_t>(grid.size().indexOf(cell))};
    const int number = std::ranges::count(best, own.number) > 0 ? own.number : at(best, random.below(countOf(best)));
    grid.set(cell, (value & tile::idMask) - static_cast<TileValue>(own.number) + static_cast<TileValue>(number));
}

const std::vector<int>& TerrainJoiner::bestTiles(const Tileset& tileset, const QString& terrain, int neighbours) {
    const auto [entry, isNew] = m_best.try_emplace({&tileset, terrain, neighbours});
    if (!isNew)
        return entry->second;
    int least = std::numeric_limits<int>::max();
    for (int number = 0; number < countOf(tileset.tiles); ++number) {
        const Tile& tile = tileset.tile(number);
        const int cost = mismatch(tile.neighbours, neighbours);
        if (tile.terrain != terrain || cost > least)
            continue;
        if (cost < least)
            entry->second.clear();
        least = cost;
        entry->second.push_back(number);
    }
    return entry->second;
}

} // namespace fuseyard
