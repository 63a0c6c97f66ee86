#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/cell_limit.h"
#include "gamecore/formats/game_hooks.h"
#include "gamecore/formats/native/layer_lists.h"
#include "gamecore/formats/native/map_rules.h"
#include "gamecore/formats/native/map_tilesets.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/native/style_keys.h"
#include "gamecore/formats/native/tile_rows.h"
#include "gamecore/formats/own_properties.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/yaml/comments.h"
#include "gamecore/formats/yaml/yaml.h"
#include "gamecore/map/figures.h"

#include <set>

namespace fuseyard {
namespace {

constexpr int anyId = std::numeric_limits<int>::max();

double lengthOf(const YamlNode& node, const char* key, double least) {
    return node.numberOr(key, least, limits::coordinate, 0);
}

GridSize sizeOfLevel(const YamlNode& node) {
    return {node.require("width").integer(1, limits::levelSide), node.require("height").integer(1, limits::levelSide)};
}

int versionOf(const YamlNode& root) {
    const YamlNode& format = root.require("format");
    const int version = format.integer(1, 1'000'000);
    if (version > nativeFormatVersion)
        format.refuse(
            phrase("the map has format %1, and this program reads up to format %2", version, nativeFormatVersion),
            phrase("Open it with a newer Fuseyard"));
    return version;
}

LevelOrigin readOrigin(const YamlNode& node) {
    constexpr int farthest = 100'000'000;
    node.refuseOthers({"x", "y", "width", "height"});
    const Cell cell{node.require("x").integer(-farthest, farthest), node.require("y").integer(-farthest, farthest)};
    return {cell, sizeOfLevel(node)};
}

/// `items` are the levels or layers that were read from `nodes`.
template <typename Item>
void refuseRepeatedIds(const std::vector<Item>& items, std::span<const YamlNode> nodes) {
    std::set<QString> ids;
    for (int index = 0; index < countOf(items); ++index) {
        const QString& id = at(items, index).id;
        if (!id.isEmpty() && !ids.insert(id).second)
            at(nodes, index)
                .refuse(phrase("the id \"%1\" appears twice in this list", excerpt(id)),
                        phrase("Change the id, or leave it out"));
    }
}

/// An object that was written without an id gets one from what it is, so that another one in its place gets another.
std::uint32_t idSeedOf(const Object& object) {
    const QString description = object.prefab + u' ' + formatNumber(object.x) + u' ' + formatNumber(object.y);
    return std::uint32_t{qChecksum(description.toUtf8())} << 16;
}

Figure readFigure(const YamlNode& node) {
    node.refuseOthers({"shape", "name", "kind", "detail", "tile", "rotation", "opacity", "group", "anchor-x",
                       "anchor-y", "text", "template", "implied"});
    const YamlNode* tile = node.find("tile");
    Figure figure{.shape = node.require("shape").text(),
                  .name = node.textOr("name"),
                  .kind = node.textOr("kind"),
                  .detail = node.textOr("detail"),
                  .tile = tile ? readTileText(tile->scalar, tile->line) : 0,
                  .rotation = lengthOf(node, "rotation", -limits::coordinate),
                  .opacity = node.numberOr("opacity", 0, 1, 1),
                  .group = node.integerOr("group", 0, anyId, 0)};
    figure.templateName = node.textOr("template");
    figure.implied = node.propertiesOf("implied");
    readFigureStyle(node, figure);
    return figure;
}

PackedFiles readPackedFiles(const YamlNode& root) {
    PackedFiles files;
    if (const YamlNode* texts = versionOf(root) >= 2 ? root.find("text-files") : nullptr)
        for (const YamlNode& node : texts->entries())
            files[node.name] = node.text().toUtf8();
    const YamlNode* listed = root.find("files");
    if (!listed)
        return files;
    for (const YamlNode& node : listed->entries()) {
        const auto decoded =
            QByteArray::fromBase64Encoding(node.text().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
        if (!decoded)
            node.refuse(phrase("the packed file \"%1\" is damaged", excerpt(node.name)));
        files[node.name] = *decoded;
    }
    return files;
}

QStringList gameOptionKeys() {
    QStringList keys;
    for (const GameOption& option : allGameOptions())
        keys << option.key;
    return keys;
}

void readGameOptions(const YamlNode& root, Map& map) {
    for (const GameOption& option : allGameOptions()) {
        const YamlNode* node = root.find(qUtf8Printable(option.key));
        if (!node)
            continue;
        const Result<QString> value = option.storedValue(node->word().toLower());
        if (!value)
            node->refuse(value.error().cause, value.error().remedy);
        map.setGameOption(option.key, *value);
    }
}

/// Builds a Map from the YAML tree of a native file. It adds up the sizes of all levels before it reads a cell, so that
/// a small file cannot make it allocate past the limits.
class NativeReader {
public:
    NativeReader(Warnings& warnings, Attachments attachments, Progress progress)
        : m_warnings(warnings), m_attachments(std::move(attachments)), m_progress(std::move(progress)) {}

    Map read(const YamlNode& root, std::span<const YamlComment> comments) {
        m_version = versionOf(root);
        Map map{.name = root.textOr("name"),
                .game = root.require("game").oneOf(builtin::gameNames()),
                .mode = root.wordOr("mode").toLower()};
        readGameOptions(root, map);
        map.tilePixels = {root.integerOr("tile-width", 1, 1024, unitsPerTile),
                          root.integerOr("tile-height", 1, 1024, unitsPerTile)};
        map.settings = root.propertiesOf("settings");
        map.properties = properties(root,
                                    {"format", "name", "game", "mode", "tile-width", "tile-height", "settings",
                                     "properties", "tilesets", "prefabs", "levels", "kept", "files"},
                                    gameOptionKeys() + keysOfVersion2({"rule-sets", "text-files"}));
        for (const YamlNode& node : root.itemsUpTo("prefabs", limits::ownPrefabs)) {
            const Object model = readObject(node);
            if (model.id.isEmpty() || std::ranges::count(map.prefabs, model.id, &Object::id) > 0)
                node.refuse(phrase("each prefab needs an id of its own, which is its name"));
            map.prefabs.push_back(model);
        }
        const auto levels = root.itemsUpTo("levels", limits::levels);
        for (const YamlNode& node : levels) {
            const std::size_t area = sizeOfLevel(node).area();
            const std::size_t layers = std::max<std::size_t>(1, node.itemsUpTo("layers", limits::layers).size());
            m_cells += static_cast<std::int64_t>(area * layers);
            checkCellCount(m_cells, node.line);
        }
        for (const YamlNode& node : root.itemsUpTo("tilesets", limits::tilesets))
            addMapTileset(node, map, m_attachments, m_warnings);
        if (m_version >= 2)
            readMapRuleSets(root, map, m_attachments, m_warnings);
        for (const YamlNode& node : levels)
            map.levels.push_back(readLevel(node, map));
        refuseRepeatedIds(map.levels, levels);
        if (map.levels.empty())
            root.require("levels").refuse(phrase("the map has no level"));
        if (const YamlNode* roundTrip = root.find("kept"))
            map.roundTrip = readRoundTripData(*roundTrip);
        map.files = m_attachments.unclaimed();
        if (m_version == 1)
            prefixOwnProperties(map);
        map.comments = anchorComments(root, comments, m_givenIds);
        return map;
    }

private:
    /// In a file of version 1 these keys are the designer's own, and are kept as properties.
    QStringList keysOfVersion2(const QStringList& keys) const { return m_version >= 2 ? keys : QStringList(); }

    /// Whoever adds such a flag to a file of version 1 by hand means it. Any other value is the designer's own there.
    bool isFlagOfVersion2(const YamlNode& parent, const char* key) const {
        const YamlNode* node = parent.find(key);
        return node && (m_version >= 2 || parseFlag(QString::fromStdString(node->scalar)).has_value());
    }

    QString textOfVersion2(const YamlNode& node, const char* key) const {
        return m_version >= 2 ? node.textOr(key) : QString();
    }

    /// Returns the node's properties, together with any keys that this program does not know.
    Properties properties(const YamlNode& node, std::initializer_list<const char*> known,
                          const QStringList& alsoKnown = {}) {
        Properties values = node.propertiesOf("properties");
        for (const YamlNode* other : node.others(known)) {
            if (alsoKnown.contains(other->name, Qt::CaseInsensitive))
                continue;
            if (!other->children.empty() || values.contains(other->name))
                other->refuse(phrase("the key \"%1\" is unknown here", excerpt(other->name)),
                              phrase("Check its spelling and indentation"));
            values[other->name] = other->text();
            m_warnings.push_back(
                {phrase("the unknown key \"%1\" is kept as a property", excerpt(other->name)), {}, {}, other->line});
        }
        return values;
    }

    RoundTripData readRoundTripData(const YamlNode& node) const {
        node.refuseOthers({"format", "folder", "text"});
        const bool placed = node.find("folder") && m_attachments.hasPaths();
        return {node.textOr("format"), node.textOr("text"),
                placed ? m_attachments.pathOf(node.textOr("folder")) : QString()};
    }

    Level readLevel(const YamlNode& node, const Map& map) {
        Level level{.name = node.textOr("name"),
                    .size = sizeOfLevel(node),
                    .backdrop = node.wordOr("backdrop"),
                    .music = node.textOr("music"),
                    .settings = node.propertiesOf("settings")};
        level.properties = properties(
            node, {"name", "width", "height", "backdrop", "music", "settings", "properties", "layers", "objects"},
            keysOfVersion2({"id", "origin", "object-layers", "groups"}));
        level.id = textOfVersion2(node, "id");
        if (m_version >= 2)
            readLayerLists(node, level);
        if (const YamlNode* origin = m_version >= 2 ? node.find("origin") : nullptr)
            level.origin = readOrigin(*origin);
        for (const YamlNode& layer : node.itemsUpTo("layers", limits::layers))
            level.layers.push_back(readLayer(layer, level.size, map));
        refuseRepeatedIds(level.layers, node.itemsOf("layers"));
        if (level.layers.empty())
            level.layers.push_back({phrase("Tiles"), TileGrid(level.size)});
        std::set<QString> ids;
        for (const YamlNode& objectNode : node.itemsUpTo("objects", limits::objectsPerLevel)) {
            Object object = readObject(objectNode);
            QString id = object.id;
            if (id.isEmpty() && !m_attachments.isVerbatim()) {
                id = level.addObject(object, idSeedOf(object));
                m_givenIds[&objectNode] = id;
            } else {
                level.objects.edit().push_back(std::move(object));
            }
            if (!id.isEmpty() && !ids.insert(id).second)
                objectNode.refuse(phrase("another object has the id \"%1\"", excerpt(id)),
                                  phrase("Change the id, or leave it out"));
        }
        return level;
    }

    Layer readLayer(const YamlNode& node, GridSize size, const Map& map) {
        Layer layer{.name = node.textOr("name"),
                    .tiles = TileGrid(size),
                    .solid = node.flagOr("solid", true),
                    .visible = node.flagOr("visible", true)};
        QStringList newerKeys = keysOfVersion2({"id", "group", "rules", "rolls", "style", "collision"});
        for (const auto& [key, flag] : {std::pair("front", &layer.front), {"fades", &layer.fades}}) {
            if (!isFlagOfVersion2(node, key))
                continue;
            *flag = node.flagOr(key, false);
            newerKeys << key;
        }
        layer.properties = properties(node,
                                      {"name", "solid", "visible", "locked", "designer-only", "opacity", "parallax",
                                       "offset-x", "offset-y", "image", "kept-id", "properties", "tiles"},
                                      newerKeys);
        layer.id = textOfVersion2(node, "id");
        layer.group = textOfVersion2(node, "group");
        if (m_version >= 2) {
            layer.rules = readLayerRules(node, map);
            layer.style = readLayerStyle(node);
            if (const YamlNode* collision = node.find("collision"))
                layer.collision = static_cast<Collision>(collision->choice(collisionNames));
        }
        layer.locked = node.flagOr("locked", false);
        layer.designerOnly = node.flagOr("designer-only", false);
        layer.opacity = node.numberOr("opacity", 0, 1, 1);
        layer.parallax = node.numberOr("parallax", -largestParallax, largestParallax, 1);
        layer.offset = {lengthOf(node, "offset-x", -limits::coordinate),
                        lengthOf(node, "offset-y", -limits::coordinate)};
        layer.roundTripId = node.integerOr("kept-id", 0, anyId, 0);
        if (const YamlNode* image = node.find("image")) {
            image->refuseOthers({"source", "transparent", "repeat-x", "repeat-y"});
            layer.image = {m_attachments.image(image->textOr("source"), image->textOr("transparent")),
                           image->flagOr("repeat-x", false), image->flagOr("repeat-y", false)};
        }
        if ((layer.image || layer.rules) && !node.find("tiles"))
            return layer;
        const YamlNode& tiles = node.require("tiles");
        if (tiles.type != YamlNode::Type::Scalar)
            tiles.refuse(phrase("\"tiles\" must be rows of text"),
                         phrase("Write \"tiles: |\" and one line for each row"));
        m_progress.report(m_cellsRead, m_cells);
        m_cellsRead += static_cast<std::int64_t>(size.area());
        layer.tiles = readTileRows(tiles.scalar, size, tiles.line + 1);
        return layer;
    }

    Object readObject(const YamlNode& node) {
        const YamlNode* figure = node.find("figure");
        return {.id = node.textOr("id"),
                .prefab = figure ? node.textOr("prefab") : node.require("prefab").word(),
                .x = node.require("x").number(-limits::coordinate, limits::coordinate),
                .y = node.require("y").number(-limits::coordinate, limits::coordinate),
                .width = lengthOf(node, "width", 0),
                .height = lengthOf(node, "height", 0),
                .properties =
                    properties(node, {"id", "prefab", "x", "y", "width", "height", "properties", "figure", "kept"},
                               keysOfVersion2({"layer"})),
                .figure = figure ? readFigure(*figure) : Figure(),
                .roundTrip = node.textOr("kept"),
                .layer = textOfVersion2(node, "layer")};
    }

    Warnings& m_warnings;
    Attachments m_attachments;
    Progress m_progress;
    int m_version = 1;
    ItemIds m_givenIds;
    std::int64_t m_cells = 0;
    std::int64_t m_cellsRead = 0;
};

} // namespace

Map readNative(const YamlNode& root, std::span<const YamlComment> comments, Warnings& warnings, const QString& folder,
               const Progress& progress) {
    // The version is checked first, because a newer one may store its files in another way.
    versionOf(root);
    return NativeReader(warnings, {folder, readPackedFiles(root), warnings}, progress).read(root, comments);
}

Result<Map> parseNative(const QByteArray& bytes, Warnings& warnings, const QString& folder) {
    return catchDiagnostic({}, [&] {
        std::vector<YamlComment> comments;
        const YamlNode root = parseYaml(bytes, {}, &comments);
        return readNative(root, comments, warnings, folder);
    });
}

Result<Map> parseVerbatim(const QByteArray& bytes) {
    return catchDiagnostic({}, [&] {
        std::vector<YamlComment> comments;
        const YamlNode root = parseYaml(bytes, {}, &comments);
        Warnings ignored;
        return NativeReader(ignored, Attachments::verbatim(readPackedFiles(root), ignored), {}).read(root, comments);
    });
}

} // namespace fuseyard
