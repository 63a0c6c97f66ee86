#include "gamecore/formats/native/tileset_file.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/first_release.h"
#include "gamecore/formats/native/wang_sets.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/yaml/comments.h"
#include "gamecore/formats/yaml/yaml.h"
#include "gamecore/map/implied.h"

#include <QDir>

#include <set>

namespace fuseyard {
namespace {

/// Version 2 adds kinds of collision, shapes and Wang sets. A tileset that has none of those is written as version 1.
constexpr int tilesetVersion = 2;
constexpr int longestLength = 1 << 16;

Collision collisionOr(const YamlNode& node, Collision usual) {
    const YamlNode* collision = node.find("collision");
    return collision ? static_cast<Collision>(collision->choice(collisionNames)) : usual;
}

Tile readTileEntry(const YamlNode& node, const Tileset& tileset) {
    node.refuseOthers({"at", "collision", "terrain", "neighbours", "frames", "frame-ticks", "shapes"});
    Tile tile;
    tile.collision = collisionOr(node, tileset.defaultCollision);
    tile.terrain = node.textOr("terrain");
    for (const YamlNode& side : node.itemsOf("neighbours"))
        tile.neighbours |= 1 << side.choice(compassNames);
    for (const YamlNode& frame : node.itemsOf("frames"))
        tile.frames.push_back(readTilePlace(frame, tileset));
    tile.frameTicks = node.integerOr("frame-ticks", 1, 600, tile.frameTicks);
    if (const YamlNode* shapes = node.find("shapes")) {
        std::optional<std::vector<Polygon>> polygons = parsePolygons(shapes->text());
        if (!polygons)
            shapes->refuse(phrase("\"%1\" is not a list of polygons", excerpt(shapes->text())),
                           phrase("Write at least three corners for each, such as '0,1 1,0.5 1,1'"));
        tile.shapes = *std::move(polygons);
    }
    return tile;
}

TilePicture readPicture(const YamlNode& node, Attachments& attachments) {
    node.refuseOthers({"at", "image", "transparent", "x", "y", "width", "height"});
    const auto length = [&](const char* key) { return node.integerOr(key, 0, longestLength, 0); };
    return {attachments.image(node.textOr("image"), node.textOr("transparent")),
            {length("x"), length("y")},
            {length("width"), length("height")}};
}

QByteArray collisionText(Collision collision) {
    return QByteArray("collision: ") + collisionNames[static_cast<std::size_t>(collision)];
}

QByteArray tileLine(const Tileset& tileset, int number) {
    const Tile& tile = tileset.tile(number);
    QByteArrayList parts{"at: " + tilePlaceText(tileset, number)};
    QByteArrayList sides;
    QByteArrayList frames;
    for (int side = 0; side < countOf(compass); ++side)
        if ((tile.neighbours >> side & 1) != 0)
            sides << at(compassNames, side);
    for (const int frame : tile.frames)
        frames << tilePlaceText(tileset, frame);
    if (tile.collision != tileset.defaultCollision)
        parts << collisionText(tile.collision);
    if (!tile.terrain.isEmpty())
        parts << "terrain: " + yamlScalar(tile.terrain);
    if (!sides.isEmpty())
        parts << "neighbours: [" + sides.join(", ") + ']';
    if (!frames.isEmpty())
        parts << "frames: [" + frames.join(", ") + ']';
    if (tile.frameTicks != Tile().frameTicks)
        parts << "frame-ticks: " + QByteArray::number(tile.frameTicks);
    if (!tile.shapes.empty())
        parts << "shapes: " + yamlScalar(polygonsText(tile.shapes));
    return "  - {" + parts.join(", ") + "}\n";
}

/// Returns the image's name, its transparent colour and the lengths that are not 0, each as "key: value".
QByteArrayList imageParts(const ImageFile& file, AttachmentNames& names,
                          std::initializer_list<std::pair<const char*, int>> lengths) {
    QByteArrayList parts;
    if (const QString name = names.nameOf(file); !name.isEmpty())
        parts << "image: " + yamlScalar(name);
    if (!file.transparent.isEmpty())
        parts << "transparent: " + yamlScalar(file.transparent);
    for (const auto& [key, value] : lengths)
        if (value != 0)
            parts << key + (": " + QByteArray::number(value));
    return parts;
}

} // namespace

int readTilePlace(const YamlNode& place, const Tileset& tileset) {
    if (place.items().size() != 2)
        place.refuse(phrase("a tile's place must be [COLUMN, ROW]"));
    const int last = std::min(tileset.count, Tileset::mostDescribed) - 1;
    const int column = place.items()[0].integer(0, std::min(tileset.columns - 1, last));
    return tileset.numberOf({column, place.items()[1].integer(0, (last - column) / tileset.columns)});
}

QByteArray tilePlaceText(const Tileset& tileset, int number) {
    const Cell place = tileset.placeOf(number);
    return '[' + QByteArray::number(place.x) + ", " + QByteArray::number(place.y) + ']';
}

QByteArray writeTiles(const Tileset& tileset) {
    QByteArray lines;
    for (int number = 0; number < std::min(countOf(tileset.tiles), tileset.count); ++number)
        if (tileset.tile(number) != tileset.plainTile())
            lines += tileLine(tileset, number);
    return lines.isEmpty() ? lines : "tiles:\n" + lines;
}

void readTiles(const YamlNode& root, Tileset& tileset) {
    tileset.tiles.clear();
    std::set<int> seen;
    for (const YamlNode& node : root.itemsOf("tiles")) {
        const int number = readTilePlace(node.require("at"), tileset);
        if (!seen.insert(number).second)
            node.refuse(phrase("this tile is described twice"), phrase("Keep one of them"));
        if (Tile tile = readTileEntry(node, tileset); tile != tileset.plainTile())
            tileset.editTile(number) = std::move(tile);
    }
}

QByteArray writeTileset(const Tileset& tileset, AttachmentNames& names) {
    const TileImage image = tileset.image.value_or(TileImage());
    QByteArrayList lines{"name: " + yamlScalar(tileset.label)};
    lines += imageParts(image.file, names,
                        {{"tile-width", image.tile.width},
                         {"tile-height", image.tile.height},
                         {"margin", image.margin},
                         {"spacing", image.spacing},
                         {"columns", tileset.columns != Tileset::imageColumns ? tileset.columns : 0},
                         {"count", tileset.count != Tileset::mostDescribed ? tileset.count : 0},
                         {"offset-x", tileset.offset.x},
                         {"offset-y", tileset.offset.y}});
    if (tileset.trueSize)
        lines << "true-size: true";
    if (tileset.keepsAspect)
        lines << "keep-aspect: true";
    if (tileset.defaultCollision != Collision::None)
        lines << collisionText(tileset.defaultCollision);
    if (!tileset.pictures.empty())
        lines << "pictures:";
    for (const auto& [number, picture] : tileset.pictures) {
        QByteArrayList parts{"at: " + tilePlaceText(tileset, number)};
        parts += imageParts(picture.file, names,
                            {{"x", picture.corner.x},
                             {"y", picture.corner.y},
                             {"width", picture.size.width},
                             {"height", picture.size.height}});
        lines << "  - {" + parts.join(", ") + '}';
    }
    return lines.join('\n') + '\n' + writeTiles(tileset) + writeWangSets(tileset);
}

Tileset readTileset(const YamlNode& root, Attachments& attachments) {
    root.refuseOthers({"format", "first-id", "name", "image", "transparent", "tile-width", "tile-height", "margin",
                       "spacing", "columns", "count", "offset-x", "offset-y", "true-size", "collision", "pictures",
                       "tiles", "wang-sets", "keep-aspect"});
    Tileset tileset{.name = {}, .label = root.textOr("name"), .art = {}, .tiles = {}};
    tileset.columns = root.integerOr("columns", 1, longestLength, tileset.columns);
    tileset.count = root.integerOr("count", 1, limits::firstTileId, tileset.count);
    tileset.defaultCollision = collisionOr(root, Collision::None);
    tileset.trueSize = root.flagOr("true-size", false);
    tileset.keepsAspect = root.flagOr("keep-aspect", false);
    tileset.offset = {root.integerOr("offset-x", -longestLength, longestLength, 0),
                      root.integerOr("offset-y", -longestLength, longestLength, 0)};
    for (const YamlNode& node : root.itemsOf("pictures"))
        if (!tileset.pictures.emplace(readTilePlace(node.require("at"), tileset), readPicture(node, attachments))
                 .second)
            node.refuse(phrase("this tile is described twice"), phrase("Keep one of them"));
    readTiles(root, tileset);
    tileset.wangSets = readWangSets(root, tileset);
    TileImage image{attachments.image(root.textOr("image"), root.textOr("transparent"))};
    image.tile.width = root.require("tile-width").integer(1, longestLength);
    image.tile.height = root.require("tile-height").integer(1, longestLength);
    image.margin = root.integerOr("margin", 0, longestLength, 0);
    image.spacing = root.integerOr("spacing", 0, longestLength, 0);
    tileset.setImage(std::move(image));
    return tileset;
}

Result<Tileset> openTileset(const QString& path) {
    return catchDiagnostic(path, [&] {
        const YamlNode root = parseYaml(valueOrThrow(readPlainFile(path)));
        const YamlNode& format = root.require("format");
        if (const int version = format.integer(1, 1'000'000); version > tilesetVersion)
            format.refuse(
                phrase("the tileset has format %1, and this program reads up to format %2", version, tilesetVersion),
                phrase("Open it with a newer Fuseyard"));
        if (!root.find("pictures"))
            root.require("image");
        // The only possible warning is about a missing image, which the caller can see for itself.
        Warnings ignored;
        Attachments attachments(QFileInfo(path).absolutePath(), {}, ignored);
        Tileset tileset = readTileset(root, attachments);
        tileset.path = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
        return tileset;
    });
}

Result<> saveTileset(const Tileset& tileset) {
    AttachmentNames names(QFileInfo(tileset.path).absolutePath());
    const int version = first_release::hasCollisionsOf(tileset) && tileset.wangSets.empty() && !tileset.keepsAspect
                            ? 1
                            : tilesetVersion;
    const QByteArray text = "format: " + QByteArray::number(version) + '\n' + writeTileset(tileset, names);
    return catchDiagnostic(tileset.path, [&] { return withCommentsOfFile(text, tileset.path); })
        .and_then([&](const QByteArray& commented) { return writeFile(tileset.path, commented); });
}

} // namespace fuseyard
