#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/files.h"
#include "gamecore/formats/native.h"
#include "gamecore/formats/tile_rows.h"
#include "gamecore/formats/tileset_file.h"
#include "gamecore/formats/yaml.h"

#include "gamecore/map/bombeirb_dialect.h"
#include <QFileInfo>

#include <set>

namespace fuseyard {
namespace {

std::span<const YamlNode> listUpTo(const YamlNode& parent, const char* key, int most) {
    const auto items = parent.itemsOf(key);
    if (countOf(items) > most)
        at(items, most).refuse(phrase("there are more %1 than the limit of %2", key, most));
    return items;
}

QString oneOf(const YamlNode& node, const QStringList& names) {
    QString name = node.text().toLower();
    if (!names.contains(name))
        node.refuse(phrase("there is no %1 \"%2\"", node.name, excerpt(node.text())),
                    phrase("Choose from: %1", names.join(", ")));
    return name;
}

class NativeReader {
public:
    NativeReader(Warnings& warnings, QString folder) : m_warnings(warnings), m_folder(std::move(folder)) {}

    Map read(const YamlNode& root) {
        const YamlNode& format = root.require("format");
        if (const int version = format.integer(1, 1'000'000); version > nativeFormatVersion)
            format.refuse(
                phrase("the map has format %1, and this program reads up to format %2", version, nativeFormatVersion),
                phrase("Open it with a newer Fuseyard"));
        Map map{root.textOr("name"), oneOf(root.require("game"), builtin::gameNames()), root.textOr("mode").toLower()};
        if (const YamlNode* dialect = root.find("dialect"))
            map.dialect = oneOf(*dialect, bombeirb::dialectNames());
        if (const YamlNode* width = root.find("tile-width"))
            map.tilePixels.width = width->integer(1, 1024);
        if (const YamlNode* height = root.find("tile-height"))
            map.tilePixels.height = height->integer(1, 1024);
        map.settings = root.propertiesOf("settings");
        map.properties = properties(root, {"format", "name", "game", "mode", "dialect", "tile-width", "tile-height",
                                           "settings", "properties", "tilesets", "levels"});
        for (const YamlNode& node : listUpTo(root, "tilesets", limits::tilesets))
            map.tilesets.push_back(readTileset(node, map));
        for (const YamlNode& node : listUpTo(root, "levels", limits::levels))
            map.levels.push_back(readLevel(node));
        if (map.levels.empty())
            root.require("levels").refuse(phrase("the map has no level"));
        return map;
    }

private:
    /// The node's properties, together with any keys that this program does not know.
    Properties properties(const YamlNode& node, std::initializer_list<const char*> known) {
        Properties values = node.propertiesOf("properties");
        for (const YamlNode* other : node.others(known)) {
            // In { }, a decimal comma splits "x: 12,5" into "x: 12" and a key "5".
            if (other->type == YamlNode::Type::Nothing && parseInteger(other->name))
                other->refuse(phrase("\",%1\" looks like part of a number", other->name),
                              phrase("Write decimals with a point"));
            if (!other->children.empty() || values.contains(other->name))
                other->refuse(phrase("the key \"%1\" is unknown here", excerpt(other->name)),
                              phrase("Check its spelling and indentation"));
            values[other->name] = other->text();
            m_warnings.push_back(
                {phrase("the unknown key \"%1\" is kept as a property", excerpt(other->name)), {}, {}, other->line});
        }
        return values;
    }

    Tileset readSource(const YamlNode& node) {
        if (const YamlNode* packed = node.find("packed")) {
            const auto tileset =
                parseTileset(packed->text().toUtf8(), QByteArray::fromBase64(node.textOr("image").toLatin1()));
            if (!tileset)
                packed->refuse(tileset.error().cause, tileset.error().remedy);
            return *tileset;
        }
        const YamlNode& source = node.require("source");
        if (!source.text().contains(u'.') || m_folder.isEmpty())
            return valueOrRefuse(builtin::tileset(oneOf(source, builtin::tilesetNames())));

        // The map keeps its tiles, and the name of what is missing.
        const QString path = resolvePath(m_folder, source.text());
        const auto opened = openTileset(path);
        Tileset tileset = opened.value_or(Tileset{{}, QFileInfo(path).fileName(), {}, {}, path, TileImage(), true});
        if (!opened)
            m_warnings.push_back(opened.error());
        else if (const TileImage image = tileset.image.value_or(TileImage()); image.bytes.isEmpty())
            m_warnings.push_back({phrase("the tileset's image is missing or unreadable"), {}, image.path});
        return tileset;
    }

    MapTileset readTileset(const YamlNode& node, const Map& map) {
        for (const YamlNode* other : node.others({"first-id", "source", "packed", "image"}))
            other->refuse(phrase("the key \"%1\" is unknown here", excerpt(other->name)));
        MapTileset entry;
        const YamlNode& firstId = node.require("first-id");
        entry.firstId = static_cast<TileValue>(firstId.integer(1, limits::firstTileId));
        if (!map.tilesets.empty() &&
            entry.firstId < map.tilesets.back().firstId + map.tilesets.back().tileset->idCount())
            firstId.refuse(phrase("\"first-id\" must come after the ids of the tileset before it"));
        entry.tileset.edit() = readSource(node);
        return entry;
    }

    Level readLevel(const YamlNode& node) {
        Level level{
            node.textOr("name"),
            {node.require("width").integer(1, limits::levelSide), node.require("height").integer(1, limits::levelSide)},
            node.textOr("backdrop"),
            node.textOr("music"),
            node.propertiesOf("settings")};
        level.properties = properties(
            node, {"name", "width", "height", "backdrop", "music", "settings", "properties", "layers", "objects"});
        for (const YamlNode& layer : listUpTo(node, "layers", limits::layers))
            level.layers.push_back(readLayer(layer, level.size));
        if (level.layers.empty())
            level.layers.push_back({phrase("Tiles"), TileGrid(level.size)});
        std::set<QString> ids;
        for (const YamlNode& objectNode : listUpTo(node, "objects", limits::objectsPerLevel)) {
            Object object = readObject(objectNode);
            QString id = object.id;
            if (id.isEmpty())
                id = level.addObject(std::move(object), 0);
            else
                level.objects.edit().push_back(std::move(object));
            if (!ids.insert(id).second)
                objectNode.refuse(phrase("another object has the id \"%1\"", excerpt(id)),
                                  phrase("Change the id, or leave it out"));
        }
        return level;
    }

    Layer readLayer(const YamlNode& node, GridSize size) {
        Layer layer{node.textOr("name"), TileGrid(size), node.flagOr("solid", true), node.flagOr("visible", true)};
        layer.properties =
            properties(node, {"name", "solid", "visible", "locked", "opacity", "parallax", "properties", "tiles"});
        layer.locked = node.flagOr("locked", false);
        if (const YamlNode* opacity = node.find("opacity"))
            layer.opacity = opacity->number(0, 1);
        if (const YamlNode* parallax = node.find("parallax"))
            layer.parallax = parallax->number(0, 4);
        const YamlNode& tiles = node.require("tiles");
        if (tiles.type != YamlNode::Type::Scalar)
            tiles.refuse(phrase("\"tiles\" must be rows of text"),
                         phrase("Write \"tiles: |\" and one line for each row"));
        layer.tiles = readTileRows(tiles.scalar, size, tiles.line + 1);
        m_cells += layer.tiles.storedCells();
        if (m_cells > limits::paintedCells)
            tiles.refuse(phrase("the map has more painted cells than the limit of %1", limits::paintedCells));
        return layer;
    }

    Object readObject(const YamlNode& node) {
        const auto size = [&](const char* key) {
            const YamlNode* found = node.find(key);
            return found ? found->number(0, limits::coordinate) : 0.0;
        };
        return {node.textOr("id"),
                node.require("prefab").text(),
                node.require("x").number(-limits::coordinate, limits::coordinate),
                node.require("y").number(-limits::coordinate, limits::coordinate),
                size("width"),
                size("height"),
                properties(node, {"id", "prefab", "x", "y", "width", "height", "properties"})};
    }

    Warnings& m_warnings;
    QString m_folder;
    std::int64_t m_cells = 0;
};

} // namespace

Map readNative(const YamlNode& root, Warnings& warnings, const QString& folder) {
    return NativeReader(warnings, folder).read(root);
}

Result<Map> parseNative(const QByteArray& bytes, Warnings& warnings, const QString& folder) {
    return reading({}, [&] { return readNative(parseYaml(bytes), warnings, folder); });
}

} // namespace fuseyard
