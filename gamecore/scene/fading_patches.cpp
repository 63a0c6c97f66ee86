#include "gamecore/scene/fading_patches.h"

#include "gamecore/map/joined_tiles.h"

#include <algorithm>

namespace fuseyard {

void FadingPatches::advance(const TileGrid& tiles, std::span<const Cell> occupied, double seconds) {
    if (m_patches.empty())
        m_tiles = tiles;
    else if (tiles != m_tiles)
        followTiles(tiles, occupied);
    for (const Cell cell : occupied)
        track(cell, 1);
    const auto isOccupied = [&](const Patch& patch) {
        return std::ranges::any_of(occupied, [&](Cell cell) { return patch.cells.at(cell) != 0; });
    };
    const double step = seconds / fadeSeconds * (1 - fadedOpacity);
    for (Patch& patch : m_patches)
        patch.opacity = std::clamp(patch.opacity + (isOccupied(patch) ? -step : step), fadedOpacity, 1.0);
    std::erase_if(m_patches, [&](const Patch& patch) { return patch.opacity >= 1 && !isOccupied(patch); });
}

double FadingPatches::opacityAt(Cell cell) const {
    for (const Patch& patch : m_patches)
        if (patch.cells.at(cell) != 0)
            return patch.opacity;
    return 1;
}

void FadingPatches::track(Cell cell, double opacity) {
    const auto holdsCell = [cell](const Patch& patch) { return patch.cells.at(cell) != 0; };
    if (m_tiles.at(cell) == 0 || std::ranges::any_of(m_patches, holdsCell))
        return;
    Patch patch{cell, TileGrid(m_tiles.size()), opacity};
    TileGrid remaining = m_tiles;
    for (const Cell joined : takeJoinedTiles(remaining, cell))
        patch.cells.set(joined, 1);
    m_patches.push_back(std::move(patch));
}

void FadingPatches::followTiles(const TileGrid& tiles, std::span<const Cell> occupied) {
    const FadingPatches before = std::exchange(*this, {});
    m_tiles = tiles;
    for (const Cell cell : occupied)
        track(cell, before.opacityAt(cell));
    for (const Patch& patch : before.m_patches)
        track(patch.seed, patch.opacity);
}

} // namespace fuseyard
