#include "editor/document/clips.h"

#include "editor/document/objects.h"
#include "editor/document/painting.h"
#include "editor/document/prefabs.h"
#include "editor/games/game_editing.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"

#include <QSet>

namespace fuseyard {
namespace {

void erase(TileGrid& grid, const QRegion& cells) {
    forEachRun(cells, [&](Cell first, int length) { grid.fill(first, length, 0); });
}

void copyCells(const TileGrid& from, const QRegion& cells, TileGrid& to, Cell shift) {
    forEachCell(cells, [&](Cell cell) {
        if (const TileValue value = from.at(cell); value != 0)
            to.set(cell + shift, value);
    });
}

/// A clip of one layer goes onto the present one. One of several goes onto those of the same names, or else places.
int targetLayer(const Document& document, const Level& clip, int index) {
    const auto& layers = document.level().layers;
    const int present = document.layerIndex();
    if (clip.layers.size() == 1)
        return present;
    const QString& name = at(clip.layers, index).name;
    auto earlierNamesakes = std::ranges::count(clip.layers.begin(), clip.layers.begin() + index, name, &Layer::name);
    for (int place = 0; place < countOf(layers); ++place)
        if (at(layers, place).name == name && earlierNamesakes-- == 0)
            return place;
    return std::min(index, countOf(layers) - 1);
}

} // namespace

std::vector<int> selectedLayers(const Document& document) {
    std::vector<int> indices;
    for (int index = 0; index < countOf(document.level().layers); ++index) {
        const Layer& layer = at(document.level().layers, index);
        if (!layer.locked && (document.selection().allLayers ? layer.visible : index == document.layerIndex()))
            indices.push_back(index);
    }
    return indices;
}

QRect selectedBounds(const Document& document) {
    QRect bounds = document.selection().cells.boundingRect();
    for (const Object& object : *document.level().objects)
        if (document.selection().objects.contains(object.id))
            bounds |= QRect(toPoint(cellOf(boundsOf(document, object).center())), QSize(1, 1));
    return bounds;
}

Map copySelection(const Document& document) {
    const QRect bounds = selectedBounds(document);
    const Map& map = document.map();
    Level level{{},
                {std::clamp(bounds.width(), 1, limits::levelSide), std::clamp(bounds.height(), 1, limits::levelSide)}};
    for (const int index : selectedLayers(document)) {
        const Layer& layer = at(document.level().layers, index);
        level.layers.push_back({layer.name, TileGrid(level.size)});
        copyCells(layer.tiles, document.selection().cells, level.layers.back().tiles, toCell(-bounds.topLeft()));
    }
    for (const Object& object : *document.level().objects)
        if (document.selection().objects.contains(object.id))
            level.objects.edit().push_back(moved(map, object, -bounds.topLeft() * unitsPerTile));
    Map clip{{}, map.game, {}, map.dialect, map.tilePixels, {}, {}, map.tilesets, {level}, map.doors};
    if (std::ranges::any_of(*level.objects, [](const Object& object) { return !object.kept.isEmpty(); }))
        clip.kept = {map.kept.format, {}, map.kept.folder};
    for (const Object& model : map.prefabs)
        if (std::ranges::any_of(*level.objects,
                                [&](const Object& object) { return wholeOf(object.prefab) == wholeOf(model.id); }))
            clip.prefabs.push_back(model);
    // Some dialects' doors lead to "the next level", which means nothing in a clip.
    return editingOf(map.game).inPlainValues(clip, document.levelIndex());
}

void eraseSelection(Document& document) {
    const Selection selection = document.selection();
    const std::vector<int> layers = selectedLayers(document);
    document.changeLevel([&](Level& level) {
        for (const int index : layers)
            erase(at(level.layers, index).tiles, selection.cells);
    });
    removeObjects(document, selection.objects);
}

Result<Map> adaptClip(const Map& clip, Map& target, int level) {
    if (clip.game != target.game)
        return failure(phrase("this is a piece of a map for another game"));
    Map adapted{{}, target.game, {}, target.dialect, target.tilePixels, {}, {}, {}, {clip.levels.front()}};
    std::map<TileValue, std::optional<TileValue>> values;
    const auto translate = [&](TileValue value) -> std::optional<TileValue> {
        for (const MapTileset& entry : clip.tilesets)
            if (entry.holds(value & tile::idMask)) {
                const auto firstId = target.adopt(entry.tileset);
                return firstId ? std::optional(value - entry.firstId + *firstId) : std::nullopt;
            }
        return editingOf(target.game).translate(value, clip, target, level);
    };
    bool lossless = true;
    for (Layer& layer : adapted.levels.front().layers) {
        const TileGrid original = layer.tiles;
        original.forEachDifference(TileGrid(original.size()), [&](Cell cell) {
            const auto [entry, isNew] = values.try_emplace(original.at(cell));
            if (isNew)
                entry->second = translate(entry->first);
            lossless = lossless && entry->second.has_value();
            layer.tiles.set(cell, entry->second.value_or(0));
        });
    }
    for (Object& object : adapted.levels.front().objects.edit()) {
        if (object.figure.tile != 0)
            object.figure.tile = translate(object.figure.tile).value_or(0);
        // What is kept names files from its own map's folder.
        if (clip.kept.folder != target.kept.folder)
            object.kept.clear();
    }
    if (!lossless)
        return failure(phrase("it holds a tile that this map has no value for"));
    const double across = static_cast<double>(target.tilePixels.width) / clip.tilePixels.width;
    const double down = static_cast<double>(target.tilePixels.height) / clip.tilePixels.height;
    for (Object& object : adapted.levels.front().objects.edit())
        std::tie(object.x, object.y, object.width, object.height) =
            std::tuple(object.x * across, object.y * down, object.width * across, object.height * down);
    adapted.tilesets = target.tilesets;
    return adapted;
}

Result<> checkFit(const Map& map, const TileGrid& values, int layer) {
    const int fixedLayers = editingOf(map.game).fixedLayers();
    const auto fits = [&](TileValue value) { return (map.tileOf(value).tile == nullptr) == (layer < fixedLayers); };
    if (fixedLayers == 0 || std::ranges::all_of(tilesIn(values), fits))
        return {};
    return failure(layer < fixedLayers ? phrase("scenery cannot go on the layer of the game's cells")
                                       : phrase("the game's cells cannot go on a layer of scenery"));
}

Result<> pasteClip(Document& document, const Map& clip, Cell corner) {
    Map map = document.map();
    const auto adapted = adaptClip(clip, map, document.levelIndex());
    if (!adapted)
        return failure(adapted.error());
    const Level& piece = adapted->levels.front();
    Level& level = at(map.levels, document.levelIndex());
    Selection pasted{{}, {}, piece.layers.size() > 1};
    for (int index = 0; index < countOf(piece.layers); ++index) {
        const TileGrid& tiles = at(piece.layers, index).tiles;
        const int target = targetLayer(document, piece, index);
        Layer& layer = at(level.layers, target);
        if (tiles.storedCells() == 0)
            continue;
        if (layer.locked)
            return failure(phrase("the layer \"%1\" is locked", excerpt(layer.name)));
        if (Result<> fit = checkFit(map, tiles, target); !fit)
            return fit;
        copyCells(tiles, cellsOf(piece.size), layer.tiles, corner);
        pasted.cells = cellsOf(piece.size).translated(toPoint(corner));
    }
    for (const Object& model : clip.prefabs)
        if (std::ranges::count(map.prefabs, model.id, &Object::id) == 0 && countOf(map.prefabs) < limits::ownPrefabs)
            map.prefabs.push_back(model);
    std::vector<Object> objects;
    for (const Object& object : *piece.objects)
        objects.push_back(moved(map, object, toPoint(corner) * unitsPerTile));
    pasted.objects = addLinked(level, objects, [&] { editingOf(map.game).objectPlaced(map, document.levelIndex()); });
    document.change([&](Map& edited) { edited = map; });
    document.select(pasted);
    return {};
}

SelectionMove::SelectionMove(Document& document)
    : m_document(document), m_selection(document.selection()), m_layers(selectedLayers(document)) {}

void SelectionMove::moveBy(QPointF shift) {
    QPoint cells = (shift / unitsPerTile).toPoint();
    if (const QRect bounds = m_selection.cells.boundingRect(); !bounds.isEmpty()) {
        const GridSize size = m_document.level().size;
        cells = {std::clamp(cells.x(), -bounds.left(), size.width - 1 - bounds.right()),
                 std::clamp(cells.y(), -bounds.top(), size.height - 1 - bounds.bottom())};
        shift = cells * unitsPerTile;
    }
    if (std::exchange(m_shift, shift) == shift)
        return;
    m_document.changeAnew([&](Map& map) {
        Level& level = at(map.levels, m_document.levelIndex());
        for (const int index : m_layers) {
            TileGrid& grid = at(level.layers, index).tiles;
            const TileGrid before = grid;
            erase(grid, m_selection.cells);
            copyCells(before, m_selection.cells, grid, toCell(cells));
        }
        const QSet<QString> ids(m_selection.objects.begin(), m_selection.objects.end());
        for (int index = 0; index < countOf(*level.objects); ++index)
            if (const Object& object = at(*level.objects, index); ids.contains(object.id))
                at(level.objects.edit(), index) = moved(map, object, shift);
    });
    m_document.select({m_selection.objects, m_selection.cells.translated(cells), m_selection.allLayers});
}

} // namespace fuseyard
