#include "gamecore/analysis/resource_checks.h"

#include "gamecore/analysis/problem_fixes.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/assets/attachments.h"
#include "gamecore/formats/assets/images.h"
#include "gamecore/formats/assets/sounds.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/map/assets.h"
#include "gamecore/map/implied.h"
#include "gamecore/map/own_art.h"

#include <QFileInfo>

namespace fuseyard {
namespace {

void checkImage(Validator& validator, const ImageFile& file, int level) {
    if (!file.bytes.isEmpty())
        return;
    const QString name = QFileInfo(file.path).fileName();
    validator.add({.severity = Problem::Error,
                   .code = "missing-image",
                   .message = phrase("The image %1 is missing, or cannot be read as an image.", name),
                   .level = level});
}

bool usesTileset(const Map& map, const MapTileset& entry) {
    bool isUsed = false;
    for (const Level& level : map.levels) {
        for (const Layer& layer : level.layers)
            layer.tiles.forEachChangedRun(TileGrid(level.size), [&](Cell, int, TileValue value) {
                isUsed = isUsed || entry.holds(value & tile::idMask);
            });
        for (const Object& object : *level.objects)
            isUsed = isUsed || entry.holds(object.figure.tile & tile::idMask);
    }
    return isUsed;
}

/// A tile that was deleted from a collection of images leaves a gap among its numbers.
bool isMissingTile(const Map& map, TileValue value) {
    const TileRef found = map.tileOf(value);
    if (!found.tile)
        return true;
    const Tileset& tileset = *found.tileset;
    const bool hasSheet = tileset.image && tileset.image->file != ImageFile();
    return !hasSheet && !tileset.pictures.empty() && !tileset.pictures.contains(found.number);
}

void checkTileset(Validator& validator, const MapTileset& entry) {
    const Tileset& tileset = *entry.tileset;
    const bool namesNoImage = tileset.image && tileset.image->file == ImageFile() && tileset.pictures.empty();
    if (tileset.fileMissing)
        validator.add({.severity = Problem::Error,
                       .code = "missing-tileset",
                       .message = phrase("The tileset %1 is missing.", QFileInfo(tileset.path).fileName())});
    else if (namesNoImage && usesTileset(validator.map(), entry))
        validator.add({.severity = Problem::Error,
                       .code = "missing-image",
                       .message = phrase("The tileset \"%1\" is used, but has no image.", excerpt(tileset.label))});
    else if (!namesNoImage && tileset.image && tileset.pictures.empty())
        checkImage(validator, tileset.image->file, 0);
    for (const auto& [number, picture] : tileset.pictures)
        checkImage(validator, picture.file, 0);
}

/// A file past the limit is not read, so from here it looks the same as one that does not exist.
QString whyFileIsAbsent(const QString& name) {
    return phrase("\"%1\" is not in the map's folder, or does not fit into the %2 MiB that a map's files may have.",
                  excerpt(name), limits::attachedBytes >> 20);
}

QString whyPictureIsUnusable(const QString& name, const QByteArray& file) {
    if (file.isEmpty())
        return whyFileIsAbsent(name);
    return phrase("\"%1\" is not a PNG, JPEG, GIF, BMP or WebP image of at most 4096 pixels a side.", excerpt(name));
}

void checkBackdrop(Validator& validator, int level) {
    const Level& checked = at(validator.map().levels, level);
    const QString& backdrop = checked.backdrop;
    const QByteArray file = backdropFileOf(validator.map(), checked);
    const bool isColour = backdrop.startsWith(u'#');
    if (backdrop.isEmpty() || isColour || isUsablePicture(file) || builtin::backdropNames().contains(backdrop) ||
        builtin::floorNames().contains(backdrop))
        return;
    const auto removeBackdrop = [level](Map& map) { at(map.levels, level).backdrop.clear(); };
    Problem problem{.severity = Problem::Warning,
                    .code = "unknown-backdrop",
                    .message = phrase("There is no backdrop \"%1\".", excerpt(backdrop)),
                    .level = level,
                    .fix = {phrase("Remove the backdrop"), removeBackdrop}};
    if (hasAnyEnding(backdrop, pictureEndings)) {
        problem.severity = Problem::Error;
        problem.code = "missing-image";
        problem.message = phrase("The backdrop %1", whyPictureIsUnusable(backdrop, file));
    }
    validator.add(problem);
}

void checkMusic(Validator& validator, int level) {
    const Level& checked = at(validator.map().levels, level);
    const QString& music = checked.music;
    const QByteArray file = musicFileOf(validator.map(), checked);
    if (music.isEmpty() || isSoundFile(file) || builtin::musicNames().contains(music))
        return;
    const auto removeMusic = [level](Map& map) { at(map.levels, level).music.clear(); };
    Problem problem{
        .severity = Problem::Warning,
        .code = "unknown-music",
        .message =
            phrase("There is no built-in music \"%1\", and a file's name ends in .wav, .ogg or .flac.", excerpt(music)),
        .level = level,
        .fix = {phrase("Use the automatic music"), removeMusic}};
    if (hasAnyEnding(music, soundEndings)) {
        problem.severity = Problem::Error;
        problem.code = "missing-sound";
        problem.message = file.isEmpty() ? phrase("The music %1", whyFileIsAbsent(music))
                                         : phrase("The music \"%1\" is not a WAV, Ogg or FLAC file.", excerpt(music));
    }
    validator.add(problem);
}

/// Checks the art that the map gives to whole prefabs, and to single animations.
void checkSpriteArt(Validator& validator) {
    for (const auto& [key, art] : validator.map().properties) {
        if (!namesArt(key) || art.isEmpty())
            continue;
        const QByteArray file = findAsset(validator.map(), art, pictureEndings);
        if (isUsablePicture(file) || (file.isEmpty() && builtin::hasArt(art)))
            continue;
        const auto removeArt = [name = key](Map& map) { map.properties.erase(name); };
        validator.add({.severity = Problem::Error,
                       .code = "missing-image",
                       .message = phrase("The sprite %1", whyPictureIsUnusable(art, file)),
                       .fix = {phrase("Remove it"), removeArt}});
    }
}

void checkTotalSize(Validator& validator) {
    if (attachedBytesOf(validator.map()) > limits::attachedBytes)
        validator.add({.severity = Problem::Warning,
                       .code = "files-too-large",
                       .message = phrase("The map's files are together larger than the limit of %1 MiB, so it cannot "
                                         "be hosted or packed.",
                                         limits::attachedBytes >> 20)});
}

void checkPropertyValues(Validator& validator, int level, const Object& object, const Prefab& prefab) {
    Entity entity = findNamed(*validator.content().catalogue, object.prefab)->entity;
    applyScriptComponents(entity, validator.map(), object, prefab);
    for (const auto& [name, text] : effectivePropertiesOf(object)) {
        const Result<bool> result = entity.set(name, text);
        if (result)
            continue;
        const auto removeProperty = [key = name](Object& edited) { edited.properties.erase(key); };
        validator.add({.severity = Problem::Warning,
                       .code = "bad-property",
                       .message = phrase("%1: %2.", prefab.label, result.error().cause),
                       .level = level,
                       .place = validator.map().boxOf(object, &prefab),
                       .fix = changeObjectFix(phrase("Use the default value"), level, object, removeProperty)});
    }
}

} // namespace

void checkArtAndMusic(Validator& validator) {
    const Map& map = validator.map();
    for (const MapTileset& entry : map.tilesets)
        checkTileset(validator, entry);
    for (int level = 0; level < countOf(map.levels); ++level) {
        for (const Layer& layer : at(map.levels, level).layers)
            if (layer.image && !layer.image->file.path.isEmpty())
                checkImage(validator, layer.image->file, level);
        checkBackdrop(validator, level);
        checkMusic(validator, level);
    }
    checkSpriteArt(validator);
    checkTotalSize(validator);
}

void checkSettings(Validator& validator) {
    // A wrong value would have made the map unplayable, so a setting can fail here only by its name.
    for (const auto& [key, value] : validator.map().settings) {
        Settings settings;
        Catalogue catalogue = *validator.content().catalogue;
        if (applySettings({{key, value}}, settings, catalogue))
            continue;
        const auto removeSetting = [name = key](Map& map) { map.settings.erase(name); };
        validator.add({.severity = Problem::Warning,
                       .code = "unknown-setting",
                       .message = phrase("There is no setting \"%1\", so it has no effect.", excerpt(key)),
                       .fix = {phrase("Remove it"), removeSetting}});
    }
}

void checkTiles(Validator& validator, int level, int layer) {
    /// Where one unknown tile is used.
    struct Use {
        Cell firstCell;
        int cells = 0;
    };
    const Map& map = validator.map();
    const TileGrid& grid = at(at(map.levels, level).layers, layer).tiles;
    std::map<TileValue, Use> unknownTiles;
    grid.forEachChangedRun(TileGrid(grid.size()), [&](Cell first, int length, TileValue value) {
        if (value == 0 || !isMissingTile(map, value))
            return;
        Use& use = unknownTiles.try_emplace(value, Use{first}).first->second;
        use.cells += length;
    });
    for (const auto& [value, use] : unknownTiles)
        validator.add({.severity = Problem::Error,
                       .code = "missing-tile",
                       .message = phrase("No tileset has a tile %1. Number of cells that use it: %2.",
                                         value & tile::idMask, use.cells),
                       .level = level,
                       .place = boxOf(use.firstCell),
                       .fix = clearTilesFix(level, layer, value)});
}

void checkObjects(Validator& validator, int level) {
    for (const Object& object : *at(validator.map().levels, level).objects) {
        if (const TileValue value = object.figure.tile; value != 0 && isMissingTile(validator.map(), value))
            validator.add(
                {.severity = Problem::Warning,
                 .code = "missing-tile",
                 .message = phrase("No tileset has the tile %1, which this object shows.", value & tile::idMask),
                 .level = level,
                 .place = validator.map().boxOf(object, nullptr),
                 .fix = removeObjectFix(level, object)});
        const bool isOnlyAShape = object.prefab.isEmpty() && !object.figure.shape.isEmpty();
        if (isOnlyAShape)
            continue;
        const Prefab* prefab = findNamed(validator.content().prefabs, object.prefab);
        if (prefab && !prefab->group.isEmpty()) {
            checkPropertyValues(validator, level, object, *prefab);
            continue;
        }
        validator.add(
            {.severity = Problem::Error,
             .code = "missing-prefab",
             .message = phrase("There is no prefab \"%1\", so this object is left out.", excerpt(object.prefab)),
             .level = level,
             .place = validator.map().boxOf(object, prefab),
             .fix = removeObjectFix(level, object)});
    }
}

} // namespace fuseyard
