#include "editor/operations/replacing.h"

#include "editor/document/links.h"
#include "editor/document/objects.h"
#include "editor/games/game_editing.h"
#include "editor/operations/painting.h"
#include "gamecore/base/indexing.h"
#include "gamecore/map/assets.h"

namespace fuseyard {
namespace {

std::vector<int> levelsInScope(const Document& document, ReplaceScope scope) {
    if (scope == ReplaceScope::Level)
        return {document.levelIndex()};
    std::vector<int> levels(document.map().levels.size());
    std::iota(levels.begin(), levels.end(), 0);
    return levels;
}

/// `visit` gets the first cell, the length and the value of each run of painted cells.
void forEachReplaceableRun(const Level& level, const Layer& layer,
                           const std::function<void(Cell, int, TileValue)>& visit) {
    if (stateOf(level, layer).locked)
        return;
    const TileGrid tiles = layer.tiles;
    tiles.forEachChangedRun(TileGrid(tiles.size()), visit);
}

QStringList propertyNamesOf(const Document& document, const Object& object) {
    QStringList names;
    for (const PropertyValue& property : entityOf(document, object).properties())
        names << property.name;
    return names;
}

Object withPrefab(const Document& document, const Object& old, const QString& prefab) {
    Object replaced = old;
    replaced.prefab = prefab;
    replaced.width = 0;
    replaced.height = 0;
    for (const char* key : {reserved::art, reserved::behaviours})
        replaced.properties.erase(key);
    const QStringList known = propertyNamesOf(document, replaced);
    for (const QString& name : propertyNamesOf(document, old))
        if (!known.contains(name))
            replaced.properties.erase(name);

    const QRectF before = boundsOf(document, old);
    const QRectF after = boundsOf(document, replaced);
    QPointF shift = before.center() - after.center();
    if (gameEditingFor(document.map().game).sideView())
        shift.setY(before.bottom() - after.bottom());
    return movedObject(document.map(), replaced, shift);
}

} // namespace

std::map<TileValue, std::int64_t> countTiles(const Document& document, ReplaceScope scope) {
    std::map<TileValue, std::int64_t> counts;
    for (const int level : levelsInScope(document, scope))
        for (const Layer& layer : at(document.map().levels, level).layers)
            forEachReplaceableRun(at(document.map().levels, level), layer,
                                  [&](Cell, int length, TileValue value) { counts[value & tile::idMask] += length; });
    counts.erase(0);
    return counts;
}

std::map<QString, std::int64_t> countPrefabs(const Document& document, ReplaceScope scope) {
    std::map<QString, std::int64_t> counts;
    for (const int level : levelsInScope(document, scope)) {
        const ObjectLayerLookup layers(at(document.map().levels, level));
        for (const Object& object : *at(document.map().levels, level).objects)
            if (!layers.stateOf(object).locked)
                ++counts[object.prefab];
    }
    counts.erase(QString());
    return counts;
}

void replaceTile(Document& document, TileValue from, TileValue to, ReplaceScope scope) {
    document.edit(phrase("Replace a tile"), [&](Map& map) {
        for (const int level : levelsInScope(document, scope))
            for (Layer& layer : at(map.levels, level).layers)
                forEachReplaceableRun(at(map.levels, level), layer, [&](Cell first, int length, TileValue value) {
                    if ((value & tile::idMask) == from)
                        layer.tiles.fill(first, length, value - from + to);
                });
    });
}

void replaceTileWithTerrain(Document& document, TileValue from, TileValue to, TerrainId terrain, ReplaceScope scope) {
    const Brush brush{.stamp = stampOf(to), .chosenTerrain = terrain};
    document.edit(phrase("Replace a tile"), [&](Map& map) {
        for (const int level : levelsInScope(document, scope)) {
            for (Layer& layer : at(map.levels, level).layers) {
                std::set<TileValue> flipped;
                forEachReplaceableRun(at(map.levels, level), layer, [&](Cell, int, TileValue value) {
                    if ((value & tile::idMask) == from)
                        flipped.insert(value);
                });
                QRegion cells;
                for (const TileValue value : flipped)
                    cells += sameCells(layer.tiles, value);
                paint(map, layer.tiles, cells, {}, brush, 1);
            }
        }
    });
}

void replacePrefab(Document& document, const QString& from, const QString& to, ReplaceScope scope) {
    document.edit(phrase("Replace a prefab"), [&](Map& map) {
        for (const int level : levelsInScope(document, scope)) {
            const ObjectLayerLookup layers(at(map.levels, level));
            for (Object& object : at(map.levels, level).objects.edit())
                if (object.prefab == from && !layers.stateOf(object).locked)
                    object = withPrefab(document, object, to);
        }
    });
}

} // namespace fuseyard
