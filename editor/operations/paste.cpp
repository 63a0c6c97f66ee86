#include "editor/operations/paste.h"

#include "editor/document/medium_layers.h"
#include "editor/document/objects.h"
#include "editor/document/prefabs.h"
#include "editor/games/game_editing.h"
#include "editor/operations/clip_files.h"
#include "editor/operations/clips.h"
#include "editor/operations/linking.h"
#include "editor/operations/painting.h"
#include "editor/operations/structure.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/map/identity.h"

namespace fuseyard {
namespace {

/// Whether tiles behave alike on both layers: they collide alike, show to players alike, and scroll alike.
bool haveSameRole(const Layer& first, const Layer& second) {
    return first.solid == second.solid && first.designerOnly == second.designerOnly && first.front == second.front &&
           first.fades == second.fades && (first.solid || first.parallax == second.parallax);
}

/// Returns the layer of `level` that a layer of a clip goes onto, or -1 if there is none. It must have the same role
/// and must not be `taken`. A clip of one layer prefers the current layer. Otherwise a layer of the same name comes
/// first. After that, solid tiles take the current layer or any other. Scenery does not, because it would lose its
/// order.
int findTargetLayer(const Layer& layer, bool isOnlyLayer, const Level& level, int current,
                    const std::vector<int>& taken) {
    const auto fits = [&](int index) {
        const Layer& other = at(level.layers, index);
        return haveSameRole(layer, other) && mediumOf(layer) == mediumOf(other) &&
               std::ranges::count(taken, index) == 0;
    };
    if (isOnlyLayer && fits(current))
        return current;
    for (int index = 0; index < countOf(level.layers); ++index)
        if (fits(index) && at(level.layers, index).name == layer.name)
            return index;
    if (!layer.solid)
        return -1;
    if (fits(current))
        return current;
    for (int index = 0; index < countOf(level.layers); ++index)
        if (fits(index))
            return index;
    return -1;
}

/// Returns the index in `level` for each layer of a clip, and adds the layers that `level` lacks. An empty layer of the
/// clip may get -1.
std::vector<int> targetLayers(const Level& clip, Level& level, int current, int gameLayerCount) {
    std::vector<int> targets;
    targets.reserve(clip.layers.size());
    for (const Layer& layer : clip.layers)
        targets.push_back(findTargetLayer(layer, clip.layers.size() == 1, level, current, targets));
    int next = gameLayerCount;
    for (int index = 0; index < countOf(targets); ++index) {
        if (at(targets, index) < 0 && at(clip.layers, index).tiles.storedCells() > 0) {
            Layer added = at(clip.layers, index);
            added.tiles = TileGrid(level.size);
            const int position = clip.layers.size() == 1 ? current + 1 : next;
            insertLayer(level, position, added);
            for (int& other : targets)
                if (other >= position)
                    ++other;
            at(targets, index) = position;
        }
        next = std::max(next, at(targets, index) + 1);
    }
    return targets;
}

/// Within one map, a designer moves tiles to another layer by copying them from one layer alone.
bool goesOntoCurrentLayer(const Document& document, const Map& clip) {
    const std::vector<Layer>& layers = clip.levels.front().layers;
    return clip.name == document.identity().toString() && layers.size() == 1 &&
           mediumOf(layers.front()) == mediumOf(document.layer());
}

/// Leaves out an object of which a map may have only one, such as a campaign's start, if the map has it already.
std::vector<Object> objectsToPaste(const Map& map, const Level& piece, Cell corner) {
    std::vector<Object> objects;
    for (const Object& object : *piece.objects) {
        const auto hasOne = [&](const Level& level) {
            return std::ranges::count(*level.objects, object.prefab, &Object::prefab) > 0;
        };
        if (!gameEditingFor(map.game).isUnique(object.prefab) || std::ranges::none_of(map.levels, hasOne))
            objects.push_back(movedObject(map, object, toPoint(corner) * unitsPerTile));
    }
    return objects;
}

} // namespace

Result<Map> adaptClip(const Map& clip, Map& target, int level) {
    if (clip.game != target.game)
        return failure(phrase("this is a piece of a map for another game"));
    Map adapted = makeClip(target, clip.levels.front());
    std::map<TileValue, std::optional<TileValue>> values;
    const auto translate = [&](TileValue value) -> std::optional<TileValue> {
        for (const MapTileset& entry : clip.tilesets)
            if (entry.holds(value & tile::idMask)) {
                const auto firstId = target.addTileset(entry.tileset);
                return firstId ? std::optional(value - entry.firstId + *firstId) : std::nullopt;
            }
        return gameEditingFor(target.game).translateCellValue(value, clip, target, level);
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
        // Round-trip data names files relative to the folder of the map that it came from.
        if (clip.roundTrip.folder != target.roundTrip.folder)
            object.roundTrip.clear();
    }
    if (!lossless)
        return failure(phrase("it holds a tile that this map has no value for"));
    const double scaleX = static_cast<double>(target.tilePixels.width) / clip.tilePixels.width;
    const double scaleY = static_cast<double>(target.tilePixels.height) / clip.tilePixels.height;
    for (Object& object : adapted.levels.front().objects.edit()) {
        object.x *= scaleX;
        object.y *= scaleY;
        object.width *= scaleX;
        object.height *= scaleY;
    }
    adapted.tilesets = target.tilesets;
    adapted.prefabs = clip.prefabs;
    adapted.files = clip.files;
    adapted.properties = clip.properties;
    return adapted;
}

Result<> checkValuesSuitLayer(const Map& map, const TileGrid& values, int layer) {
    const int gameLayerCount = gameEditingFor(map.game).gameLayerCount();
    const auto fits = [&](TileValue value) { return (map.tileOf(value).tile == nullptr) == (layer < gameLayerCount); };
    if (gameLayerCount == 0 || std::ranges::all_of(tilesIn(values), fits))
        return {};
    return failure(layer < gameLayerCount ? phrase("scenery cannot go on the layer of the game's cells")
                                          : phrase("the game's cells cannot go on a layer of scenery"));
}

Result<> pasteClip(Document& document, const Map& clip, Cell corner, PastedObjects placing) {
    Map map = document.map();
    auto adapted = adaptClip(clip, map, document.levelIndex());
    if (!adapted)
        return failure(adapted.error());
    if (placing == PastedObjects::OntoCurrentLayer && !adapted->levels.front().objects->empty()) {
        const Result<QString> objectLayer = layerForNewObjects(document);
        if (!objectLayer)
            return failure(objectLayer.error());
        for (Object& object : adapted->levels.front().objects.edit())
            object.layer = *objectLayer;
    }
    const Level& piece = adapted->levels.front();
    Level& level = at(map.levels, document.levelIndex());
    const QString currentId = idsOf(level.layers)[document.layerIndex()];
    const std::vector<int> targets =
        goesOntoCurrentLayer(document, clip)
            ? std::vector{document.layerIndex()}
            : targetLayers(piece, level, document.layerIndex(), gameEditingFor(map.game).gameLayerCount());
    Selection pasted{.allLayers = piece.layers.size() > 1};
    int current = static_cast<int>(idsOf(level.layers).indexOf(currentId));
    for (int index = 0; index < countOf(piece.layers); ++index) {
        const TileGrid& tiles = at(piece.layers, index).tiles;
        if (tiles.storedCells() == 0)
            continue;
        const int target = at(targets, index);
        const Layer& layer = at(level.layers, target);
        if (stateOf(level, layer).locked)
            return failure(phrase("the layer \"%1\" is locked", excerpt(layer.name)));
        if (Result<> fit = checkValuesSuitLayer(map, tiles, target); !fit)
            return fit;
        pasted.floating.push_back(putDown(tiles, level, target, corner));
        pasted.cells = cellsOf(piece.size).translated(toPoint(corner));
        // The selection must be on the layer that it was pasted onto.
        if (!pasted.allLayers)
            current = target;
    }
    if (Result<> copied = importClipFiles(document, *adapted, map); !copied)
        return copied;
    for (const Object& model : adapted->prefabs)
        if (std::ranges::count(map.prefabs, model.id, &Object::id) == 0 && countOf(map.prefabs) < limits::ownPrefabs)
            map.prefabs.push_back(model);
    // An object that was cut gets its id back, so that the links to it work again.
    const auto onAdded = [&] { gameEditingFor(map.game).objectPlaced(map, document.levelIndex()); };
    pasted.objects =
        addObjectsKeepingLinks(level, objectsToPaste(map, piece, corner), onAdded, missingLinkTargets(map));
    if (const int added = countOf(level.layers) - countOf(document.level().layers); added > 0)
        emit document.noticeRequested({phrase("New layers were added for the pasted tiles: %1.", added)});
    document.change([&](Map& edited) { edited = map; });
    if (!pasted.objects.isEmpty())
        clearBrokenReferences(document, pasted.objects);
    document.setLayerIndex(current);
    document.select(pasted);
    return {};
}

} // namespace fuseyard
