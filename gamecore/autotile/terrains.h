#pragma once

#include "gamecore/autotile/pattern_matcher.h"
#include "gamecore/map/map.h"

/// The terrains that a designer paints with, as a brush sees them.
namespace fuseyard {

/// Says which terrain of a tileset is meant.
struct TerrainId {
    int wangSet = -1; ///< An index into `Tileset::wangSets`, or -1 for the terrain that a tile names itself.
    int terrain = 0;  ///< As in WangTile.

    bool operator==(const TerrainId&) const = default;
};

/// One terrain of a tileset, for a palette.
struct TerrainEntry {
    QString name;
    TerrainId id;
    int tile = 0; ///< The number of the tile that shows the most of it.
};

/// Leaves out the terrains that no tile shows.
std::vector<TerrainEntry> terrainsOf(const Tileset& tileset);
/// Returns the terrain that a tile shows the most of, if it is part of any.
std::optional<TerrainId> mainTerrainOf(const Tileset& tileset, int number);

/// Gives cells the tile of their terrain that suits their neighbours best, for terrains that tiles name themselves.
/// Each tile is a pattern of where its terrain continues, which it also does beyond the level's edge.
class NeighbourTerrains {
public:
    /// The map must outlive this object. `seed` chooses among tiles that suit equally well.
    NeighbourTerrains(const Map& map, std::uint32_t seed) : m_map(map), m_seed(seed) {}

    /// Leaves a cell without such a terrain alone.
    void fit(TileGrid& grid, Cell cell);

private:
    /// The tiles of one terrain.
    struct Rules {
        PatternMatcher matcher;
        std::vector<int> numbers;                  ///< By pattern.
        std::map<unsigned, std::vector<int>> best; ///< The numbers of the closest tiles, by the neighbours seen so far.
    };

    const std::vector<int>& bestTiles(const Tileset& tileset, const QString& terrain, unsigned neighbours);

    const Map& m_map;
    std::uint32_t m_seed;
    std::map<std::pair<const Tileset*, QString>, Rules> m_rules;
};

} // namespace fuseyard
