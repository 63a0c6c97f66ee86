#include "gamecore/autotile/terrains.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/random.h"
#include "gamecore/base/text.h"

#include <bit>

namespace fuseyard {
namespace {

/// A corner shows only where both sides beside it are joined.
unsigned visibleNeighbours(int neighbours) {
    constexpr unsigned sideBits = 0b01010101;
    const auto bits = static_cast<std::uint8_t>(neighbours);
    return bits & (sideBits | (std::rotl(bits, 1) & std::rotr(bits, 1)));
}

Pattern patternOfNeighbours(int neighbours) {
    // A wrong side is worse than all four corners being wrong.
    constexpr int sideCost = 5;
    Pattern pattern;
    for (int side = 0; side < countOf(compass); ++side)
        pattern.tests.push_back({.offset = at(compass, side),
                                 .negated = (visibleNeighbours(neighbours) >> side & 1) == 0,
                                 .cost = side % 2 == 0 ? sideCost : 1});
    return pattern;
}

int placesWith(const WangTile& tile, int terrain) {
    int count = 0;
    for (int side = 0; side < countOf(compass); ++side)
        count += int{tile.terrainAt(side) == terrain};
    return count;
}

} // namespace

std::vector<TerrainEntry> terrainsOf(const Tileset& tileset) {
    std::vector<TerrainEntry> entries;
    const auto sizeOf = [&](int number) { return std::popcount(visibleNeighbours(tileset.tile(number).neighbours)); };
    for (int number = 0; number < countOf(tileset.tiles); ++number) {
        const QString& name = tileset.tile(number).terrain;
        if (name.isEmpty())
            continue;
        if (TerrainEntry* known = findNamed(entries, name); !known)
            entries.push_back({name, {}, number});
        else if (sizeOf(number) > sizeOf(known->tile))
            known->tile = number;
    }
    for (int index = 0; index < countOf(tileset.wangSets); ++index) {
        const WangSet& set = at(tileset.wangSets, index);
        for (int terrain = 1; terrain <= countOf(set.terrains); ++terrain) {
            const auto fullest = std::ranges::max_element(set.tiles, {}, [&](const WangTile& tile) {
                return std::pair(placesWith(tile, terrain), tile.probability);
            });
            if (fullest == set.tiles.end() || placesWith(*fullest, terrain) == 0)
                continue;
            const QString& name = at(set.terrains, terrain - 1);
            entries.push_back(
                {name.isEmpty() ? phrase("%1 %2", set.name, terrain) : name, {index, terrain}, fullest->number});
        }
    }
    return entries;
}

std::optional<TerrainId> mainTerrainOf(const Tileset& tileset, int number) {
    if (!tileset.tile(number).terrain.isEmpty())
        return TerrainId();
    for (int index = 0; index < countOf(tileset.wangSets); ++index) {
        const std::vector<WangTile>& tiles = at(tileset.wangSets, index).tiles;
        const auto tile = std::ranges::find(tiles, number, &WangTile::number);
        if (tile == tiles.end() || tile->terrains == 0)
            continue;
        int main = 0;
        for (int side = 0; side < countOf(compass); ++side) {
            const int terrain = tile->terrainAt(side);
            if (terrain != 0 && (main == 0 || placesWith(*tile, terrain) > placesWith(*tile, main)))
                main = terrain;
        }
        return TerrainId{index, main};
    }
    return std::nullopt;
}

void NeighbourTerrains::fit(TileGrid& grid, Cell cell) {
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
    const std::vector<int>& best = bestTiles(*own.tileset, own.tile->terrain, visibleNeighbours(neighbours));
    Random random{m_seed + static_cast<std::uint32_t>(grid.size().indexOf(cell))};
    const int number = std::ranges::count(best, own.number) > 0 ? own.number : at(best, random.below(countOf(best)));
    grid.set(cell, (value & tile::idMask) - static_cast<TileValue>(own.number) + static_cast<TileValue>(number));
}

const std::vector<int>& NeighbourTerrains::bestTiles(const Tileset& tileset, const QString& terrain,
                                                     unsigned neighbours) {
    Rules& rules = m_rules[{&tileset, terrain}];
    if (rules.numbers.empty()) {
        std::vector<Pattern> patterns;
        for (int number = 0; number < countOf(tileset.tiles); ++number) {
            if (tileset.tile(number).terrain != terrain)
                continue;
            patterns.push_back(patternOfNeighbours(tileset.tile(number).neighbours));
            rules.numbers.push_back(number);
        }
        rules.matcher = PatternMatcher(std::move(patterns));
    }
    std::vector<int>& best = rules.best[neighbours];
    if (!best.empty())
        return best;
    std::vector<KindSet> seen;
    for (const Cell offset : rules.matcher.offsets())
        seen.emplace_back(neighbours >> (std::ranges::find(compass, offset) - compass.begin()) & 1);
    for (const int pattern : rules.matcher.closest(seen))
        best.push_back(at(rules.numbers, pattern));
    // Where the terrain lacks the right tile, all cells take the same stand-in, and one with a top edge if there is
    // one.
    const auto rankOf = [&](int number) {
        const unsigned joined = visibleNeighbours(tileset.tile(number).neighbours);
        return std::pair(joined & 1, joined);
    };
    const auto first = rankOf(std::ranges::min(best, {}, rankOf));
    std::erase_if(best, [&](int number) { return rankOf(number) != first; });
    return best;
}

} // namespace fuseyard
