#include "gamecore/map/map.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

#include <algorithm>

namespace fuseyard {

TileRef Map::tileOf(TileValue value) const {
    const TileValue id = value & tile::idMask;
    for (const MapTileset& entry : tilesets)
        if (const auto number = static_cast<int>(id - entry.firstId); entry.holds(id))
            return {&*entry.tileset, &entry.tileset->tile(number), number};
    return {};
}

TileValue Map::idOf(const QString& tileset, const QString& tile) const {
    for (const MapTileset& entry : tilesets)
        if (const Tile* found = entry.tileset->name == tileset ? findNamed(entry.tileset->tiles, tile) : nullptr)
            return entry.firstId + static_cast<TileValue>(found - entry.tileset->tiles.data());
    return 0;
}

std::optional<TileValue> Map::adopt(const Shared<Tileset>& tileset) {
    // Round, for people who read the file, and above every value that a Bombeirb cell can have.
    constexpr TileValue step = 100'000;
    for (const MapTileset& entry : tilesets)
        if (entry.tileset->sameSource(*tileset))
            return entry.firstId;
    const TileValue end = tilesets.empty() ? 1 : tilesets.back().firstId + tilesets.back().tileset->idCount();
    const TileValue firstId = (end + step - 1) / step * step;
    if (firstId > limits::firstTileId || tilesets.size() >= limits::tilesets)
        return std::nullopt;
    return tilesets.emplace_back(MapTileset{firstId, tileset}).firstId;
}

std::vector<Collision> Map::collisions() const {
    std::vector<Collision> kinds;
    for (const MapTileset& entry : tilesets) {
        kinds.resize(entry.firstId, Collision::None);
        for (const Tile& tile : entry.tileset->tiles)
            kinds.push_back(tile.collision);
    }
    return kinds;
}

std::int64_t Map::paintedCells() const {
    std::int64_t cells = 0;
    for (const Level& level : levels)
        for (const Layer& layer : level.layers)
            cells += layer.tiles.storedCells();
    return cells;
}

Box Map::boxOf(const Object& object, const Prefab* prefab) const {
    const Vec corner = toUnits(object.x, object.y);
    if (!prefab)
        return {corner.x, corner.y, tileLength, tileLength};
    const Vec size = prefab->resizable ? toUnits(object.width, object.height) : Vec{};
    return {corner.x, corner.y, size.x > 0_u ? size.x : Fixed::units(prefab->width),
            size.y > 0_u ? size.y : Fixed::units(prefab->height)};
}

Vec Map::toUnits(double x, double y) const {
    const auto convert = [](double pixels, int pixelsPerTile) {
        return Fixed::nearest(
            std::clamp(pixels * unitsPerTile / pixelsPerTile, -limits::coordinate, limits::coordinate));
    };
    return {convert(x, tilePixels.width), convert(y, tilePixels.height)};
}

} // namespace fuseyard
