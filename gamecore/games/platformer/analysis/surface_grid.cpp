#include "gamecore/games/platformer/analysis/surface_grid.h"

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
    : m_size(level.size()), m_heroSize(level.heroSize()),
      m_permanentKinds(withoutBreakables(level.content().collisions)),
      m_initialTerrain(m_size, level.initialState()->layerPointers(), level.content().collisions),
      m_permanentTerrain(m_size, level.initialState()->layerPointers(), m_permanentKinds) {
    const bool bottomless = isBottomless(level.content(), level.content().firstLevel);
    m_initialTerrain.setOpenBottom(bottomless);
    m_permanentTerrain.setOpenBottom(bottomless);
    for (const Box& block : features.blocks)
        m_initialTerrain.add({block});
    if (bottomless)
        m_size.height += cellIndex(m_heroSize.y) + 1;
    m_cells.resize(m_size.area());
    for (std::size_t kind = 0; kind < collisionNames.size(); ++kind)
        if (const TileMechanic* mechanic = findMechanic(static_cast<Collision>(kind)))
            m_tileMechanics[kind] = *mechanic;
    // What blocks comes first, because the rest depends on which cells are open.
    for (const Box& wall : features.walls)
        addWall(wall);
    const bool hidesTiles = addBlockingTiles();

    addRowsBelow(level.size().height);
    addTakeOffTiles(m_initialTerrain);
    if (std::ranges::any_of(level.tileKinds(), isMedium))
        addMedia(std::max(features.mediumSpeed, level.settings().jumpSpeed));
    // Breaking a tile may uncover a slope or spikes on a layer behind it.
    if (hidesTiles)
        addTakeOffTiles(m_permanentTerrain);
    for (const BoundFeatures::Support& support : features.supports)
        addSupport(support);
    for (const BoundFeatures::Launcher& launcher : features.launchers)
        addLauncher(launcher);
    for (const BoundFeatures::Danger& danger : features.dangers)
        addDanger(danger);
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
        info.hasFloor = !info.isBlocked && !tile.hurts && !tile.kills && !tile.holds && !tile.isSlope &&
                        below.supports && !below.isSlope;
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

/// A hero whose feet are below the level still has its head in the last row, so what blocks that row stops it.
void SurfaceGrid::addRowsBelow(int levelHeight) {
    for (int y = levelHeight; y < m_size.height; ++y) {
        for (int x = 0; x < m_size.width; ++x) {
            edit({x, y}).isBlocked |= at({x, levelHeight - 1}).isBlocked;
            edit({x, y}).mayKill = true;
        }
    }
}

/// A medium counts even behind a shape or another medium. A hero whose centre is in one may have its feet in the cell
/// below. It may rise for one more tick without gravity, by as much as a jump or a stroke does.
void SurfaceGrid::addMedia(Fixed riseOfOneTick) {
    forEachCell(m_size, [&](Cell cell) {
        if (m_initialTerrain.at(cell) == Collision::None)
            return;
        for (const Collision medium : {Collision::Ladder, Collision::Water, Collision::Lava}) {
            if (!m_initialTerrain.hasMedium(cell, medium))
                continue;
            const TileMechanic& tile = mechanicOf(medium);
            const Box box = boxOf(cell);
            if (tile.kills)
                addDanger({box});
            if (tile.supports && isOpen(cell - Cell{0, 1}))
                keepLeast(edit(cell - Cell{0, 1}).standingY, box.y);
            for (const Cell feet : {cell, cell + Cell{0, 1}})
                if (tile.holds && isOpen(cell) && isOpen(feet))
                    keepLeast(edit(feet).standingY, boxOf(feet).y - riseOfOneTick);
        }
    });
}

void SurfaceGrid::addDanger(const BoundFeatures::Danger& danger) {
    forEachCellTouching(danger.box, [&](Cell cell) {
        edit(cell).mayKill = true;
        if (danger.knocksBack)
            keepLeast(edit(cell).knockY, std::max(danger.box.y, boxOf(cell).y));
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
