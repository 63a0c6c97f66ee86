#include "gamecore/formats/native/map_tilesets.h"

#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/first_release.h"
#include "gamecore/formats/native/tileset_file.h"

#include <QFileInfo>

namespace fuseyard {

namespace {

/// Returns the lowest first id that the next tileset may have. A missing file counts as one tile.
TileValue leastIdAfter(const MapTileset& entry) {
    return entry.firstId + (entry.tileset->fileMissing ? 1 : entry.tileset->idCount());
}

/// Returns a stand-in for a file that was not read, so that the map keeps the file's name and its tiles.
Tileset missingTileset(const QString& path) {
    return {.name = {},
            .label = QFileInfo(path).fileName(),
            .art = {},
            .tiles = {},
            .path = path,
            .image = TileImage(),
            .fileMissing = true};
}

Tileset openNamedTileset(const QString& path, Attachments& attachments, Warnings& warnings) {
    if (attachments.isVerbatim())
        return missingTileset(path);
    Result<Tileset> opened = openTileset(path);
    if (!opened) {
        warnings.push_back(opened.error());
        return missingTileset(path);
    }
    const ImageFile image = opened->image.value_or(TileImage()).file;
    if (image.bytes.isEmpty() && !image.path.isEmpty())
        warnings.push_back({.cause = phrase("the tileset's image is missing or unreadable"), .file = image.path});
    attachments.count(image);
    for (const auto& [number, picture] : opened->pictures)
        attachments.count(picture.file);
    return *std::move(opened);
}

Tileset readTilesetItem(const YamlNode& node, Attachments& attachments, Warnings& warnings) {
    const YamlNode* source = node.find("source");
    if (!source)
        return readTileset(node, attachments);
    node.refuseOthers({"first-id", "source"});
    if (!source->word().contains(u'.') || !attachments.hasPaths())
        return valueOrThrow(builtin::tileset(source->oneOf(builtin::tilesetNames())));
    return openNamedTileset(attachments.pathOf(source->text()), attachments, warnings);
}

} // namespace

void cutGrownTilesetAt(Map& map, TileValue firstId) {
    for (MapTileset& entry : map.tilesets) {
        if (entry.tileset->image || !entry.holds(firstId))
            continue;
        const TileValue kept = firstId - entry.firstId;
        const int firstCount = first_release::tileCountOf(entry.tileset->name);
        if (firstCount > 0 && kept >= static_cast<TileValue>(firstCount))
            entry.tileset.edit().tiles.resize(kept);
    }
}

void addMapTileset(const YamlNode& node, Map& map, Attachments& attachments, Warnings& warnings) {
    MapTileset entry;
    const YamlNode& firstId = node.require("first-id");
    entry.firstId = static_cast<TileValue>(firstId.integer(1, limits::firstTileId));
    cutGrownTilesetAt(map, entry.firstId);
    if (!map.tilesets.empty() && entry.firstId < leastIdAfter(map.tilesets.back()))
        firstId.refuse(phrase("\"first-id\" must come after the ids of the tileset before it"));
    entry.tileset.edit() = readTilesetItem(node, attachments, warnings);
    map.tilesets.push_back(std::move(entry));
}

void writeMapTileset(BlockMapping& map, const MapTileset& entry, AttachmentNames& names) {
    const Tileset& tileset = *entry.tileset;
    const QByteArray firstId = "first-id: " + QByteArray::number(entry.firstId);
    if (tileset.image && (names.packsAll() || tileset.path.isEmpty())) {
        map.child("- " + firstId);
        for (const QByteArray& line : writeTileset(tileset, names).chopped(1).split('\n'))
            map.child("  " + line);
        return;
    }
    QString source = tileset.image ? names.nameOfPath(tileset.path) : tileset.name;
    // A dot tells a file from a built-in name.
    if (tileset.image && !source.contains(u'.'))
        source.prepend("./");
    map.child("- {" + firstId + ", source: " + yamlScalar(source) + '}');
}

} // namespace fuseyard
