#include "gamecore/base/indexing.h"
#include "gamecore/formats/assets/images.h"
#include "gamecore/formats/first_release.h"
#include "gamecore/formats/game_hooks.h"
#include "gamecore/formats/native/layer_lists.h"
#include "gamecore/formats/native/map_rules.h"
#include "gamecore/formats/native/map_tilesets.h"
#include "gamecore/formats/native/native.h"
#include "gamecore/formats/native/style_keys.h"
#include "gamecore/formats/native/tile_rows.h"
#include "gamecore/formats/own_properties.h"
#include "gamecore/formats/yaml/comments.h"
#include "gamecore/formats/yaml/yaml.h"
#include "gamecore/map/figures.h"
#include "gamecore/map/implied.h"
#include "gamecore/map/layer_tree.h"
#include "gamecore/map/locked_areas.h"

#include <QRegularExpression>

namespace fuseyard {
namespace {

QByteArray objectLine(const Object& object) {
    FlowMapping flow;
    FlowMapping properties;
    FlowMapping figure;
    flow.text("id", object.id);
    if (!object.prefab.isEmpty() || object.figure.shape.isEmpty())
        flow.add("prefab", yamlScalar(object.prefab));
    flow.number("x", object.x, {})
        .number("y", object.y, {})
        .number("width", object.width)
        .number("height", object.height)
        .text("layer", object.layer);
    for (const auto& [name, value] : object.properties)
        properties.add(yamlScalar(name), yamlScalar(value));
    if (const Figure& drawn = object.figure; !drawn.shape.isEmpty()) {
        figure.text("shape", drawn.shape)
            .text("name", drawn.name)
            .text("kind", drawn.kind)
            .text("detail", drawn.detail);
        figure.text("tile", drawn.tile != 0 ? tileText(drawn.tile) : QByteArray());
        figure.number("rotation", drawn.rotation).number("opacity", drawn.opacity, 1).number("group", drawn.group);
        writeFigureStyle(figure, drawn);
        FlowMapping implied;
        for (const auto& [name, value] : drawn.implied)
            implied.add(yamlScalar(name), yamlScalar(value));
        figure.text("template", drawn.templateName).nested("implied", implied);
    }
    return "- " + flow.nested("properties", properties).nested("figure", figure).text("kept", object.roundTrip).line();
}

void writeLayer(QByteArray& out, const Layer& layer, AttachmentNames& names) {
    BlockMapping block(out, 2);
    block.text("name", layer.name);
    block.text("id", layer.id);
    block.text("group", layer.group);
    block.flag("solid", layer.solid, true);
    if (layer.collision)
        block.text("collision", nameOfCollision(*layer.collision));
    block.flag("visible", layer.visible, true);
    block.flag("locked", layer.locked, false);
    block.flag("designer-only", layer.designerOnly, false);
    block.flag("front", layer.front, false);
    block.flag("fades", layer.fades, false);
    block.number("opacity", layer.opacity, 1);
    block.number("parallax", layer.parallax, 1);
    block.number("offset-x", layer.offset.x);
    block.number("offset-y", layer.offset.y);
    if (layer.style != LayerStyle())
        block.line("style", flowOf(layer.style).line());
    if (const auto& image = layer.image)
        block.line("image", FlowMapping()
                                .text("source", names.nameOf(image->file))
                                .text("transparent", image->file.transparent)
                                .flag("repeat-x", image->repeatX)
                                .flag("repeat-y", image->repeatY)
                                .line());
    block.number("kept-id", layer.roundTripId);
    block.properties("properties", layer.properties);
    if (layer.rules)
        writeLayerRules(block, *layer.rules);
    if ((layer.image || layer.rules) && layer.tiles == TileGrid(layer.tiles.size()))
        return;
    block.line("tiles", "|");
    out += writeTileRows(layer.tiles, block.childIndent());
}

void writeLevel(QByteArray& out, const Level& level, AttachmentNames& names, const Progress& progress) {
    BlockMapping block(out, 1);
    block.text("name", level.name);
    block.text("id", level.id);
    block.number("width", level.size.width);
    block.number("height", level.size.height);
    if (const auto& origin = level.origin)
        block.line("origin", FlowMapping()
                                 .number("x", origin->cell.x, {})
                                 .number("y", origin->cell.y, {})
                                 .number("width", origin->size.width)
                                 .number("height", origin->size.height)
                                 .line());
    block.text("backdrop", level.backdrop);
    block.text("music", level.music);
    block.properties("settings", level.settings);
    block.properties("properties", level.properties);
    block.line("layers");
    for (int index = 0; index < countOf(level.layers); ++index) {
        progress.report(index, countOf(level.layers));
        writeLayer(out, at(level.layers, index), names);
    }
    writeLayerLists(block, level);
    if (!level.objects->empty())
        block.line("objects");
    for (const Object& object : *level.objects)
        block.child(objectLine(object));
}

void writeRoundTripData(BlockMapping& map, const RoundTripData& roundTrip, const AttachmentNames& names) {
    static const QRegularExpression fitsALiteralBlock(R"(\A[^\s\p{C}][^\p{C}\p{Zl}\p{Zp}]*(?<! )\z)");
    map.line("kept");
    map.child("format: " + yamlScalar(roundTrip.format));
    if (!roundTrip.folder.isEmpty() && !names.packsAll())
        map.child("folder: " + yamlScalar(names.nameOfPath(roundTrip.folder)));
    const QStringList lines = roundTrip.text.split(u'\n');
    const auto fits = [](const QString& line) { return fitsALiteralBlock.match(line).hasMatch(); };
    if (!std::ranges::all_of(lines, fits)) {
        map.child("text: " + yamlScalar(roundTrip.text));
        return;
    }
    map.child("text: |-");
    for (const QString& line : lines)
        map.child("  " + line.toUtf8());
}

bool namesALayer(const Object& object) {
    return !object.layer.isEmpty();
}

bool hasFigureStyle(const Object& object) {
    const Figure& figure = object.figure;
    return figure.text || !figure.templateName.isEmpty() || figure.anchorX != Alignment::Start ||
           figure.anchorY != Alignment::Start;
}

/// Returns whether the map is drawn in a way that version 1 has no keys or no decoder for.
bool hasLookOfVersion2(const Map& map) {
    const auto hasStyle = [](const Layer& layer) {
        constexpr double largestOfVersion1 = 4;
        return layer.style != LayerStyle() || layer.parallax < 0 || layer.parallax > largestOfVersion1;
    };
    const auto hasStyles = [&](const Level& level) {
        return std::ranges::any_of(level.layers, hasStyle) || std::ranges::any_of(*level.objects, hasFigureStyle);
    };
    const auto holdsWebP = [](const auto& file) { return isWebP(file.second); };
    return std::ranges::any_of(map.levels, hasStyles) || std::ranges::any_of(map.prefabs, hasFigureStyle) ||
           std::ranges::any_of(map.tilesets, [](const MapTileset& entry) { return entry.tileset->keepsAspect; }) ||
           std::ranges::any_of(map.images(), isWebP, &ImageFile::bytes) || std::ranges::any_of(map.files, holdsWebP) ||
           std::ranges::any_of(map.nearby, holdsWebP);
}

bool hasKeysOfVersion2(const Level& level) {
    const auto isNewerLayer = [](const Layer& layer) {
        return !layer.id.isEmpty() || !layer.group.isEmpty() || layer.front || layer.fades;
    };
    return !level.id.isEmpty() || level.origin || !level.objectLayers.empty() || !level.groups.empty() ||
           std::ranges::any_of(level.layers, isNewerLayer) || std::ranges::any_of(*level.objects, namesALayer);
}

int leastVersionFor(const Map& map) {
    const auto hasWangSets = [](const MapTileset& entry) { return !entry.tileset->wangSets.empty(); };
    const bool hasNewerKeys = !map.ruleSets.empty() || std::ranges::any_of(map.tilesets, hasWangSets) ||
                              std::ranges::any_of(map.prefabs, namesALayer) ||
                              std::ranges::any_of(map.levels, hasKeysOfVersion2);
    return hasNewerKeys || hasLookOfVersion2(map) || !first_release::understands(map) ? nativeFormatVersion : 1;
}

/// Lists the figures in the order in which they are drawn, so that this needs neither their layers nor their anchors.
/// The objects that have a prefab keep their order, because entities are made in it.
void fixOrderOfFigures(Level& level) {
    std::vector<int> places;
    for (int index = 0; index < countOf(*level.objects); ++index)
        if (at(*level.objects, index).prefab.isEmpty())
            places.push_back(index);
    std::vector<int> sorted = places;
    sortForDrawing(level, sorted);
    const Shared<std::vector<Object>> before = level.objects;
    for (int index = 0; index < countOf(places) && sorted != places; ++index)
        at(level.objects.edit(), at(places, index)) = at(*before, at(sorted, index));
    if (std::ranges::none_of(*level.objects, hasFigureStyle))
        return;
    for (Object& object : level.objects.edit()) {
        object.figure.anchorX = Alignment::Start;
        object.figure.anchorY = Alignment::Start;
        object.figure.templateName.clear();
    }
}

/// Returns whether players would see a difference if the level had no object layers.
bool needsObjectLayers(const Level& level) {
    const auto hasStyle = [](const ObjectLayer& layer) { return layer.parallax != 1 || layer.style != LayerStyle(); };
    return !ObjectLayerLookup(level).planes().empty() || std::ranges::any_of(level.objectLayers, hasStyle) ||
           std::ranges::any_of(*level.objects, keepsItsTile);
}

/// Leaves out the groups, the locked areas, and the object layers and ids that have no effect on play.
void stripForPlay(Level& level) {
    level.id.clear();
    level.origin.reset();
    level.properties.erase(lockedAreasKey);
    dissolveGroups(level);
    if (!needsObjectLayers(level)) {
        fixOrderOfFigures(level);
        level.objectLayers.clear();
        if (std::ranges::any_of(*level.objects, namesALayer))
            for (Object& object : level.objects.edit())
                object.layer.clear();
    }
    const bool needsIds = !level.objectLayers.empty() ||
                          std::ranges::any_of(level.layers, [](const Layer& layer) { return layer.rules.has_value(); });
    for (Layer& layer : level.layers) {
        layer.fades = layer.fades && layer.front;
        if (!needsIds)
            layer.id.clear();
    }
}

void writePackedFiles(BlockMapping& block, PackedFiles files, bool showsScripts) {
    PackedFiles texts;
    for (const auto& [name, bytes] : files)
        if (showsScripts && name.endsWith(u".lua") && BlockMapping::fitsLiteral(bytes))
            texts[name] = bytes;
    if (!texts.empty())
        block.line("text-files");
    for (const auto& [name, bytes] : texts) {
        block.literalEntry(name, bytes);
        files.erase(name);
    }
    if (!files.empty())
        block.line("files");
    for (const auto& [name, bytes] : files)
        block.entry(name, '"' + bytes.toBase64() + '"');
}

QByteArray writeMap(Map map, int version, AttachmentNames names, const Progress& progress) {
    if (version == 1)
        map = withPlainOwnProperties(std::move(map));
    QByteArray out;
    names.packed = map.files;
    if (names.packsAll())
        names.packed.insert(map.nearby.begin(), map.nearby.end());
    BlockMapping block(out, 0);
    block.number("format", version);
    block.text("name", map.name);
    block.text("game", map.game);
    block.text("mode", map.mode);
    for (const GameOption& option : allGameOptions())
        block.text(qUtf8Printable(option.key), map.gameOption(option.key));
    block.number("tile-width", map.tilePixels.width, unitsPerTile);
    block.number("tile-height", map.tilePixels.height, unitsPerTile);
    block.properties("settings", map.settings);
    block.properties("properties", map.properties);
    if (!map.tilesets.empty())
        block.line("tilesets");
    for (const MapTileset& entry : map.tilesets)
        writeMapTileset(block, entry, names);
    writeMapRuleSets(block, map, names);
    if (!map.prefabs.empty())
        block.line("prefabs");
    for (const Object& model : map.prefabs)
        block.child(objectLine(model));
    block.line("levels");
    for (int index = 0; index < countOf(map.levels); ++index)
        writeLevel(out, at(map.levels, index), names, progress.step(index, countOf(map.levels)));
    if (map.roundTrip != RoundTripData())
        writeRoundTripData(block, map.roundTrip, names);
    writePackedFiles(block, names.packed, version >= 2 && !names.packsAll());
    // Placing the comments parses the text. That fails only for a map past the limits, which saving refuses anyway.
    return catchDiagnostic({}, [&] { return withComments(out, map.comments); }).value_or(out);
}

} // namespace

QByteArray writeNative(const Map& map, const QString& folder, const Progress& progress) {
    return writeMap(map, leastVersionFor(map), AttachmentNames(folder, map.outsideFiles), progress);
}

QByteArray writeNativeAs(int version, const Map& map, const QString& folder) {
    Q_ASSERT(version <= nativeFormatVersion);
    return writeMap(map, std::max(version, leastVersionFor(map)), AttachmentNames(folder, map.outsideFiles), {});
}

QByteArray packForPlay(Map map) {
    map.comments.clear();
    std::ranges::for_each(map.levels, stripForPlay);
    for (Object& model : map.prefabs)
        model.layer.clear();
    for (MapTileset& entry : map.tilesets)
        if (!entry.tileset->wangSets.empty())
            entry.tileset.edit().wangSets.clear();
    std::erase_if(map.ruleSets, [&](const auto& entry) { return !usesRuleSet(map, entry.first); });
    return writeNative(map);
}

QByteArray writeVerbatim(const Map& map) {
    return writeMap(map, leastVersionFor(map), AttachmentNames::verbatim(), {});
}

} // namespace fuseyard
