#include "gamecore/collaboration/shareable.h"

#include "gamecore/autotile/tile_names.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/assets/attachments.h"
#include "gamecore/formats/assets/nearby_files.h"
#include "gamecore/formats/assets/outside_files.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/map/identity.h"
#include "gamecore/patch/patch_bytes.h"

#include <QSet>

#include <bit>

namespace fuseyard::collab {
namespace {

template <typename Visit>
void forEachImageOf(Tileset& tileset, Visit visit) {
    if (tileset.image)
        visit(tileset.image->file);
    for (auto& [number, picture] : tileset.pictures)
        visit(picture.file);
}

template <typename Visit>
void forEachLayerImage(Map& map, Visit visit) {
    for (Level& level : map.levels)
        for (Layer& layer : level.layers)
            if (layer.image)
                visit(layer.image->file);
}

bool hasPath(const Tileset& tileset) {
    const auto isFile = [](const auto& entry) { return !entry.second.file.path.isEmpty(); };
    return !tileset.path.isEmpty() || tileset.fileMissing || (tileset.image && !tileset.image->file.path.isEmpty()) ||
           std::ranges::any_of(tileset.pictures, isFile);
}

bool hasPath(const RuleSet& rules) {
    return !rules.path.isEmpty() || rules.fileMissing || !rules.tilesetFiles.empty();
}

bool namesAFile(const Map& map) {
    const auto leavesFolder = [](const auto& file) { return !isPlainName(file.first) || file.first.contains(u':'); };
    return !map.nearby.empty() || !map.outsideFiles.empty() || !map.roundTrip.folder.isEmpty() ||
           std::ranges::any_of(map.files, leavesFolder) ||
           std::ranges::any_of(map.tilesets, [](const MapTileset& entry) { return hasPath(*entry.tileset); }) ||
           std::ranges::any_of(map.ruleSets, [](const auto& entry) { return hasPath(*entry.second); }) ||
           std::ranges::any_of(map.images(), [](const ImageFile& image) { return !image.path.isEmpty(); });
}

template <typename Item, typename ItemPatch>
QSet<QString> idsChangedBy(const ListPatch<Item, ItemPatch>& patch) {
    QSet<QString> ids;
    for (const ListEntry<Item>& entry : patch.inserted)
        ids.insert(entry.key.id);
    for (const ListEdit<ItemPatch>& edit : patch.edited)
        ids.insert(edit.key.id);
    return ids;
}

/// Leaves out the objects that the patch does not touch. One that has taken another's id keeps that other with it.
void keepChangedObjects(const ListPatch<Object, ObjectPatch>& patch, Level& level) {
    QSet<QString> changed = idsChangedBy(patch);
    for (const ListEdit<ObjectPatch>& edit : patch.edited)
        if (edit.patch.id)
            changed.insert(edit.patch.id->after);
    Shared<std::vector<Object>> kept;
    if (!changed.isEmpty())
        std::ranges::copy_if(*level.objects, std::back_inserter(kept.edit()),
                             [&](const Object& object) { return object.id.isEmpty() || changed.contains(object.id); });
    level.objects = kept;
}

/// Returns a small map that can be saved and read exactly if `map` can, given that it could before the patch. Any cell
/// and any picture can be saved, so it has none.
Map skeletonOf(const MapPatch& patch, Map map) {
    // A patch that adds a level or changes an id may make any key mean another level, so then all of them are kept
    // whole.
    const QStringList ids = idsOf(map.levels);
    const auto mayChangeId = [](const ListEdit<LevelPatch>& edit) { return edit.patch.id || edit.patch.name; };
    const bool keysHold = patch.levels.inserted.empty() && patch.levels.removed.empty() &&
                          std::ranges::none_of(patch.levels.edited, mayChangeId);
    for (int index = 0; index < countOf(map.levels); ++index) {
        Level& level = at(map.levels, index);
        const auto edit = std::ranges::find(patch.levels.edited, ItemKey{ids[index]}, &ListEdit<LevelPatch>::key);
        if (keysHold && edit != patch.levels.edited.end())
            keepChangedObjects(edit->patch.objects, level);
        else if (keysHold)
            level = {.name = level.name, .size = {}, .id = level.id};
        level.size = {1, 1};
        for (Layer& layer : level.layers)
            layer.tiles = TileGrid(level.size);
    }
    const auto dropBytes = [](ImageFile& image) { image.bytes.clear(); };
    forEachLayerImage(map, dropBytes);
    if (idsChangedBy(patch.tilesets).isEmpty())
        map.tilesets.clear();
    for (MapTileset& entry : map.tilesets)
        forEachImageOf(entry.tileset.edit(), dropBytes);
    for (auto& [name, bytes] : map.files)
        bytes.clear();
    if (!patch.roundTrip)
        map.roundTrip = {};
    return map;
}

template <typename Item, typename ItemPatch>
int countChanged(const ListPatch<Item, ItemPatch>& patch) {
    QSet<QString> ids = idsChangedBy(patch);
    for (const ListEntry<Item>& entry : patch.removed)
        ids.insert(entry.key.id);
    return countOf(ids);
}

/// Names the first change to the layers that is not painting.
QString summaryOfLayers(const ListPatch<Layer, LayerPatch>& patch) {
    for (const ListEntry<Layer>& entry : patch.inserted)
        if (entry.item)
            return phrase("the new layer \"%1\"", excerpt(entry.item->name));
    for (const ListEntry<Layer>& entry : patch.removed)
        if (entry.item)
            return phrase("the removed layer \"%1\"", excerpt(entry.item->name));
    if (!patch.inserted.empty())
        return phrase("the order of the layers");
    for (ListEdit<LayerPatch> edit : patch.edited) {
        edit.patch.tiles = {};
        if (edit.patch.name)
            return phrase("the name of the layer \"%1\"", excerpt(edit.patch.name->after));
        if (edit.patch != LayerPatch())
            return phrase("a layer's properties");
    }
    return {};
}

QString summaryOfLevel(const LevelPatch& patch) {
    if (patch.size || patch.origin)
        return phrase("size");
    int cells = 0;
    for (const ListEdit<LayerPatch>& layer : patch.layers.edited)
        for (const CellBlock& block : layer.patch.tiles.blocks)
            cells += std::popcount(block.columns) * block.height;
    QStringList parts;
    if (cells > 0)
        parts << (cells == 1 ? phrase("1 cell") : phrase("%1 cells", cells));
    if (patch.name)
        parts << phrase("its name");
    if (const QString layers = summaryOfLayers(patch.layers); !layers.isEmpty())
        parts << layers;
    if (const int objects = countChanged(patch.objects); objects > 0)
        parts << (objects == 1 ? phrase("1 object") : phrase("%1 objects", objects));
    return parts.isEmpty() ? phrase("properties") : parts.join(", ");
}

} // namespace

Result<Map> packForSharing(const Map& map) {
    if (const Result<> packable = checkPackable(map, allowFolderAdvice()); !packable)
        return failure(packable.error());
    QStringList missing;
    for (const MapTileset& entry : map.tilesets)
        if (entry.tileset->fileMissing)
            missing << entry.tileset->path;
    for (const auto& [id, rules] : map.ruleSets)
        if (rules->fileMissing)
            missing << rules->path;
    for (const ImageFile& image : map.images())
        if (image.bytes.isEmpty() && !image.path.isEmpty())
            missing << image.path;
    if (!missing.isEmpty())
        return failure(phrase("the map needs %1, which is missing or unreadable", missing.front()),
                       phrase("Put it back, or remove it from the map"));
    Warnings ignored;
    return parseNative(writeNative(map), ignored);
}

Map withoutPaths(Map map) {
    const auto dropPath = [](ImageFile& image) { image.path.clear(); };
    for (auto& [id, rules] : map.ruleSets) {
        if (!hasPath(*rules))
            continue;
        RuleSet packed = withoutTilesetFiles(map, *rules);
        packed.path.clear();
        packed.fileMissing = false;
        rules.edit() = std::move(packed);
    }
    for (MapTileset& entry : map.tilesets) {
        if (!hasPath(*entry.tileset))
            continue;
        Tileset& tileset = entry.tileset.edit();
        tileset.path.clear();
        tileset.fileMissing = false;
        forEachImageOf(tileset, dropPath);
    }
    forEachLayerImage(map, dropPath);
    map.files.merge(map.nearby);
    map.nearby.clear();
    map.outsideFiles.clear();
    map.roundTrip.folder.clear();
    return map;
}

Map withPathsOf(const Map& original, Map shared) {
    const Map packed = withoutPaths(original);
    const std::vector<ImageFile> images = original.images();
    const auto findPath = [&](ImageFile& image) {
        const auto same = std::ranges::find(images, image.bytes, &ImageFile::bytes);
        if (same != images.end() && !image.bytes.isEmpty())
            image.path = same->path;
    };
    for (MapTileset& entry : shared.tilesets) {
        const auto same = std::ranges::find(packed.tilesets, entry.tileset, &MapTileset::tileset);
        if (same != packed.tilesets.end())
            entry.tileset = at(original.tilesets, static_cast<int>(same - packed.tilesets.begin())).tileset;
        else if (entry.tileset->image)
            forEachImageOf(entry.tileset.edit(), findPath);
    }
    for (auto& [id, rules] : shared.ruleSets)
        if (const auto same = packed.ruleSets.find(id); same != packed.ruleSets.end() && same->second == rules)
            rules = original.ruleSets.at(id);
    forEachLayerImage(shared, findPath);
    for (const auto& [name, bytes] : original.nearby)
        if (const auto same = shared.files.find(name); same != shared.files.end() && same->second == bytes)
            shared.nearby.insert(shared.files.extract(same));
    if (shared.roundTrip == packed.roundTrip)
        shared.roundTrip = original.roundTrip;
    return shared;
}

bool changesOnlyCells(MapPatch patch) {
    for (ListEdit<LevelPatch>& level : std::exchange(patch.levels.edited, {})) {
        for (ListEdit<LayerPatch>& layer : std::exchange(level.patch.layers.edited, {})) {
            layer.patch.tiles = {};
            if (layer.patch != LayerPatch())
                return false;
        }
        if (level.patch != LevelPatch())
            return false;
    }
    return patch.isEmpty();
}

Result<> checkShareable(const Map& before, const Map& result) {
    if (namesAFile(result))
        return failure(phrase("a shared map cannot name a file on a disk"));
    if (attachedBytesOf(result) > limits::attachedBytes)
        return failure(tooManyAttachedBytes());
    Warnings ignored;
    if (const Result<Map> read = parseNative(writeNative(skeletonOf(diff(before, result), result)), ignored); !read)
        return failure(phrase("the map could not be saved with this change: %1", read.error().cause));
    return {};
}

QByteArray writeSnapshot(const Map& map) {
    return writePatch(diff(Map(), map));
}

Result<Map> readSnapshot(QByteArrayView bytes) {
    return withPatch(Map(), bytes);
}

Result<Map> withPatch(const Map& before, QByteArrayView patch) {
    Map map = before;
    const auto applyAndCheck = [&](const MapPatch& read) {
        // The check finds the changes by itself, because a stranger's patch may name an item by another's key.
        return apply(read, map).and_then(
            [&] { return changesOnlyCells(read) ? Result<>() : checkShareable(before, map); });
    };
    return readPatch(patch).and_then(applyAndCheck).map([&] { return std::move(map); });
}

QStringList namesOfRemovedLevels(const MapPatch& patch) {
    QStringList names;
    for (const ListEntry<Level>& entry : patch.levels.removed)
        if (entry.item)
            names << excerpt(entry.item->name);
    return names;
}

QString summaryOf(const MapPatch& patch, const Map& result) {
    constexpr qsizetype mostLevelsNamed = 3;
    QStringList parts;
    for (const ListEdit<LevelPatch>& edit : patch.levels.edited) {
        const std::optional<int> level = result.findLevel(edit.key.id);
        const QString name = excerpt(level ? at(result.levels, *level).name : edit.key.id);
        if (parts.size() < mostLevelsNamed)
            parts << phrase("%1: %2", name, summaryOfLevel(edit.patch));
    }
    if (patch.name)
        parts << phrase("the map's title");
    for (const QString& name : namesOfRemovedLevels(patch).mid(0, mostLevelsNamed))
        parts << phrase("the removal of \"%1\"", name);
    if (!patch.levels.inserted.empty() || countOf(patch.levels.edited) > mostLevelsNamed)
        parts << phrase("levels");
    if (countChanged(patch.tilesets) > 0)
        parts << phrase("tilesets");
    if (!patch.ruleSets.empty())
        parts << phrase("rules");
    if (!patch.files.empty())
        parts << excerpt(patch.files.begin()->first);
    return parts.isEmpty() ? phrase("the map's properties") : parts.join("; ");
}

} // namespace fuseyard::collab
