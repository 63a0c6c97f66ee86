#include "gamecore/formats/merge/tilesets.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/game_hooks.h"
#include "gamecore/map/identity.h"

#include <QDir>

namespace fuseyard::merge {
namespace {

/// Returns where a tileset comes from, which is what tells it from the others.
QString sourceOf(const Tileset& tileset) {
    if (!tileset.image)
        return tileset.name;
    if (!tileset.path.isEmpty())
        return QDir::cleanPath(tileset.path);
    const QString& image = tileset.image->file.path;
    return tileset.label + u' ' + (image.isEmpty() ? tileset.art : QDir::cleanPath(image));
}

QStringList tilesetKeys(const Map& map) {
    QStringList sources;
    for (const MapTileset& entry : map.tilesets)
        sources << sourceOf(*entry.tileset);
    return completeIds(QStringList(sources.size()), sources);
}

/// The ids of a tileset end before the next one's, as the size of a file that was not read is only an upper bound.
TileValue endOf(const std::vector<MapTileset>& tilesets, int index) {
    const MapTileset& entry = at(tilesets, index);
    const TileValue end = entry.firstId + entry.tileset->idCount();
    return hasIndex(tilesets, index + 1) ? std::min(end, at(tilesets, index + 1).firstId) : end;
}

/// Returns the index of the first layer that holds tile ids, and not a game's raw cells.
int firstTileLayer(const Map& map) {
    return formatHooksOf(map.game).hasRawCells() ? 1 : 0;
}

/// Replaces each tile of the level, in its layers and its objects.
template <typename Translate>
void translateTiles(Level& level, int firstLayer, Translate translate) {
    for (int index = firstLayer; index < countOf(level.layers); ++index) {
        TileGrid& tiles = at(level.layers, index).tiles;
        TileGrid(tiles).forEachChangedRun(TileGrid(level.size), [&](Cell first, int length, TileValue value) {
            if (const TileValue translated = translate(value); translated != value)
                tiles.fill(first, length, translated);
        });
    }
    for (int index = 0; index < countOf(*level.objects); ++index)
        if (const TileValue value = at(*level.objects, index).figure.tile; translate(value) != value)
            at(level.objects.edit(), index).figure.tile = translate(value);
}

Map renumbered(Map map, const std::map<QString, TileValue>& firstIds) {
    const QStringList keys = tilesetKeys(map);
    const std::vector<MapTileset> before = map.tilesets;
    for (int index = 0; index < countOf(before); ++index)
        at(map.tilesets, index).firstId = firstIds.at(keys[index]);
    if (map.tilesets == before)
        return map;
    const auto translate = [&](TileValue value) {
        const TileValue id = value & tile::idMask;
        for (int index = 0; index < countOf(before); ++index)
            if (id >= at(before, index).firstId && id < endOf(before, index))
                return value - at(before, index).firstId + at(map.tilesets, index).firstId;
        return value;
    };
    for (Level& level : map.levels)
        translateTiles(level, firstTileLayer(map), translate);
    for (Object& model : map.prefabs)
        model.figure.tile = translate(model.figure.tile);
    std::ranges::sort(map.tilesets, {}, &MapTileset::firstId);
    return map;
}

bool usesTilesOf(std::vector<Level> levels, const Map& map, int index) {
    bool used = false;
    for (Level& level : levels)
        translateTiles(level, firstTileLayer(map), [&](TileValue value) {
            const TileValue id = value & tile::idMask;
            used = used || (id >= at(map.tilesets, index).firstId && id < endOf(map.tilesets, index));
            return value;
        });
    return used;
}

} // namespace

Result<ThreeWay<Map>> withCommonTileIds(const ThreeWay<Map>& maps) {
    // New first ids are multiples of this, as in `Map::addTileset`.
    constexpr TileValue step = 100'000;
    const bool oursLead = maps.ours.tilesets != maps.base.tilesets;
    std::map<QString, TileValue> firstIds;
    TileValue end = 1;
    // The leading side keeps its numbers. Any other tileset keeps its own if those come after all that are taken.
    for (const Map* map : {oursLead ? &maps.ours : &maps.theirs, oursLead ? &maps.theirs : &maps.ours, &maps.base}) {
        const QStringList keys = tilesetKeys(*map);
        for (int index = 0; index < countOf(map->tilesets); ++index) {
            const TileValue own = at(map->tilesets, index).firstId;
            const TileValue next = own >= end ? own : (end + step - 1) / step * step;
            const TileValue firstId = firstIds.try_emplace(keys[index], next).first->second;
            if (firstId > limits::firstTileId)
                return failure(phrase("the tilesets of both sides together have more tiles than a map can number"));
            end = std::max(end, firstId + endOf(map->tilesets, index) - own);
        }
    }
    return maps.transformed([&](const Map& map) { return renumbered(map, firstIds); });
}

std::vector<MapTileset> mergeTilesets(Resolver& resolver, const ThreeWay<Map>& maps, const std::vector<Level>& levels) {
    const ThreeWay<QStringList> keys = maps.transformed(tilesetKeys);
    std::set<QString> needed;
    for (int index = 0; index < countOf(maps.base.tilesets); ++index) {
        const QString& key = keys.base[index];
        if (keys.ours.contains(key) != keys.theirs.contains(key) && usesTilesOf(levels, maps.base, index))
            needed.insert(key);
    }
    std::vector<MapTileset> merged = itemsOf(resolver.list(
        withKeys(maps.part(&Map::tilesets), keys), phrase("tileset"),
        [](const MapTileset& entry) { return sourceOf(*entry.tileset); },
        [&](const ThreeWay<MapTileset>& entries, const QString& where) { return resolver.value(entries, where); },
        needed));
    std::ranges::sort(merged, {}, &MapTileset::firstId);
    return merged;
}

} // namespace fuseyard::merge
