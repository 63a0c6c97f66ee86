#include "gamecore/formats/tiled/writer.h"

#include "gamecore/base/indexing.h"
#include "gamecore/formats/first_release.h"
#include "gamecore/formats/game_hooks.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/own_properties.h"
#include "gamecore/formats/tiled/cells.h"
#include "gamecore/formats/tiled/csv_writer.h"
#include "gamecore/formats/tiled/finishing.h"
#include "gamecore/formats/tiled/image_elements.h"
#include "gamecore/formats/tiled/json_conversion.h"
#include "gamecore/formats/tiled/layer_alignment.h"
#include "gamecore/formats/tiled/layer_elements.h"
#include "gamecore/formats/tiled/layer_tree_reader.h"
#include "gamecore/formats/tiled/level_parts.h"
#include "gamecore/formats/tiled/objects_writer.h"
#include "gamecore/formats/tiled/properties.h"
#include "gamecore/formats/tiled/reader.h"
#include "gamecore/formats/tiled/stored_meaning.h"
#include "gamecore/formats/tiled/styles.h"
#include "gamecore/map/layer_tree.h"

#include <QFileInfo>

namespace fuseyard::tiled {
namespace {

/// Sets the flags of a layer or a group, unless they have that effect already. Only the groups that the map does not
/// list count towards that. Returns false if one of those keeps it hidden or locked.
bool writeState(Node node, LayerState wanted) {
    LayerState outer;
    for (Node group = node.parent(); is(group, "group"); group = group.parent()) {
        if (!group.attribute(listedMark)) {
            outer.visible &= flagOf(group, "visible", true);
            outer.locked |= flagOf(group, "locked", false);
        }
    }
    if (wanted.visible != (outer.visible && flagOf(node, "visible", true)))
        setUnless(node, "visible", wanted.visible, 1);
    if (wanted.locked != (outer.locked || flagOf(node, "locked", false)))
        setUnless(node, "locked", wanted.locked, 0);
    return (outer.visible || !wanted.visible) && (!outer.locked || wanted.locked);
}

/// Writes a map into the XML tree of its round-trip data, or into a new tree if it did not come from Tiled.
class MapWriter {
public:
    /// `version` is the format that the metadata names.
    MapWriter(const Map& map, int version, Export& prepared, const ObjectNumbers* numbersInPlace)
        : m_version(version), m_export(prepared), m_isInPlace(numbersInPlace != nullptr),
          m_hasRoundTrip(map.roundTrip.format == roundTripFormat),
          m_tree(m_hasRoundTrip ? map.roundTrip.text : QString(), "map"), m_root(m_tree.root()),
          m_map(withOffsetsRestored(map, m_root)), m_outFolder(QFileInfo(prepared.place.path).path()),
          m_folder(m_hasRoundTrip && !map.roundTrip.folder.isEmpty() ? map.roundTrip.folder : m_outFolder),
          m_origin{integerOf(m_root, "fuseyard-x", -1'000'000, 1'000'000, 0),
                   integerOf(m_root, "fuseyard-y", -1'000'000, 1'000'000, 0)},
          m_tilesets(m_root, m_map, m_folder, prepared), m_objects(m_root, m_map, m_tilesets, numbersInPlace),
          m_elements(m_root) {
        m_root.set_name("map");
    }

    void write(const SwatchPainter& painter, const Progress& progress) {
        writeAttributes();
        const std::vector<Node> containers = levelContainers();
        auto guesses = guessedFigureTexts(m_map, m_root);
        for (int index = 0; index < countOf(m_map.levels); ++index) {
            m_objects.begin(std::move(at(guesses, index)));
            writeLevel(at(m_map.levels, index), at(containers, index), progress.step(index, countOf(m_map.levels)));
        }
        m_elements.removeUnclaimed();
        for (int index = countOf(m_map.levels); index < countOf(containers); ++index)
            m_root.remove_child(at(containers, index));
        m_tilesets.finish(painter);
        writeMapStyle(m_root, m_map, effectiveAttributesOf(m_root, m_origin, m_map.tilePixels).offset);
        putProperties(m_root, m_map.properties);
        writeIds();
        if (isJson())
            extractImages();
        writeMetadata(progress.step(1, 1));
        finishTree(m_root, m_folder, m_export);
        if (isJson() && hasComments(m_root))
            m_export.lose(phrase("the comments of the map's XML file are left out"));
        const auto lose = [this](const QString& what) { m_export.lose(what); };
        m_export.files.emplace_back(m_export.place.path,
                                    isJson() ? jsonBytes(m_root, lose) : m_csv.fillIn(xmlBytes(m_root), progress));
    }

private:
    bool isJson() const { return m_export.place.format == Format::Tmj; }

    void writeIds() {
        for (const auto& [name, next] :
             {std::pair("nextlayerid", m_elements.nextId()), {"nextobjectid", m_objects.nextId()}})
            if (!m_isInPlace || !m_hasRoundTrip || m_root.attribute(name))
                set(m_root, name, next);
        numberLinks(m_root, m_objects.givenNumbers());
        for (Node node : descendantsOf(m_root))
            if (m_isInPlace && node.attribute(madeUpIdMark))
                node.remove_attribute("id");
    }

    /// JSON cannot hold an image, so one that was inside the map becomes a file beside it.
    void extractImages() {
        std::vector<Node> images = descendantsOf(m_root);
        std::erase_if(images, [](Node node) { return !is(node, "image"); });
        for (const Node node : images)
            if (const QByteArray bytes = embeddedImageOf(node); !bytes.isEmpty())
                m_tilesets.nameImage(node, {.bytes = bytes, .transparent = textOf(node, "trans")});
    }

    void writeAttributes() {
        if (!m_hasRoundTrip) {
            set(m_root, stylesMark, 1);
            setUnless(m_root, evidenceMark, m_version > 1, 0);
            set(m_root, "version", "1.8");
            set(m_root, "orientation", "orthogonal");
            set(m_root, "renderorder", "right-down");
            if (!m_map.roundTrip.text.isEmpty())
                m_export.lose(phrase("what only the map's %1 file could hold is left out", m_map.roundTrip.format));
        }
        GridSize size;
        for (const Level& level : m_map.levels)
            size = {std::max(size.width, level.size.width), std::max(size.height, level.size.height)};
        if (!flagOf(m_root, "infinite", false)) {
            set(m_root, "width", size.width);
            set(m_root, "height", size.height);
        } else if (m_map.levels.size() > 1) {
            m_export.lose(phrase("the levels of an infinite map reach only as far as they are painted"));
        } else if (textOf(m_root, "fuseyard-size") != sizeMark(size)) {
            set(m_root, "width", std::max(1, m_origin.x + size.width));
            set(m_root, "height", std::max(1, m_origin.y + size.height));
        }
        // Tiled shows a map of Fuseyard's own as it is played if parallax is measured from the centre of its level.
        const auto isCentred = [](const Layer& layer) { return layer.parallax != 1 && !layer.style.parallaxOrigin; };
        if (!m_hasRoundTrip && std::ranges::any_of(m_map.levels.front().layers, isCentred)) {
            set(m_root, "parallaxoriginx", m_map.levels.front().size.width * m_map.tilePixels.width / 2.0);
            set(m_root, "parallaxoriginy", m_map.levels.front().size.height * m_map.tilePixels.height / 2.0);
        }
        set(m_root, "tilewidth", m_map.tilePixels.width);
        set(m_root, "tileheight", m_map.tilePixels.height);
    }

    /// Returns the element that holds the layers of each level, followed by those of levels that are gone.
    std::vector<Node> levelContainers() {
        std::vector<Node> groups = childrenOf(m_root, "group");
        std::erase_if(groups, [](Node group) { return !group.attribute("fuseyard-own"); });
        if (groups.empty() && m_map.levels.size() == 1)
            return {m_root};
        for (int index = 0; index < countOf(m_map.levels); ++index) {
            if (!hasIndex(groups, index))
                groups.push_back(m_elements.add(m_root, "group", {}));
            set(at(groups, index), "name", at(m_map.levels, index).name);
            putMetadata(at(groups, index), "level", QString::number(index));
            m_levelGroups.push_back(at(groups, index));
        }
        return groups;
    }

    /// Changes only the attributes whose effect, with that of the groups, is no longer the layer's.
    void writeLayerAttributes(const Layer& layer, Node node, Cell origin) {
        const LayerAttributes outer = effectiveAttributesOf(node.parent(), origin, m_map.tilePixels);
        const LayerAttributes was = outer.combinedWith(node);
        const bool hasItsState = writeState(node, {layer.visible, layer.locked});
        if (layer.opacity != was.opacity && outer.opacity > 0)
            setUnless(node, "opacity", std::min(1.0, layer.opacity / outer.opacity), 1);
        writeStyle(node, layer.parallax, layer.style);
        if (layer.style.parallaxOrigin)
            m_layersWithParallaxOrigin.push_back(node);
        else if (layer.parallax != 1 || layer.style.parallaxY)
            m_hasCentredParallax = m_root.attribute(stylesMark);
        if (layer.offset != was.offset) {
            setUnless(node, "offsetx", unshifted(layer.offset.x, outer.offset.x), 0);
            setUnless(node, "offsety", unshifted(layer.offset.y, outer.offset.y), 0);
        }
        const LayerAttributes now = outer.combinedWith(node);
        if (!hasItsState || std::abs(now.opacity - layer.opacity) > 1e-9)
            m_export.lose(
                phrase("the layer \"%1\" is hidden, locked or faded by its group again", excerpt(layer.name)));
        putProperties(node, layer.properties);
    }

    void writeTiles(const Layer& layer, Node node, bool raw, const Progress& progress) {
        const bool infinite = flagOf(m_root, "infinite", false);
        if (!infinite || !node.attribute("width")) {
            set(node, "width", layer.tiles.size().width);
            set(node, "height", layer.tiles.size().height);
        }
        writeLayerAttributes(layer, node, {});
        if (!node.child("data") || (isJson() && !node.child("data").attribute("encoding")))
            set(ensureChild(node, "data"), "encoding", "csv");
        Node data = node.child("data");
        for (const char* name : {"encoding", "compression"})
            if (data.attribute(name))
                set(data, name, textOf(data, name).trimmed().toLower());
        data.remove_children();
        const TileGrid gids = m_tilesets.gidsOf(layer.tiles, raw);
        if (!infinite && !isJson() && textOf(data, "encoding") == "csv")
            m_csv.add(data, gids);
        else
            writeCells(data, gids, infinite ? std::optional(m_origin) : std::nullopt, progress);
    }

    /// What is known of one level while its layers are written.
    struct LevelWriting {
        const Level& level;
        const Progress& progress;
        std::vector<Node> objectLayers = std::vector<Node>(level.objectLayers.size());
        std::vector<std::pair<Node, LayerState>> states = {}; ///< Those of its groups and object layers.
    };

    void writeLevel(const Level& level, Node container, const Progress& progress) {
        LevelWriting writing{level, progress};
        writeNodes(layerTreeOf(level), container, writing);
        writeObjects(level, container, writing.objectLayers);
        for (int index = 0; index < countOf(level.objectLayers); ++index)
            writeObjectLayerStyle(at(writing.objectLayers, index), at(level.objectLayers, index));
        // Figures have the opacity that their layers gave them when they were read, so those change only now.
        for (const auto& [node, state] : writing.states)
            writeState(node, state);
    }

    void writeNodes(const LayerTree& nodes, Node parent, LevelWriting& writing) {
        LayerElements::Place place{parent};
        const auto claim = [&](const char* tag, const auto& item) {
            const Node element = m_elements.claim(tag, item.roundTripId, item.name, place);
            writing.states.emplace_back(element, LayerState{item.visible, item.locked});
            return element;
        };
        for (const auto& [kind, index, children] : nodes) {
            if (kind == LayerKind::Tiles)
                writeLayer(index, place, writing);
            else if (kind == LayerKind::Objects)
                at(writing.objectLayers, index) = claim("objectgroup", at(writing.level.objectLayers, index));
            else
                writeNodes(children, claim("group", at(writing.level.groups, index)), writing);
        }
    }

    void writeLayer(int index, LayerElements::Place& place, const LevelWriting& writing) {
        const Level& level = writing.level;
        const Layer& layer = at(level.layers, index);
        // A level needs a layer, and one was made up for a file that had none.
        if (m_hasRoundTrip && level.layers.size() == 1 && layer == madeUpLayer(level.size))
            return;
        if (const auto& image = layer.image) {
            const Node node = m_elements.claim("imagelayer", layer.roundTripId, layer.name, place);
            writeLayerAttributes(layer, node, m_origin);
            setUnless(node, "repeatx", image->repeatX, 0);
            setUnless(node, "repeaty", image->repeatY, 0);
            if (image->file != ImageFile() && !namesImage(node.child("image"), m_folder, image->file))
                m_tilesets.nameImage(ensureChild(node, "image"), image->file);
        }
        if (!layer.image || layer.tiles != TileGrid(level.size))
            writeTiles(layer, m_elements.claim("layer", layer.roundTripId, layer.name, place),
                       index == 0 && formatHooksOf(m_map.game).hasRawCells(),
                       writing.progress.step(index, countOf(level.layers)));
        m_roles.emplace_back(place.previous, roleOf(layer));
    }

    void writeObjects(const Level& level, Node container, std::span<const Node> objectLayers) {
        Node own = container.find_child_by_attribute("objectgroup", "fuseyard-own", "1");
        const ObjectLayerLookup lookup(level);
        for (const Object& object : *level.objects) {
            const int layer = lookup.indexOf(object);
            Node group =
                layer >= 0 ? at(objectLayers, layer) : m_elements.unlistedObjectLayer(object.figure.group, container);
            if (!group && !own)
                own = m_elements.add(container, "objectgroup", phrase("Objects"));
            if (!group)
                group = own;
            m_objects.write(object, group, effectiveAttributesOf(group, m_origin, m_map.tilePixels));
        }
        if (own)
            putMetadata(own, "objects", "Fuseyard's own objects go here.");
    }

    /// Painting may change what the reader would guess. That alone is no reason to add to the designer's own file.
    bool keepsItsGuesses(const Progress& progress) const {
        return (m_isInPlace && textOf(m_root, guessMark) == digestOfMeaning(m_map)) || isAsGuessed(m_map, progress);
    }

    /// A map that came from Tiled gets no metadata until it has something that the reader would not guess again.
    void writeMetadata(const Progress& progress) {
        Map header = m_map;
        header.roundTrip = {};
        header.nearby.clear();
        header.comments.clear();
        header.outsideFiles.clear();
        if (!m_map.comments.empty())
            m_export.lose(phrase("the comments of the map's YAML file are left out"));
        header.properties.clear();
        header.tilePixels = Map().tilePixels;
        std::erase_if(header.tilesets, [this](const MapTileset& entry) { return m_tilesets.isRoundTripped(entry); });
        for (Level& level : header.levels)
            level = {.name = level.name,
                     .size = {1, 1},
                     .backdrop = level.backdrop,
                     .music = level.music,
                     .settings = level.settings,
                     .properties = level.properties};
        Map plain = defaultHeader(textOf(m_root, "fuseyard-name"), textOf(m_root, "backgroundcolor"));
        plain.game = header.game;
        plain.settings = header.settings;
        plain.levels.front().settings = header.levels.front().settings;
        const bool isGuessedFromEvidence = m_root.attribute(evidenceMark);
        if (m_hasRoundTrip && isGuessedFromEvidence && header == plain && !m_objects.differsFromGuess() &&
            !m_tilesets.needsMetadata() && !m_hasCentredParallax && keepsItsGuesses(progress))
            return;
        putMetadata(m_root, "map", QString::fromUtf8(writeNativeAs(m_version, header, m_outFolder)));
        if (isGuessedFromEvidence)
            putMetadata(m_root, "guesses", "evidence");
        for (const auto& [node, role] : m_roles)
            putMetadata(node, "role", textOfRole(role));
        for (const Node node : m_layersWithParallaxOrigin)
            putMetadata(node, "parallax-origin", "map");
        for (int index = 1; index < countOf(m_levelGroups); ++index)
            set(at(m_levelGroups, index), "visible", 0);
    }

    int m_version;
    Export& m_export;
    bool m_isInPlace;
    bool m_hasRoundTrip;
    XmlTree m_tree;
    Node m_root;
    Map m_map;
    QString m_outFolder;
    QString m_folder; ///< The paths in the tree are relative to this until `finishTree`.
    Cell m_origin;
    TilesetsWriter m_tilesets;
    ObjectsWriter m_objects;
    LayerElements m_elements;
    DeferredCsv m_csv;
    std::vector<Node> m_levelGroups;
    std::vector<std::pair<Node, LayerRole>> m_roles;
    std::vector<Node> m_layersWithParallaxOrigin;
    bool m_hasCentredParallax = false;
};

} // namespace

void write(const Map& map, const SwatchPainter& painter, const Progress& progress, Export& prepared,
           const ObjectNumbers* numbersInPlace) {
    // Release 1.0 would guess otherwise what the metadata leaves out.
    const bool hasNewerGuesses = map.roundTrip.format == roundTripFormat && map.roundTrip.text.contains(evidenceMark);
    if (!hasNewerGuesses && first_release::understands(map))
        MapWriter(withPlainOwnProperties(map), 1, prepared, numbersInPlace).write(painter, progress);
    else
        MapWriter(map, nativeFormatVersion, prepared, numbersInPlace).write(painter, progress);
}

} // namespace fuseyard::tiled
