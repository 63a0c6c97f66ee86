#pragma once

#include "gamecore/map/map.h"

namespace fuseyard {

/// Gives cells the tile of their terrain that suits their neighbours best. A terrain counts as continuing
/// beyond the level's edge.
class TerrainJoiner {
public:
    /// The map must outlive the joiner. `seed` chooses among tiles that suit equally well.
    TerrainJoiner(const Map& map, std::uint32_t seed) : m_map(map), m_seed(seed) {}

    /// Leaves a cell without a terrain alone.
    void join(TileGrid& grid, Cell cell);

private:
    /// Returns the numbers in the tileset of all tiles that suit best. The answer is cached.
    const std::vector<int>& bestTiles(const Tileset& tileset, const QString& terrain, int neighbours);

    const Map& m_map;
    std::uint32_t m_seed;
    std::map<std::tuple<const Tileset*, QString, int>, std::vector<int>> m_best;
};

} // namespace fuseyard
