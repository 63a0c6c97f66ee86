#include "gamecore/map/map.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

#include <algorithm>

namespace fuseyard {

TileRef Map::tileOf(TileValue value) const {
    const TileValue id = value & tile::idMask;
    for (const MapTileset& entry : tilesets)
        if (id >= entry.firstId && id - entry.firstId < entry.tileset->tiles.size())
            return {&*entry.tileset, &entry.tileset->tiles[id - entry.firstId]};
    return {};
}

TileValue Map::idOf(const QString& tileset, const QString& tile) const {
    for (const MapTileset& entry : tilesets)
        if (const Tile* found = entry.tileset->name == tileset ? findNamed(entry.tileset->tiles, tile) : nullptr)
            return entry.firstId + static_cast<TileValue>(found - entry.tileset->tiles.data());
    return 0;
}

Vec Map::toUnits(double x, double y) const {
    const auto convert = [](double pixels, int pixelsPerTile) {
        return Fixed::nearest(
            std::clamp(pixels * unitsPerTile / pixelsPerTile, -limits::coordinate, limits::coordinate));
    };
    return {convert(x, tilePixels.width), convert(y, tilePixels.height)};
}

} // namespace fuseyard
