#include "gamecore/formats/tileset_file.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/yaml.h"

#include <QDir>

#include <set>

namespace fuseyard {
namespace {

constexpr int formatVersion = 1;
constexpr int lastPlace = Tileset::imageColumns - 1;

int integerOr(const YamlNode& node, const char* key, int least, int most, int usual) {
    const YamlNode* found = node.find(key);
    return found ? found->integer(least, most) : usual;
}

void refuseOthers(const YamlNode& node, std::initializer_list<const char*> known) {
    for (const YamlNode* other : node.others(known))
        other->refuse(phrase("the key \"%1\" is unknown here", excerpt(other->name)));
}

int numberIn(const YamlNode& place) {
    if (place.items().size() != 2)
        place.refuse(phrase("a tile's place must be [COLUMN, ROW]"));
    return Tileset::numberOf({place.items()[0].integer(0, lastPlace), place.items()[1].integer(0, lastPlace)});
}

Tile readTile(const YamlNode& node) {
    refuseOthers(node, {"at", "collision", "terrain", "neighbours", "frames", "frame-ticks"});
    Tile tile;
    if (const YamlNode* collision = node.find("collision"))
        tile.collision = static_cast<Collision>(collision->choice(collisionNames));
    tile.terrain = node.textOr("terrain");
    for (const YamlNode& side : node.itemsOf("neighbours"))
        tile.neighbours |= 1 << side.choice(compassNames);
    for (const YamlNode& frame : node.itemsOf("frames"))
        tile.frames.push_back(numberIn(frame));
    tile.frameTicks = integerOr(node, "frame-ticks", 1, 600, tile.frameTicks);
    return tile;
}

/// `image` has its path and bytes already.
Tileset readTileset(const YamlNode& root, TileImage image) {
    refuseOthers(root, {"format", "name", "image", "tile-width", "tile-height", "margin", "spacing", "tiles"});
    image.tile = {root.require("tile-width").integer(1, 1024), root.require("tile-height").integer(1, 1024)};
    image.margin = integerOr(root, "margin", 0, 1024, 0);
    image.spacing = integerOr(root, "spacing", 0, 1024, 0);
    Tileset tileset{{}, root.textOr("name"), {}, {}};
    tileset.setImage(std::move(image));
    std::set<int> seen;
    for (const YamlNode& node : root.itemsOf("tiles")) {
        const int number = numberIn(node.require("at"));
        if (!seen.insert(number).second)
            node.refuse(phrase("this tile is described twice"), phrase("Keep one of them"));
        tileset.editTile(number) = readTile(node);
    }
    return tileset;
}

YamlNode parseVersioned(const QByteArray& text) {
    YamlNode root = parseYaml(text);
    const YamlNode& format = root.require("format");
    if (const int version = format.integer(1, 1'000'000); version > formatVersion)
        format.refuse(
            phrase("the tileset has format %1, and this program reads up to format %2", version, formatVersion),
            phrase("Open it with a newer Fuseyard"));
    return root;
}

Result<QByteArray> readPlainFile(const QString& path) {
    // A map names these paths, and a pipe or a device would never end.
    return QFileInfo(path).isFile() ? readFile(path) : failure({phrase("there is no such file"), {}, path});
}

QByteArray placeText(int number) {
    const Cell place = Tileset::placeOf(number);
    return '[' + QByteArray::number(place.x) + ", " + QByteArray::number(place.y) + ']';
}

QByteArray tileLine(int number, const Tile& tile) {
    QByteArrayList parts{"at: " + placeText(number)}, sides, frames;
    for (int side = 0; side < countOf(compass); ++side)
        if ((tile.neighbours >> side & 1) != 0)
            sides << at(compassNames, side);
    std::ranges::transform(tile.frames, std::back_inserter(frames), placeText);
    if (tile.collision != Collision::None)
        parts << QByteArray("collision: ") + collisionNames[static_cast<std::size_t>(tile.collision)];
    if (!tile.terrain.isEmpty())
        parts << "terrain: " + yamlScalar(tile.terrain);
    if (!sides.isEmpty())
        parts << "neighbours: [" + sides.join(", ") + ']';
    if (!frames.isEmpty())
        parts << "frames: [" + frames.join(", ") + ']';
    if (tile.frameTicks != Tile().frameTicks)
        parts << "frame-ticks: " + QByteArray::number(tile.frameTicks);
    return "  - {" + parts.join(", ") + "}\n";
}

QByteArray textOf(const Tileset& tileset, const QString& imageName) {
    const TileImage image = tileset.image.value_or(TileImage());
    QByteArray text = "format: " + QByteArray::number(formatVersion) + "\nname: " + yamlScalar(tileset.label) + '\n';
    if (!imageName.isEmpty())
        text += "image: " + yamlScalar(imageName) + '\n';
    for (const auto& [key, value] : {std::pair("tile-width", image.tile.width),
                                     {"tile-height", image.tile.height},
                                     {"margin", image.margin},
                                     {"spacing", image.spacing}})
        if (value != 0)
            text += key + (": " + QByteArray::number(value)) + '\n';
    QByteArray lines;
    for (int number = 0; number < countOf(tileset.tiles); ++number)
        if (tileset.tile(number) != Tile())
            lines += tileLine(number, tileset.tile(number));
    return lines.isEmpty() ? text : text + "tiles:\n" + lines;
}

} // namespace

Result<Tileset> openTileset(const QString& path) {
    return reading(path, [&] {
        const YamlNode root = parseVersioned(valueOrRefuse(readPlainFile(path)));
        const QString imagePath = resolvePath(QFileInfo(path).absolutePath(), root.require("image").text());
        Tileset tileset = readTileset(root, {imagePath, readImage(imagePath).value_or(QByteArray())});
        tileset.path = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
        return tileset;
    });
}

Result<> saveTileset(const Tileset& tileset) {
    const QString image = tileset.image.value_or(TileImage()).path;
    return writeFile(tileset.path, textOf(tileset, QFileInfo(tileset.path).dir().relativeFilePath(image)));
}

Result<QByteArray> readImage(const QString& path) {
    return readPlainFile(path).and_then([&](QByteArray&& bytes) -> Result<QByteArray> {
        for (const char* magic : {"\x89PNG", "\xff\xd8\xff", "GIF8", "BM"})
            if (bytes.startsWith(magic))
                return std::move(bytes);
        return failure({phrase("this is not a PNG, JPEG, GIF or BMP image"), {}, path});
    });
}

QByteArray writeTileset(const Tileset& tileset) {
    return textOf(tileset, {});
}

Result<Tileset> parseTileset(const QByteArray& text, const QByteArray& imageBytes) {
    return reading({}, [&] { return readTileset(parseVersioned(text), {{}, imageBytes}); });
}

} // namespace fuseyard
