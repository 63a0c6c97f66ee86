#include "editor/document/clips.h"

#include "editor/document/clip_files.h"
#include "editor/document/objects.h"
#include "editor/document/painting.h"
#include "editor/document/prefabs.h"
#include "editor/document/structure.h"
#include "editor/games/game_editing.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/map/identity.h"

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

/// Whether tiles do the same on both: collide or not, show to players or not, and scroll alike.
bool haveOneRole(const Layer& first, const Layer& second) {
    return first.solid == second.solid && first.designerOnly == second.designerOnly &&
           (first.solid || first.parallax == second.parallax);
}

/// The place in `level` for each layer of a clip, to which layers are added where it has none of the right kind.
/// A layer goes onto one with its role: of the same name, else the present one, else any. But several layers of scenery
/// go only where they keep their order, so one with no namesake is added.
std::vector<int> targetLayers(const Level& clip, Level& level, int present, int fixedLayers) {
    std::vector<int> targets;
    for (const Layer& layer : clip.layers) {
        const auto fits = [&](int place) {
            return haveOneRole(layer, at(level.layers, place)) && std::ranges::count(targets, place) == 0;
        };
        int target = clip.layers.size() == 1 && fits(present) ? present : -1;
        for (int place = 0; target < 0 && place < countOf(level.layers); ++place)
            if (fits(place) && at(level.layers, place).name == layer.name)
                target = place;
        if (target < 0 && layer.solid && fits(present))
            target = present;
        for (int place = 0; target < 0 && layer.solid && place < countOf(level.layers); ++place)
            if (fits(place))
                target = place;
        targets.push_back(target);
    }
    int next = fixedLayers;
    for (int index = 0; index < countOf(targets); ++index) {
        if (at(targets, index) < 0 && at(clip.layers, index).tiles.storedCells() > 0) {
            Layer added = at(clip.layers, index);
            added.tiles = TileGrid(level.size);
            const int place = clip.layers.size() == 1 ? present + 1 : next;
            insertLayer(level, place, added);
            for (int& other : targets)
                if (other >= place)
                    ++other;
            at(targets, index) = place;
        }
        next = std::max(next, at(targets, index) + 1);
    }
    return targets;
}

/// Within one map, a designer moves tiles to another layer by copying them from one layer alone.
bool goesOntoPresentLayer(const Document& document, const Map& clip) {
    return clip.name == document.identity().toString() && clip.levels.front().layers.size() == 1;
}

/// Those of which a map has only one, such as a campaign's start, are left out while it has that.
std::vector<Object> objectsToPaste(const Map& map, const Level& piece, Cell corner) {
    std::vector<Object> objects;
    for (const Object& object : *piece.objects) {
        const auto hasOne = [&](const Level& level) {
            return std::ranges::count(*level.objects, object.prefab, &Object::prefab) > 0;
        };
        if (!editingOf(map.game).isUnique(object.prefab) || std::ranges::none_of(map.levels, hasOne))
            objects.push_back(moved(map, object, toPoint(corner) * unitsPerTile));
    }
    return objects;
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
        Layer copy{.name = layer.name,
                   .tiles = TileGrid(level.size),
                   .solid = layer.solid,
                   .opacity = layer.opacity,
                   .parallax = layer.parallax,
                   .designerOnly = layer.designerOnly};
        copyCells(layer.tiles, document.selection().cells, copy.tiles, toCell(-bounds.topLeft()));
        level.layers.push_back(std::move(copy));
    }
    for (const Object& object : *document.level().objects)
        if (document.selection().objects.contains(object.id))
            level.objects.edit().push_back(moved(map, object, -bounds.topLeft() * unitsPerTile));
    Map clip{{}, map.game, {}, map.gameOptions, map.tilePixels, {}, {}, map.tilesets, {level}};
    if (std::ranges::any_of(*level.objects, [](const Object& object) { return !object.roundTrip.isEmpty(); }))
        clip.roundTrip = {map.roundTrip.format, {}, map.roundTrip.folder};
    for (const Object& model : map.prefabs)
        if (std::ranges::any_of(*level.objects,
                                [&](const Object& object) { return wholeOf(object.prefab) == wholeOf(model.id); }))
            clip.prefabs.push_back(model);
    if (!document.selection().allLayers)
        clip.name = document.identity().toString();
    attachFiles(document, clip);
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
    Map adapted{{}, target.game, {}, target.gameOptions, target.tilePixels, {}, {}, {}, {clip.levels.front()}};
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
        if (clip.roundTrip.folder != target.roundTrip.folder)
            object.roundTrip.clear();
    }
    if (!lossless)
        return failure(phrase("it holds a tile that this map has no value for"));
    const double across = static_cast<double>(target.tilePixels.width) / clip.tilePixels.width;
    const double down = static_cast<double>(target.tilePixels.height) / clip.tilePixels.height;
    for (Object& object : adapted.levels.front().objects.edit())
        std::tie(object.x, object.y, object.width, object.height) =
            std::tuple(object.x * across, object.y * down, object.width * across, object.height * down);
    adapted.tilesets = target.tilesets;
    adapted.prefabs = clip.prefabs;
    adapted.files = clip.files;
    adapted.properties = clip.properties;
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
    auto adapted = adaptClip(clip, map, document.levelIndex());
    if (!adapted)
        return failure(adapted.error());
    const Level& piece = adapted->levels.front();
    Level& level = at(map.levels, document.levelIndex());
    const QString presentId = idsOf(level.layers)[document.layerIndex()];
    const std::vector<int> targets =
        goesOntoPresentLayer(document, clip)
            ? std::vector{document.layerIndex()}
            : targetLayers(piece, level, document.layerIndex(), editingOf(map.game).fixedLayers());
    Selection pasted{{}, {}, piece.layers.size() > 1};
    int present = static_cast<int>(idsOf(level.layers).indexOf(presentId));
    for (int index = 0; index < countOf(piece.layers); ++index) {
        const TileGrid& tiles = at(piece.layers, index).tiles;
        if (tiles.storedCells() == 0)
            continue;
        const int target = at(targets, index);
        Layer& layer = at(level.layers, target);
        if (layer.locked)
            return failure(phrase("the layer \"%1\" is locked", excerpt(layer.name)));
        if (Result<> fit = checkFit(map, tiles, target); !fit)
            return fit;
        copyCells(tiles, cellsOf(piece.size), layer.tiles, corner);
        pasted.cells = cellsOf(piece.size).translated(toPoint(corner));
        // The selection must be on the layer that it was pasted onto.
        if (!pasted.allLayers)
            present = target;
    }
    if (Result<> brought = bringFiles(document, *adapted, map); !brought)
        return brought;
    for (const Object& model : adapted->prefabs)
        if (std::ranges::count(map.prefabs, model.id, &Object::id) == 0 && countOf(map.prefabs) < limits::ownPrefabs)
            map.prefabs.push_back(model);
    pasted.objects = addLinked(level, objectsToPaste(map, piece, corner),
                               [&] { editingOf(map.game).objectPlaced(map, document.levelIndex()); });
    if (const int added = countOf(level.layers) - countOf(document.level().layers); added > 0)
        emit document.noticed({phrase("Layers that were added for what you pasted: %1.", added)});
    document.change([&](Map& edited) { edited = map; });
    document.setLayerIndex(present);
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
