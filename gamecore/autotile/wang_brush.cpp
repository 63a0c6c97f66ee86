#include "gamecore/autotile/wang_brush.h"

#include "gamecore/autotile/wang_tiles.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/random.h"

#include <deque>

namespace fuseyard {
namespace {

/// One stroke with one set.
class WangStroke {
public:
    WangStroke(const WangSet& set, TileValue firstId, TileGrid& grid, std::uint32_t seed)
        : m_tiles(set, firstId), m_grid(grid), m_seed(seed),
          m_fixed({2 * grid.size().width + 1, 2 * grid.size().height + 1}), m_painted(grid.size()) {}

    void paint(std::span<const Cell> cells, int terrain) {
        m_terrain = terrain;
        for (const Cell cell : cells)
            m_painted.set(cell, 1);
        const bool byCells = m_tiles.joinsByCells(terrain);
        for (const Cell cell : cells)
            for (int side = 0; side < countOf(compass); ++side)
                if (m_tiles.usesPlace(side) && (!byCells || isSharedByTerrain(cell, side)))
                    fix(pointOf(cell, side), terrain);
        for (const Cell cell : cells)
            m_queue.push_back({cell, 0});
        for (const Cell cell : cells)
            queueAround(cell, 1);
        // A tile that joins by cells may have a loose end where it is alone, which must not change its neighbours.
        fitQueuedCells(byCells ? 0 : farthestSpread);
    }

    void borderErased(std::span<const Cell> cells) {
        m_needsExactTiles = true;
        for (const Cell cell : cells)
            for (int side = 0; side < countOf(compass); ++side)
                if (m_tiles.usesPlace(side))
                    fix(pointOf(cell, side), 0);
        for (const Cell cell : cells)
            queueAround(cell, 1);
        fitQueuedCells(0);
    }

private:
    static constexpr int farthestSpread = 6;

    static Cell pointOf(Cell cell, int side) { return Cell{2 * cell.x + 1, 2 * cell.y + 1} + at(compass, side); }
    void fix(Cell point, int terrain) { m_fixed.set(point, static_cast<TileValue>(terrain) + 1); }

    /// Returns the other cells that share a side or a corner with `cell`, each with the place that it is to them.
    static std::span<const std::pair<Cell, int>> sharersOf(int side) {
        static const auto table = [] {
            std::array<std::vector<std::pair<Cell, int>>, compass.size()> all;
            for (int own = 0; own < countOf(compass); ++own)
                for (const Cell offset : compass)
                    for (int theirs = 0; theirs < countOf(compass); ++theirs)
                        if (pointOf(offset, theirs) == pointOf({}, own))
                            at(all, own).emplace_back(offset, theirs);
            return all;
        }();
        return at(table, side);
    }

    bool showsTerrain(const WangTile& tile) const {
        for (int side = 0; side < countOf(compass); ++side)
            if (tile.terrainAt(side) == m_terrain)
                return true;
        return false;
    }

    /// Whether all cells around a place are of the stroke's terrain. It continues beyond the level in a set that can
    /// fill an area, but a road does not run off the level wherever it touches the edge.
    bool isSharedByTerrain(Cell cell, int side) const {
        return std::ranges::all_of(sharersOf(side), [&](const auto& sharer) {
            const Cell other = cell + sharer.first;
            if (!m_grid.size().contains(other))
                return m_tiles.usesPlace(1);
            return m_painted.at(other) != 0 || showsTerrain(m_tiles.terrainsOf(m_grid.at(other)).value_or(WangTile()));
        });
    }

    void queueAround(Cell cell, int distance) {
        for (const Cell offset : compass)
            if (const Cell next = cell + offset; m_grid.size().contains(next) && m_painted.at(next) == 0)
                m_queue.push_back({next, distance});
    }

    /// A place that is not fixed takes what a neighbour shows there, so that loose ends are tidied up.
    WangWish wishFor(Cell cell, const std::optional<WangTile>& own) const {
        WangWish wish{.required = m_painted.at(cell) != 0 ? m_terrain : 0};
        for (int side = 0; side < countOf(compass); ++side) {
            if (!m_tiles.usesPlace(side))
                continue;
            if (const TileValue fixed = m_fixed.at(pointOf(cell, side)); fixed != 0) {
                wish.terrains.setTerrain(side, static_cast<int>(fixed - 1));
                wish.fixed |= 1U << side;
                continue;
            }
            std::optional<int> shown;
            bool facesNothing = false;
            for (const auto& [offset, place] : sharersOf(side)) {
                const TileValue value = m_grid.at(cell + offset);
                facesNothing |= value == 0 && m_grid.size().contains(cell + offset);
                if (const std::optional<WangTile> other = m_tiles.terrainsOf(value); other && !shown)
                    shown = other->terrainAt(place);
            }
            if (!shown && own && !(facesNothing && m_tiles.joinsByCells(own->terrainAt(side))))
                shown = own->terrainAt(side);
            wish.terrains.setTerrain(side, shown.value_or(0));
        }
        return wish;
    }

    void fitQueuedCells(int spread) {
        for (; !m_queue.empty(); m_queue.pop_front()) {
            const auto [cell, distance] = m_queue.front();
            const std::optional<WangTile> placed = fit(cell);
            if (placed && distance < spread && fixChangedPlaces(cell, *placed, distance))
                queueAround(cell, distance + 1);
        }
    }

    /// Returns the terrains of the cell's tile, if it had to differ from the wish.
    std::optional<WangTile> fit(Cell cell) {
        const bool isPainted = m_painted.at(cell) != 0;
        const std::optional<WangTile> own = m_tiles.terrainsOf(m_grid.at(cell));
        const bool isForeign = !own && (m_grid.at(cell) != 0 || m_needsExactTiles);
        if (isForeign && !isPainted)
            return std::nullopt;
        m_wish = wishFor(cell, own);
        if (!isPainted && m_wish.fixed == 0)
            return std::nullopt;
        const std::vector<WangTiles::Choice>& best = m_tiles.closest(m_wish);
        if (best.empty())
            return std::nullopt;
        const WangTiles::Choice& chosen = choose(best, cell);
        const bool isExact = chosen.terrains.terrains == m_wish.terrains.terrains;
        if (!isPainted && m_wish.terrains.terrains == 0 && !m_tiles.usesPlace(0))
            m_grid.set(cell, 0);
        else if (isPainted || isExact || (own && !m_needsExactTiles))
            m_grid.set(cell, chosen.value);
        return isExact || m_grid.at(cell) != chosen.value ? std::nullopt : std::optional(chosen.terrains);
    }

    /// Returns whether there was any. The stroke's own terrain grows by one cell at most, or in a set that lacks some
    /// borders it would run on and on.
    bool fixChangedPlaces(Cell cell, const WangTile& placed, int distance) {
        bool changed = false;
        for (int side = 0; side < countOf(compass); ++side) {
            if ((m_wish.fixed >> side & 1) != 0 || placed.terrainAt(side) == m_wish.terrains.terrainAt(side))
                continue;
            if (distance > 1 && placed.terrainAt(side) == m_terrain)
                continue;
            fix(pointOf(cell, side), placed.terrainAt(side));
            changed = true;
        }
        return changed;
    }

    /// Keeps the cell's tile if that is among the best.
    const WangTiles::Choice& choose(const std::vector<WangTiles::Choice>& best, Cell cell) const {
        if (const auto kept = std::ranges::find(best, m_grid.at(cell), &WangTiles::Choice::value); kept != best.end())
            return *kept;
        double total = 0;
        for (const WangTiles::Choice& choice : best)
            total += choice.terrains.probability;
        Random random{m_seed + static_cast<std::uint32_t>(m_grid.size().indexOf(cell))};
        double ticket = total * random.next() / (std::numeric_limits<std::uint32_t>::max() + 1.0);
        for (const WangTiles::Choice& choice : best) {
            ticket -= choice.terrains.probability;
            if (ticket < 0)
                return choice;
        }
        return best.front();
    }

    WangTiles m_tiles;
    TileGrid& m_grid;
    std::uint32_t m_seed;
    TileGrid m_fixed;   ///< The lattice. A point that is fixed has 1 more than its terrain.
    TileGrid m_painted; ///< It has 1 on the cells of the stroke.
    int m_terrain = 0;
    bool m_needsExactTiles = false;
    WangWish m_wish;                          ///< That of the cell that was fitted last.
    std::deque<std::pair<Cell, int>> m_queue; ///< Each cell has the number of steps by which the change reached it.
};

} // namespace

void paintWangTerrain(const WangSet& set, TileValue firstId, int terrain, TileGrid& grid, std::span<const Cell> cells,
                      std::uint32_t seed) {
    Q_ASSERT(terrain >= 1 && terrain <= countOf(set.terrains));
    WangStroke(set, firstId, grid, seed).paint(cells, terrain);
}

void borderErasedCells(const Map& map, TileGrid& grid, std::span<const Cell> cells, std::uint32_t seed) {
    for (const MapTileset& entry : map.tilesets)
        for (const WangSet& set : entry.tileset->wangSets)
            WangStroke(set, entry.firstId, grid, seed).borderErased(cells);
}

} // namespace fuseyard
