#include "gamecore/formats/ldtk/level_reader.h"

#include "gamecore/autotile/tile_stack.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/ldtk/saved_tiles.h"
#include "gamecore/map/identity.h"

#include <QStringList>

#include <ranges>

namespace fuseyard::ldtk {
namespace {

constexpr int farthest = static_cast<int>(limits::coordinate);

/// Builds one Level from LDtk's layer instances, which the file lists from front to back.
class LevelReader {
public:
    LevelReader(int cellSide, Definitions& definitions, AutoLayers& autoLayers, Attachments& attachments,
                Warnings& warnings)
        : m_side(cellSide), m_definitions(definitions), m_autoLayers(autoLayers), m_attachments(attachments),
          m_warnings(warnings) {}

    Level read(const Json& node) {
        const auto cellsOf = [&](const char* key) {
            return (node[key].integer(1, limits::levelSide * m_side) + m_side - 1) / m_side;
        };
        m_level = {.name = node["identifier"].text(),
                   .size = {cellsOf("pxWid"), cellsOf("pxHei")},
                   .backdrop = node["__bgColor"].exists() ? node["__bgColor"].text() : m_definitions.background()};
        m_level.properties = fieldsOf(node);
        for (const auto& [ours, theirs] : {std::pair("world-x", "worldX"), {"world-y", "worldY"}})
            if (const int place = node[theirs].integerOr(-lastUid, lastUid, -1); place != -1)
                m_level.properties.emplace(ours, QString::number(place));
        readBackground(node);
        const std::vector<Json> instances = node["layerInstances"].items();
        m_layersLeft = countOf(instances);
        for (const Json& instance : std::views::reverse(instances))
            prepareLayer(instance);
        for (const Json& instance : std::views::reverse(instances)) {
            --m_layersLeft;
            const int firstNew = countOf(m_level.layers);
            readLayer(instance, node);
            if (hasIndex(m_level.layers, firstNew))
                placeObjectLayersBehind(idsOf(m_level.layers)[firstNew]);
            if (countOf(m_level.layers) > limits::layers)
                instance.refuse(phrase("there are more layers than the limit of %1", limits::layers));
        }
        if (m_level.layers.empty())
            m_level.layers.push_back({phrase("Tiles"), TileGrid(m_level.size)});
        hideGridColours();
        linkRuleLayers();
        return m_level;
    }

private:
    void warn(const Json& place, const QString& cause) { m_warnings.push_back({.cause = cause, .line = place.line()}); }

    void readBackground(const Json& node) {
        const Json position = node["__bgPos"];
        if (position.isNull() || node["bgRelPath"].isNull())
            return;
        Layer& layer = m_level.layers.emplace_back(Layer{phrase("Background"), TileGrid(m_level.size), false});
        layer.image = {m_attachments.image(node["bgRelPath"].text())};
        const QPointF corner = pointOf(position["topLeftPx"]) - pointOf(position["cropRect"]);
        layer.offset = {std::clamp<double>(corner.x(), -farthest, farthest),
                        std::clamp<double>(corner.y(), -farthest, farthest)};
        if (pointOf(position["scale"]) != QPointF(1, 1))
            warn(position, phrase("the background image of \"%1\" is shown at its own size", excerpt(m_level.name)));
    }

    /// Returns its id, or an empty one if the level has no room for it.
    QString addObjectLayer(const Layer& model) {
        if (countOf(m_level.objectLayers) == limits::objectLayersOrGroups)
            return {};
        m_level.objectLayers.push_back({.name = model.name, .visible = model.visible});
        return idsOf(m_level.objectLayers).back();
    }

    void placeObjectLayersBehind(const QString& tileLayer) {
        for (ObjectLayer& layer : m_level.objectLayers)
            if (layer.behind.isEmpty())
                layer.behind = tileLayer;
    }

    /// Reads an integer grid ahead of the layers behind it, whose rules may test it.
    void prepareLayer(const Json& instance) {
        const Json definition = m_definitions.layer(instance["layerDefUid"]);
        const bool hasTiles = !instance["autoLayerTiles"].items().empty() || !instance["gridTiles"].items().empty();
        const Json tileset = tilesetUidOf(instance, definition);
        const bool canBePainted = instance["__type"].text() == u"Tiles" && !tileset.isNull() &&
                                  !m_definitions.tileset(tileset)["relPath"].isNull();
        if (hasTiles || canBePainted || AutoLayers::sourceOf(definition, instance))
            m_definitions.sheet(tileset);
        if (instance["__type"].text() != u"IntGrid")
            return;
        const auto [entry, isNew] =
            m_gridsByUid.try_emplace(definition["uid"].integer(0, lastUid), modelOf(instance, definition));
        if (!isNew || countOf(m_gridsByUid) > limits::layers)
            instance.refuse(isNew ? phrase("there are more layers than the limit of %1", limits::layers)
                                  : phrase("the level has the layer \"%1\" twice", excerpt(entry->second.name)));
        readGrid(instance, definition, entry->second);
    }

    Layer modelOf(const Json& instance, const Json& definition) const {
        Layer model{.name = instance["__identifier"].text(),
                    .tiles = TileGrid(m_level.size),
                    .solid = false,
                    .visible = instance["visible"].flagOr(true)};
        model.designerOnly = !model.visible;
        model.roundTripId = roundTripIdOf(definition);
        model.opacity = instance["__opacity"].numberOr(0, 1, 1);
        model.parallax = 1 - definition["parallaxFactorX"].numberOr(-1, 1, 0);
        return model;
    }

    void readLayer(const Json& instance, const Json& level) {
        const Json definition = m_definitions.layer(instance["layerDefUid"]);
        Layer model = modelOf(instance, definition);
        const QString objectLayer = instance["__type"].text() == u"Entities" ? addObjectLayer(model) : QString();
        for (const Json& entity : instance["entityInstances"].items())
            readEntity(entity, offsetOfLayer(instance), model.visible ? model.opacity : 0, objectLayer);
        if (instance["__type"].text() == u"IntGrid") {
            const int uid = definition["uid"].integer(0, lastUid);
            m_grids.emplace(countOf(m_level.layers), !tilesetUidOf(instance, definition).isNull());
            m_gridIndices[uid] = countOf(m_level.layers);
            m_level.layers.push_back(m_gridsByUid.at(uid));
            model.name = phrase("%1 tiles", model.name);
        }
        if (addRuleLayer(instance, definition, level, model))
            return;
        // What rules have placed cannot be edited in the project.
        if (instance["__type"].text() != u"Tiles")
            model.roundTripId = 0;
        addTiles(instance, tilesOf(instance, definition), model);
    }

    /// Returns false if the instance has no rules, or must do without them.
    bool addRuleLayer(const Json& instance, const Json& definition, const Json& level, Layer layer) {
        const std::optional<int> source = AutoLayers::sourceOf(definition, instance);
        if (!source || !m_gridsByUid.contains(*source))
            return false;
        const Result<LayerRules> rules = m_autoLayers.rulesOf(instance, level, m_gridsByUid.at(*source).tiles);
        if (!rules) {
            warn(instance, phrase("the layer \"%1\" of \"%2\" keeps its tiles, but does not follow edits: %3",
                                  excerpt(layer.name), excerpt(m_level.name), rules.error().cause));
            return false;
        }
        // LDtk places a tile by its top left corner, and Fuseyard by its bottom left.
        const int side = m_definitions.sheet(tilesetUidOf(instance, definition)).side;
        const QPoint shift = shiftOfTiles(instance, definition, side).toPoint();
        layer.offset = {std::clamp<double>(shift.x(), -farthest, farthest),
                        std::clamp<double>(shift.y() + side - m_side, -farthest, farthest)};
        layer.rules = *rules;
        m_ruleSources[countOf(m_level.layers)] = *source;
        m_level.layers.push_back(std::move(layer));
        return true;
    }

    /// A grid that its rules draw stays open to the tools, although its own colours are not seen.
    void linkRuleLayers() {
        const QStringList ids = idsOf(m_level.layers);
        for (const auto& [index, uid] : m_ruleSources) {
            Layer& layer = at(m_level.layers, index);
            const int source = m_gridIndices.at(uid);
            if (layer.rules)
                layer.rules->source = ids[source];
            if (Layer& grid = at(m_level.layers, source); m_grids.at(source) && index == source + 1) {
                grid.visible = layer.visible;
                grid.opacity = 0;
            }
        }
    }

    std::vector<PositionedTile> tilesOf(const Json& instance, const Json& definition) {
        std::vector<Json> nodes = instance["autoLayerTiles"].items();
        std::ranges::copy(instance["gridTiles"].items(), std::back_inserter(nodes));
        std::vector<PositionedTile> tiles;
        if (nodes.empty())
            return tiles;
        const Definitions::Sheet sheet = m_definitions.sheet(tilesetUidOf(instance, definition));
        const QPointF shift = shiftOfTiles(instance, definition, sheet.side);
        for (const Json& node : nodes) {
            const QPoint corner = (pointOf(node["px"]) + shift).toPoint();
            tiles.push_back({.pixels = {corner, QSize(sheet.side, sheet.side)},
                             .value = valueOfTile(node, sheet),
                             .opacity = node["a"].numberOr(0, 1, 1)});
        }
        return tiles;
    }

    /// Adds the layers that draw `tiles`. If those would leave too few for the rest of the level, the tiles are snapped
    /// to the grid and their opacities rounded, so that more of them can share a layer.
    void addTiles(const Json& instance, std::vector<PositionedTile> tiles, const Layer& model) {
        constexpr int sparePerLayer = 3;
        const int room = limits::layers - countOf(m_level.layers);
        auto layers = stackTiles(tiles, model, {m_side, m_side}, std::max(1, room - sparePerLayer * m_layersLeft));
        if (!layers) {
            snapToGrid(tiles, {m_side, m_side});
            layers = stackTiles(tiles, model, {m_side, m_side}, room);
            warn(instance,
                 phrase("the tiles of \"%1\" were moved onto the grid: their offsets and opacities would take "
                        "more than %2 layers",
                        excerpt(model.name), limits::layers));
        }
        if (!layers)
            instance.refuse(phrase("there are more layers than the limit of %1", limits::layers));
        if (layers->empty() && instance["__type"].text() == u"Tiles")
            layers->push_back(model);
        std::ranges::move(*layers, std::back_inserter(m_level.layers));
    }

    void readGrid(const Json& instance, const Json& definition, Layer& layer) {
        const Definitions::Palette& palette = m_definitions.palette(definition);
        const int columns = instance["__cWid"].integer(1, limits::levelSide);
        const int scale = std::max(1, definition["gridSize"].integer(1, largestGrid) / m_side);
        const QPoint corner = (QPointF(offsetOfLayer(instance)) / m_side).toPoint();
        const std::vector<int> values = gridValuesOf(instance);
        if (corner * m_side != offsetOfLayer(instance))
            warn(instance, phrase("the integer grid \"%1\" was moved onto the grid", excerpt(layer.name)));
        layer.properties = palette.names;
        bool allKnown = true;
        for (int index = 0; index < countOf(values); ++index) {
            const int value = at(values, index);
            const auto tile = palette.tiles.find(value);
            allKnown &= value == 0 || tile != palette.tiles.end();
            if (tile == palette.tiles.end())
                continue;
            const QPoint first = corner + QPoint(index % columns, index / columns) * scale;
            const int lastRow = std::min(first.y() + scale, m_level.size.height);
            for (int y = std::max(0, first.y()); y < lastRow; ++y)
                layer.tiles.fill({first.x(), y}, scale, tile->second);
        }
        if (!allKnown)
            warn(instance, phrase("values that \"%1\" does not define are left out", excerpt(layer.name)));
    }

    void readEntity(const Json& entity, QPoint offset, double opacity, const QString& layer) {
        if (countOf(*m_level.objects) >= limits::objectsPerLevel)
            entity.refuse(phrase("there are more objects than the limit of %1", limits::objectsPerLevel));
        const QPointF place = pointOf(entity["px"]) + offset;
        const Json definition = m_definitions.entity(entity["defUid"]);
        const QPointF pivot = pivotOfEntity(entity, definition);
        const QSize size = sizeOfEntity(entity, definition);
        const auto within = [](double pixels) { return std::clamp<double>(pixels, -farthest, farthest); };
        Object object{.id = {}, .prefab = {}, .layer = layer};
        object.width = size.width();
        object.height = size.height();
        object.x = within(place.x() - pivot.x() * object.width);
        object.y = within(place.y() - pivot.y() * object.height);
        object.properties = fieldsOf(entity);
        if (!entity["iid"].isNull())
            object.properties.emplace("iid", entity["iid"].text());
        const TileValue picture = m_definitions.picture(entity["__tile"]);
        object.figure = {.shape = picture != 0 ? "tile" : "rectangle",
                         .kind = entity["__identifier"].text(),
                         .tile = picture,
                         .opacity = opacity};
        m_level.addObject(std::move(object), 0);
    }

    /// As in LDtk, a grid's colours are shown only if it has no tiles of its own.
    void hideGridColours() {
        const bool hasArt = countOf(m_level.layers) > countOf(m_grids);
        for (const auto& [index, drawnByTiles] : m_grids) {
            at(m_level.layers, index).visible &= !drawnByTiles;
            at(m_level.layers, index).designerOnly |= hasArt;
        }
    }

    int m_side;
    Definitions& m_definitions;
    AutoLayers& m_autoLayers;
    Attachments& m_attachments;
    Warnings& m_warnings;
    Level m_level;
    std::map<int, bool> m_grids; ///< The layers that are integer grids, and whether each has tiles of its own.
    std::map<int, Layer> m_gridsByUid;
    std::map<int, int> m_gridIndices; ///< Where those are among the level's layers.
    std::map<int, int> m_ruleSources; ///< For the index of each rule layer, the uid of its grid.
    int m_layersLeft = 0;             ///< The number of LDtk's layers that are still to be read.
};

} // namespace

Level readLevel(const Json& level, int cellSide, Definitions& definitions, AutoLayers& autoLayers,
                Attachments& attachments, Warnings& warnings) {
    return LevelReader(cellSide, definitions, autoLayers, attachments, warnings).read(level);
}

} // namespace fuseyard::ldtk
