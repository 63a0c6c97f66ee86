#include "gamecore/games/platformer/analysis/surface_grid.h"

#include "gamecore/rules/game.h"

namespace fuseyard::platformer {
namespace {

constexpr Fixed smallestLength = Fixed::fromRaw(1);

std::vector<Collision> withoutBreakables(std::vector<Collision> kinds) {
    for (Collision& kind : kinds) {
        const TileMechanic* mechanic = findMechanic(kind);
        if (mechanic && mechanic->breaks)
            kind = Collision::None;
    }
    return kinds;
}

void keepLeast(float& least, Fixed y) {
    least = std::min(least, toFloat(y));
}

} // namespace

SurfaceGrid::SurfaceGrid(const SearchLevel& level, const BoundFeatures& features)
    : m_size(level.size()), m_permanentKinds(withoutBreakables(level.content().collisions)),
      m_initialTerrain(level.terrainOf(*level.initialState())),
      m_permanentTerrain(m_size, level.initialState()->layerPointers(), m_permanentKinds), m_cells(m_size.area()) {
    for (std::size_t kind = 0; kind < collisionNames.size(); ++kind)
        if (const TileMechanic* mechanic = findMechanic(static_cast<Collision>(kind)))
            m_tileMechanics[kind] = *mechanic;
    for (const Prefab* character : charactersOf(level.content())) {
        m_heroSize.x = std::max(m_heroSize.x, Fixed::units(character->width));
        m_heroSize.y = std::max(m_heroSize.y, Fixed::units(character->height));
    }

    // What blocks comes first, because the rest depends on which cells are open.
    for (const Box& wall : features.walls)
        addWall(wall);
    const bool hidesTiles = addBlockingTiles();

    addTakeOffTiles(m_initialTerrain);
    // Breaking a tile may uncover a slope or spikes on a layer behind it.
    if (hidesTiles)
        addTakeOffTiles(m_permanentTerrain);
    for (const BoundFeatures::Support& support : features.supports)
        addSupport(support);
    for (const BoundFeatures::Launcher& launcher : features.launchers)
        addLauncher(launcher);
}

std::span<const BoundFeatures::Launcher> SurfaceGrid::launchersAt(Cell cell) const {
    if (!at(cell).hasLauncher)
        return {};
    return m_launchers.at(m_size.indexOf(cell));
}

/// A wall keeps the middle of the feet half a body away from its sides. It blocks only the cells that lie wholly in
/// that area. A cell includes its left edge, and the feet may be exactly half a body to the left of the wall.
void SurfaceGrid::addWall(const Box& wall) {
    m_permanentTerrain.add({wall});
    const Box keptOut{wall.x - m_heroSize.x / 2 + smallestLength, wall.y, wall.width + m_heroSize.x - smallestLength,
                      wall.height};
    forEachCell(keptOut.within(boxOf(m_size)), [&](Cell cell) {
        if (boxOf(cell).within(keptOut) == boxOf(cell))
            edit(cell).isBlocked = true;
    });
}

bool SurfaceGrid::addBlockingTiles() {
    bool hidesTiles = false;
    forEachCell(m_size, [&](Cell cell) {
        const TileMechanic& tile = mechanicOf(m_initialTerrain.at(cell));
        const TileMechanic& below = mechanicOf(m_initialTerrain.at(cell + Cell{0, 1}));
        const TileMechanic& permanent = tile.breaks ? mechanicOf(m_permanentTerrain.at(cell)) : tile;
        if (tile.breaks && permanent.kind != Collision::None)
            hidesTiles = true;
        CellInfo& info = edit(cell);
        info.isBlocked = info.isBlocked || permanent.blocks;
        info.hasFloor = !info.isBlocked && !tile.hurts && !tile.isSlope && below.supports && !below.isSlope;
    });
    return hidesTiles;
}

void SurfaceGrid::addTakeOffTiles(const Terrain& terrain) {
    forEachCell(m_size, [&](Cell cell) {
        const Box box = boxOf(cell);
        const TileMechanic& tile = mechanicOf(terrain.at(cell));
        if (tile.isSlope)
            keepLeast(edit(cell).standingY, box.y);
        else if (mechanicOf(terrain.at(cell + Cell{0, 1})).supports)
            keepLeast(edit(cell).standingY, box.bottom());
        if (tile.hurts)
            forEachCellTouching(box, [&](Cell feet) { keepLeast(edit(feet).hurtY, box.centre().y); });
    });
}

void SurfaceGrid::addSupport(const BoundFeatures::Support& support) {
    const Box& top = support.top;
    const Box feet{top.x - m_heroSize.x / 2, top.y - smallestLength, top.width + m_heroSize.x,
                   top.height + smallestLength};
    forEachCell(feet.within(boxOf(m_size)), [&](Cell cell) {
        keepLeast(edit(cell).standingY, std::max(top.y, boxOf(cell).y));
        if (!support.moves && isOpen(cell) && cellIndex(top.centre().x) == cell.x)
            edit(cell).hasFloor = true;
    });
}

void SurfaceGrid::addLauncher(const BoundFeatures::Launcher& launcher) {
    forEachCellTouching(launcher.box, [&](Cell cell) {
        edit(cell).hasLauncher = true;
        m_launchers[m_size.indexOf(cell)].push_back(launcher);
    });
}

} // namespace fuseyard::platformer
