#pragma once

#include "gamecore/games/platformer/analysis/mechanics.h"

namespace fuseyard::platformer {

inline float toFloat(Fixed length) {
    return static_cast<float>(length.toDouble());
}

/// A level as the point in the middle of a hero's feet meets it. Each cell says whether that point can be there, and
/// from what height a flight can begin there.
///
/// Every doubt is settled in the hero's favour. What can break or open stops nobody but supports everybody, and the
/// point passes through gaps that are too narrow for a body.
///
/// The grid goes on below a bottomless level, because a hero is alive until its head has left the level too.
class SurfaceGrid {
public:
    /// The y of something that is not there. It is below every real place.
    static constexpr float none = std::numeric_limits<float>::max();

    /// What is known of one cell. As y grows downwards, the least y is the highest place.
    struct CellInfo {
        bool isBlocked = false;
        bool hasFloor = false; ///< Whether it has level ground that does not move. The proofs do not use this.
        bool hasLauncher = false;
        bool mayKill = false;
        float standingY = none; ///< The least y of the feet of a hero who stands here.
        float hurtY = none;     ///< The least y of the feet of a hero here who touches a tile that hurts.
        float knockY = none;    ///< The same for a hero who touches something that knocks it sideways.
    };

    /// `level` must outlive it.
    SurfaceGrid(const SearchLevel& level, const BoundFeatures& features);
    Q_DISABLE_COPY_MOVE(SurfaceGrid)
    ~SurfaceGrid() = default;

    GridSize size() const { return m_size; }
    /// Returns the size of the largest hero.
    Vec heroSize() const { return m_heroSize; }
    const CellInfo& at(Cell cell) const {
        Q_ASSERT(m_size.contains(cell));
        return m_cells[m_size.indexOf(cell)];
    }
    bool isOpen(Cell cell) const { return m_size.contains(cell) && !at(cell).isBlocked; }
    /// Returns the launchers that a hero whose feet are in the cell may touch.
    std::span<const BoundFeatures::Launcher> launchersAt(Cell cell) const;
    /// A kind without a declaration counts as empty. The bound holds every cell then anyway.
    const TileMechanic& mechanicOf(Collision kind) const { return m_tileMechanics[static_cast<std::size_t>(kind)]; }

    /// Returns the terrain with every tile of the start, and every block that is ever solid.
    const Terrain& initialTerrain() const { return m_initialTerrain; }
    /// Returns the terrain with only what can never break, open or move.
    const Terrain& permanentTerrain() const { return m_permanentTerrain; }

    /// Visits the cells that a hero's feet may be in while its body overlaps `box`. It may visit a cell several times.
    template <typename Visit>
    void forEachCellTouching(const Box& box, Visit visit) const {
        const int lowestRow = cellIndex(box.bottom() + m_heroSize.y);
        const Box widened{box.x - m_heroSize.x / 2, box.y, box.width + m_heroSize.x, box.height};
        forEachCell(widened.within(boxOf(m_size)), [&](Cell cell) {
            // The body reaches from the box down to the feet, so no wall can lie between them.
            for (; cell.y <= lowestRow && isOpen(cell); ++cell.y)
                visit(cell);
        });
    }

private:
    using TileMechanics = std::array<TileMechanic, 256>;

    CellInfo& edit(Cell cell) { return m_cells[m_size.indexOf(cell)]; }
    void addWall(const Box& wall);
    /// Returns whether a tile that breaks hides another tile.
    bool addBlockingTiles();
    void addTakeOffTiles(const Terrain& terrain);
    void addMedia(Fixed riseOfOneTick);
    void addRowsBelow(int levelHeight);
    void addDanger(const BoundFeatures::Danger& danger);
    void addSupport(const BoundFeatures::Support& support);
    void addLauncher(const BoundFeatures::Launcher& launcher);

    GridSize m_size;
    Vec m_heroSize;
    TileMechanics m_tileMechanics{};         ///< They are indexed by kind, since every cell needs several.
    std::vector<Collision> m_permanentKinds; ///< They are indexed by tile id.
    Terrain m_initialTerrain;
    Terrain m_permanentTerrain;
    std::vector<CellInfo> m_cells;
    std::unordered_map<std::size_t, std::vector<BoundFeatures::Launcher>> m_launchers;
};

} // namespace fuseyard::platformer
