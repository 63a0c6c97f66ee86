#include "gamecore/formats/tiled/reader.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/import/import_target.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/own_properties.h"
#include "gamecore/formats/tiled/cells.h"
#include "gamecore/formats/tiled/image_elements.h"
#include "gamecore/formats/tiled/layer_alignment.h"
#include "gamecore/formats/tiled/layer_tree_reader.h"
#include "gamecore/formats/tiled/level_parts.h"
#include "gamecore/formats/tiled/objects_reader.h"
#include "gamecore/formats/tiled/properties.h"
#include "gamecore/formats/tiled/stored_meaning.h"
#include "gamecore/formats/tiled/styles.h"
#include "gamecore/formats/yaml/yaml.h"

#include <QFileInfo>

namespace fuseyard::tiled {
namespace {

void checkKind(Node root) {
    if (is(root, "tileset") || is(root, "template"))
        refuse(root, phrase("this is a Tiled %1, not a map", root.name()), phrase("Open a map that uses it"));
    if (!is(root, "map") || !root.attribute("orientation"))
        refuse(root, phrase("this is not a map in a format that Fuseyard knows"),
               phrase("A Tiled map has an \"orientation\""));
    if (const QString orientation = textOf(root, "orientation").trimmed().toLower(); orientation != "orthogonal")
        refuse(root, phrase("the map is %1, and Fuseyard opens only orthogonal maps", excerpt(orientation)));
    set(root, "orientation", "orthogonal");
}

/// Returns whether the rest of a file that Fuseyard wrote holds nothing that writing it anew would not produce.
bool isRedundant(Node root) {
    static const std::map<std::string_view, QStringList> usual{
        {"map",
         {"version", "tiledversion", "orientation", "renderorder", "width", "height", "tilewidth", "tileheight",
          "infinite", "nextlayerid", "nextobjectid", "compressionlevel", "parallaxoriginx", "parallaxoriginy"}},
        {"group", {"id", "name", "visible", "locked"}},
        {"layer",
         {"id", "name", "width", "height", "visible", "locked", "opacity", "parallaxx", "parallaxy", "offsetx",
          "offsety", "tintcolor", "mode"}},
        {"data", {"encoding"}},
        {"objectgroup",
         {"id", "name", "draworder", "visible", "locked", "parallaxx", "parallaxy", "tintcolor", "mode", "color"}}};
    return !flagOf(root, "infinite", false) && !root.attribute(alignedMark) &&
           std::ranges::all_of(descendantsOf(root), [](Node node) {
               const auto known = usual.find(node.name());
               const auto isDefault = [&](pugi::xml_attribute each) {
                   return known->second.contains(each.name()) || each.name()[0] == '@' ||
                          QByteArrayView(each.name()).startsWith("fuseyard-");
               };
               return known != usual.end() && std::ranges::all_of(node.attributes(), isDefault) &&
                      ((!is(node, "group") && !is(node, "objectgroup")) || node.attribute("fuseyard-own") ||
                       node.attribute(listedMark));
           });
}

/// Before Tiled 0.15, an image layer had a position in pixels instead of an offset.
void turnPositionIntoOffset(Node imageLayer) {
    if (imageLayer.attribute("offsetx") || imageLayer.attribute("offsety"))
        return;
    for (const auto& [position, offset] : {std::pair("x", "offsetx"), {"y", "offsety"}}) {
        setUnless(imageLayer, offset, numberOf(imageLayer, position, 0), 0);
        imageLayer.remove_attribute(position);
    }
}

/// Moves the contents of a Tiled map out of its XML tree and into a Map.
class MapReader {
public:
    MapReader(Node root, OpenedMap& opened)
        : m_root(root), m_map(opened.map), m_warnings(opened.warnings),
          m_attachments(opened.place.path.isEmpty() ? QString() : QFileInfo(opened.place.path).absolutePath(), {},
                        m_warnings) {
        checkKind(root);
        const auto metadata = takeMetadata(root, "map");
        opened.guessed = !metadata;
        const auto header = metadata ? parseNative(metadata->toUtf8(), m_warnings, m_attachments.folder())
                                     : defaultHeader(mapNameOf(opened.place.path), textOf(root, "backgroundcolor"));
        if (!header)
            refuse(root, phrase("the property \"fuseyard.map\" is damaged: %1", header.error().cause));
        m_map = *header;
        m_hasMetadata = metadata.has_value();
        if (metadata)
            m_version = parseYaml(metadata->toUtf8()).require("format").integer(1, nativeFormatVersion);
        if (takeMetadata(root, "guesses") || !metadata)
            set(root, evidenceMark, 1);
        // The writer compares with this name to tell whether the map still has the default header.
        set(root, "fuseyard-name", m_hasMetadata ? QString() : m_map.name);
    }

    void read(const Progress& progress) {
        m_map.tilePixels = {integerOf(m_root, "tilewidth", 1, 1024), integerOf(m_root, "tileheight", 1, 1024)};
        const std::vector<LevelPart> parts = measureLevels(m_root, m_hasMetadata);
        set(m_root, stylesMark, 1);
        TilesetsReader tilesets(m_root, m_map, m_attachments, m_warnings);
        m_map.properties = takeProperties(m_root, m_warnings);
        const std::vector<Prefab> prefabs = valueOrThrow(builtin::prefabs(m_map.game));
        ObjectsReader objects(m_root, tilesets, prefabs, m_attachments.folder(), m_warnings);
        const std::vector<Level> headers = std::exchange(m_map.levels, {});
        for (int index = 0; index < countOf(parts); ++index) {
            const LevelPart& part = at(parts, index);
            Level level = hasIndex(headers, part.header) ? at(headers, part.header) : Level();
            level.size = {part.cells.width(), part.cells.height()};
            level.objects = {};
            readLayers(part, tilesets, objects, level, progress.step(index, countOf(parts)));
            m_meanings.back().figures = objects.takeStoredPrefabs();
            m_map.levels.push_back(std::move(level));
        }
        applyMeaning(m_map, m_meanings, m_root, m_hasMetadata, progress.step(1, 1));
        for (Level& level : m_map.levels)
            alignSolidLayers(m_root, level, m_map.tilePixels, m_ignoredOffsets, m_warnings);
        if (parts.size() > 1)
            m_root.remove_attribute(alignedMark);
        if (m_version == 1 && !m_root.attribute(evidenceMark))
            prefixOwnProperties(m_map);
        reportUnknownElements();
        storeRoundTripData();
    }

private:
    Layer readLayer(Node node, const LayerAttributes& attributes, GridSize size) {
        Layer layer{.name = textOf(node, "name"),
                    .tiles = TileGrid(size),
                    .solid = false,
                    .visible = flagOf(node, "visible", true),
                    .properties = takeProperties(node, m_warnings),
                    .locked = flagOf(node, "locked", false),
                    .opacity = attributes.opacity,
                    .parallax = attributes.parallax};
        layer.offset = {std::clamp(attributes.offset.x, -limits::coordinate, limits::coordinate),
                        std::clamp(attributes.offset.y, -limits::coordinate, limits::coordinate)};
        layer.roundTripId = node.attribute("id").as_int();
        if (const Node image = node.child("image"); is(node, "imagelayer"))
            layer.image = {readImageElement(image, m_attachments.folder(), m_attachments, m_warnings),
                           flagOf(node, "repeatx", false), flagOf(node, "repeaty", false)};
        return layer;
    }

    void readLayers(const LevelPart& part, const TilesetsReader& tilesets, ObjectsReader& objects, Level& level,
                    const Progress& progress) {
        const Cell origin{part.cells.x(), part.cells.y()};
        const Offset corner = effectiveAttributesOf(m_root, origin, m_map.tilePixels).offset;
        std::vector<std::optional<QString>>& roles = m_meanings.emplace_back().roles;
        level.layers.clear();
        LayerTreeReader tree(level);
        for (int index = 0; index < countOf(part.layers); ++index) {
            const Node node = at(part.layers, index);
            if (is(node, "group")) {
                tree.addGroup(node);
                continue;
            }
            if (is(node, "objectgroup")) {
                const bool isOwn = takeMetadata(node, "objects").has_value();
                if (isOwn)
                    set(node, "fuseyard-own", 1);
                const QString layer = isOwn ? QString() : tree.addObjectLayer(node);
                const LayerAttributes attributes = effectiveAttributesOf(node, origin, m_map.tilePixels);
                if (!layer.isEmpty())
                    readObjectLayerStyle(node, attributes, corner, level.objectLayers.back());
                objects.read(node, attributes, layer, level);
                continue;
            }
            roles.push_back(takeMetadata(node, "role"));
            // In a layer that Fuseyard wrote, parallax is measured from the level's centre unless this says otherwise.
            const bool hasParallaxOrigin = takeMetadata(node, "parallax-origin") || !roles.back();
            if (takeMetadata(node, ignoredOffsetMetadata))
                m_ignoredOffsets.insert(node.attribute("id").as_int());
            if (is(node, "imagelayer"))
                turnPositionIntoOffset(node);
            // `readCells` moves cells to the level's corner, so only an image layer needs the origin in its offset.
            const LayerAttributes attributes =
                effectiveAttributesOf(node, is(node, "layer") ? Cell{} : origin, m_map.tilePixels);
            Layer& layer = level.layers.emplace_back(readLayer(node, attributes, level.size));
            layer.style = styleOf(node, attributes, corner);
            if (!hasParallaxOrigin)
                layer.style.parallaxOrigin.reset();
            tree.placeTileLayer(node);
            if (!is(node, "layer"))
                continue;
            readCells(node, part.regions.at(node), origin, layer.tiles, progress.step(index, countOf(part.layers)));
            node.child("data").remove_children();
            if (tilesets.renumbers()) {
                const TileGrid gids = layer.tiles;
                gids.forEachChangedRun(TileGrid(level.size), [&](Cell first, int length, TileValue gid) {
                    layer.tiles.fill(first, length, tilesets.valueOf(gid));
                });
            }
        }
        if (level.layers.empty())
            level.layers.push_back(madeUpLayer(level.size));
        setUnless(m_root, "fuseyard-x", origin.x, 0);
        setUnless(m_root, "fuseyard-y", origin.y, 0);
        if (flagOf(m_root, "infinite", false))
            set(m_root, "fuseyard-size", sizeMark(level.size));
    }

    /// A misspelt layer or object would otherwise only seem to be gone.
    void reportUnknownElements() {
        QStringList reported{"properties", "tileset", "editorsettings", "data", "image"};
        for (const Node node : descendantsOf(m_root)) {
            if ((node.parent() == m_root || isLayerOrGroup(node.parent())) && !isLayerOrGroup(node) &&
                !is(node.parent().parent(), "tile") && !reported.contains(node.name())) {
                reported << node.name();
                m_warnings.push_back(
                    {.cause = phrase("\"%1\" is unknown here: it is kept, but has no effect", excerpt(reported.last())),
                     .line = lineOf(node)});
            }
        }
    }

    void storeRoundTripData() {
        const auto hasFigures = [](const Level& level) {
            return std::ranges::any_of(*level.objects,
                                       [](const Object& object) { return !object.figure.shape.isEmpty(); });
        };
        if (!m_hasMetadata || !isRedundant(m_root) || hasComments(m_root) ||
            std::ranges::any_of(m_map.levels, hasFigures)) {
            m_map.roundTrip = {roundTripFormat, roundTripText(m_root, true), m_attachments.folder()};
            return;
        }
        const auto untie = [](auto& items) {
            for (auto& item : items)
                item.roundTripId = 0;
        };
        for (Level& level : m_map.levels) {
            untie(level.layers);
            untie(level.objectLayers);
            untie(level.groups);
        }
    }

    Node m_root;
    Map& m_map;
    Warnings& m_warnings;
    Attachments m_attachments;
    std::set<int> m_ignoredOffsets;        ///< The ids of the layers that are not to be aligned.
    std::vector<StoredMeaning> m_meanings; ///< One for each level.
    bool m_hasMetadata = false;
    int m_version = 1; ///< The format that the metadata names.
};

} // namespace

Map defaultHeader(const QString& name, const QString& backgroundColour) {
    const QString backdrop = backgroundColour.startsWith(u'#') ? backgroundColour : QString();
    Map map{.name = name, .game = importTarget().game()};
    map.levels.push_back({.name = phrase("Level 1"), .size = {1, 1}, .backdrop = backdrop});
    return map;
}

ObjectNumbers read(QByteArray bytes, OpenedMap& opened, const Progress& progress) {
    const XmlTree tree(std::move(bytes), opened.warnings, progress.step(0, 2));
    ObjectNumbers numbers = resolveStoredIds(tree.root());
    MapReader(tree.root(), opened).read(progress.step(1, 2));
    return numbers;
}

} // namespace fuseyard::tiled
