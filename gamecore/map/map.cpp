#include "gamecore/map/map.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/map/identity.h"
#include "gamecore/map/implied.h"
#include "gamecore/map/locked_areas.h"

#include <algorithm>

namespace fuseyard {

QString Map::gameOption(const QString& key) const {
    const auto found = gameOptions.find(key);
    return found != gameOptions.end() ? found->second : QString();
}

void Map::setGameOption(const QString& key, const QString& value) {
    if (value.isEmpty())
        gameOptions.erase(key);
    else
        gameOptions[key] = value;
}

std::optional<int> Map::findLevel(const QString& text) const {
    for (const QStringList& keys : {idsOf(levels), namesOf(levels)})
        if (keys.contains(text))
            return static_cast<int>(keys.indexOf(text));
    const std::optional<std::int64_t> number = parseInteger(text);
    if (number && *number >= 0 && *number < countOf(levels))
        return static_cast<int>(*number);
    return std::nullopt;
}

TileRef Map::tileOf(TileValue value) const {
    const TileValue id = value & tile::idMask;
    for (const MapTileset& entry : tilesets) {
        if (!entry.holds(id))
            continue;
        const auto number = static_cast<int>(id - entry.firstId);
        return {&*entry.tileset, &entry.tileset->tile(number), number};
    }
    return {};
}

TileValue Map::idOf(const QString& tileset, const QString& tile) const {
    for (const MapTileset& entry : tilesets) {
        if (entry.tileset->name != tileset)
            continue;
        if (const Tile* found = findNamed(entry.tileset->tiles, tile))
            return entry.firstId + static_cast<TileValue>(found - entry.tileset->tiles.data());
    }
    return 0;
}

std::optional<TileValue> Map::addTileset(const Shared<Tileset>& tileset) {
    // First ids are round numbers, for people who read the file. The lowest leaves room for cells that hold a game's
    // own values instead of tiles.
    constexpr TileValue step = 100'000;
    // A built-in tileset that the next one cuts short cannot stand for the whole.
    for (const MapTileset& entry : tilesets)
        if (entry.tileset->sameSource(*tileset) && (tileset->image || entry.tileset->idCount() >= tileset->idCount()))
            return entry.firstId;
    const TileValue end = tilesets.empty() ? 1 : tilesets.back().firstId + tilesets.back().tileset->idCount();
    const TileValue firstId = (end + step - 1) / step * step;
    if (firstId > limits::firstTileId || tilesets.size() >= limits::tilesets)
        return std::nullopt;
    tilesets.push_back({firstId, tileset});
    return firstId;
}

std::vector<Collision> Map::collisions() const {
    std::vector<Collision> kinds;
    for (const MapTileset& entry : tilesets) {
        kinds.resize(entry.firstId, Collision::None);
        for (const Tile& tile : entry.tileset->tiles)
            kinds.push_back(tile.collision);
        if (entry.tileset->defaultCollision != Collision::None)
            kinds.resize(std::max<std::size_t>(kinds.size(), entry.firstId + entry.tileset->idCount()),
                         entry.tileset->defaultCollision);
    }
    return kinds;
}

std::int64_t Map::cellCount() const {
    std::int64_t cells = 0;
    for (const Level& level : levels)
        cells += static_cast<std::int64_t>(level.size.area() * level.layers.size());
    return cells;
}

std::vector<ImageFile> Map::images() const {
    std::vector<ImageFile> all;
    for (const MapTileset& entry : tilesets) {
        if (const auto& image = entry.tileset->image)
            all.push_back(image->file);
        for (const auto& [number, picture] : entry.tileset->pictures)
            all.push_back(picture.file);
    }
    for (const Level& level : levels)
        for (const Layer& layer : level.layers)
            if (layer.image)
                all.push_back(layer.image->file);
    return all;
}

void Map::resizeLevel(int level, GridSize size, Cell offset) {
    Level& resized = at(levels, level);
    if (size == resized.size && offset == Cell{})
        return;
    resized.origin = {resized.origin.value_or(LevelOrigin()).cell + offset, size};
    std::vector<QRect> locked = lockedAreasOf(resized);
    resized.size = size;
    for (QRect& area : locked)
        area.translate(offset.x, offset.y);
    if (!locked.empty())
        setLockedAreas(resized, locked);
    const Offset shift{static_cast<double>(offset.x) * tilePixels.width,
                       static_cast<double>(offset.y) * tilePixels.height};
    const auto move = [&](double& x, double& y) {
        x = std::clamp(x + shift.x, -limits::coordinate, limits::coordinate);
        y = std::clamp(y + shift.y, -limits::coordinate, limits::coordinate);
    };
    for (Layer& layer : resized.layers) {
        layer.tiles = layer.tiles.resized(size, offset);
        if (layer.image)
            move(layer.offset.x, layer.offset.y);
        if (layer.rules)
            layer.rules->origin = layer.rules->origin + offset;
        if (auto& centre = layer.style.parallaxOrigin)
            move(centre->x, centre->y);
    }
    for (ObjectLayer& layer : resized.objectLayers)
        if (auto& centre = layer.style.parallaxOrigin)
            move(centre->x, centre->y);
    if (offset != Cell{})
        for (Object& object : resized.objects.edit())
            move(object.x, object.y);
}

bool usesRuleSet(const Map& map, const QString& id) {
    const auto usesIt = [&](const Layer& layer) { return layer.rules && layer.rules->ruleSet == id; };
    return std::ranges::any_of(map.levels,
                               [&](const Level& level) { return std::ranges::any_of(level.layers, usesIt); });
}

Box Map::boxOf(const Object& object, const Prefab* prefab) const {
    const Vec corner = toUnits(object.x, object.y);
    if (!prefab) {
        const Vec drawn = toUnits(object.width, object.height);
        const Fixed least = object.figure.shape.isEmpty() ? tileLength : tileLength / 4;
        return {corner.x, corner.y, std::max(drawn.x, least), std::max(drawn.y, least)};
    }
    const Vec size = prefab->resizable || keepsFigureSize(object) ? toUnits(object.width, object.height) : Vec{};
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
