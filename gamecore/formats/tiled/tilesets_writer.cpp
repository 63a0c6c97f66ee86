#include "gamecore/formats/tiled/tilesets_writer.h"

#include "gamecore/autotile/tile_edges.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/assets/images.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/formats/game_hooks.h"
#include "gamecore/formats/native/tile_rows.h"
#include "gamecore/formats/native/tileset_file.h"
#include "gamecore/formats/tiled/cells.h"
#include "gamecore/formats/tiled/properties.h"
#include "gamecore/formats/tiled/tilesets_reader.h"

#include <QDir>

namespace fuseyard::tiled {
namespace {

constexpr int swatchColumns = 16;

/// Returns the path of a file that belongs to the exported map, and lies beside it.
QString besideMap(const Export& prepared, const QString& ending) {
    const QFileInfo map(prepared.place.path);
    return map.dir().filePath(map.completeBaseName() + ending);
}

Node addTile(Node tileset, int number) {
    const Node tile = tileset.append_child("tile");
    set(tile, "id", number);
    return tile;
}

} // namespace

TilesetsWriter::TilesetsWriter(Node root, const Map& map, QString folder, Export& prepared)
    : m_root(root), m_map(map), m_folder(std::move(folder)), m_export(prepared),
      m_renumbers(formatHooksOf(map.game).hasRawCells()) {
    std::map<QString, int> labelCounts;
    for (const Node node : childrenOf(root, "tileset")) {
        if (!node.attribute("fuseyard-tiles"))
            continue;
        const auto entry = std::ranges::find(map.tilesets, node.attribute("firstgid").as_uint(), &MapTileset::firstId);
        const bool used = entry != map.tilesets.end() && entry->tileset->image && entry->tileset->path.isEmpty();
        if (used && map.roundTrip.folder.isEmpty())
            prepared.lose(
                phrase("the tilesets of a packed map keep their images and animations, but no terrains or properties"));
        if (!used || map.roundTrip.folder.isEmpty()) {
            root.remove_child(node);
            continue;
        }
        m_roundTripped[entry->firstId] = node;
        const QString metadata = tilesMetadataName(writeLabel(node, entry->tileset->label), labelCounts);
        if (textOf(node, "fuseyard-tiles") != digestOfTiles(*entry->tileset)) {
            putMetadata(root, metadata, writeTiles(*entry->tileset));
            m_needsMetadata = true;
        }
    }
    for (const MapTileset& entry : map.tilesets) {
        const Tileset& tileset = *entry.tileset;
        // Tiled draws a tile at its own size, so one that is meant to be scaled becomes a swatch.
        const bool direct = tileset.image && (tileset.trueSize || tileset.image->tile == map.tilePixels);
        if (isRoundTripped(entry) || direct)
            m_firstSwatch = entry.firstId + tileset.idCount();
        if (isRoundTripped(entry))
            continue;
        m_needsMetadata = true;
        m_renumbers = true;
        if (direct)
            describe(entry);
    }
    addPaletteSwatches();
    m_optionalSwatches = m_renumbers ? 0 : m_swatches.size();
}

QString TilesetsWriter::writeLabel(Node node, const QString& label) {
    QString original = textOf(node, "fuseyard-label");
    if (!node.attribute("fuseyard-label") || label == original)
        return label;
    if (!node.attribute("source")) {
        set(node, "name", label);
        return label;
    }
    m_export.lose(phrase("the tileset \"%1\" keeps the name that its own file gives it", excerpt(original)));
    return original;
}

/// A tileset that only a template named is listed in the map only once the map itself uses one of its tiles.
void TilesetsWriter::removeUnusedImpliedTilesets() {
    for (const MapTileset& entry : m_map.tilesets) {
        const auto found = m_roundTripped.find(entry.firstId);
        if (found == m_roundTripped.end() || !found->second.attribute(impliedMark))
            continue;
        bool isUsed = m_root.find_node(
            [&](Node node) { return is(node, "object") && entry.holds(tiled::gidOf(node) & tile::idMask); });
        for (const Level& level : m_map.levels)
            for (const Layer& layer : level.layers)
                layer.tiles.forEachChangedRun(TileGrid(level.size), [&](Cell, int, TileValue value) {
                    isUsed = isUsed || entry.holds(value & tile::idMask);
                });
        if (isUsed)
            continue;
        m_root.remove_child(found->second);
        found->second = {};
    }
}

/// Adds everything that a designer can paint with in Fuseyard, so that they can do so in Tiled too.
void TilesetsWriter::addPaletteSwatches() {
    for (const MapTileset& entry : m_map.tilesets) {
        for (int number = 0; !entry.tileset->image && number < countOf(entry.tileset->tiles); ++number) {
            const Joining joining = entry.tileset->tile(number).joining;
            for (int edges = 0; edges < edgeFrameCount(joining); ++edges)
                gidOfSwatch({entry.firstId + static_cast<TileValue>(number), edges});
        }
    }
    for (const TileValue value : formatHooksOf(m_map.game).paintableCells(m_map))
        gidOfSwatch({.value = value, .raw = true});
    for (const Prefab& prefab : builtin::prefabs(m_map.game).value_or(std::vector<Prefab>()))
        if (!prefab.group.isEmpty())
            gidOfPrefab(prefab.name);
}

Node TilesetsWriter::addTileset(TileValue firstGid, const QString& name, GridSize tile) {
    Node next = m_root.find_child([&](Node other) {
        return is(other, "tileset") ? other.attribute("firstgid").as_uint() > firstGid
                                    : !is(other, "properties") && !is(other, "editorsettings");
    });
    const Node node = next ? m_root.insert_child_before("tileset", next) : m_root.append_child("tileset");
    set(node, "firstgid", firstGid);
    set(node, "name", name);
    set(node, "tilewidth", tile.width);
    set(node, "tileheight", tile.height);
    return node;
}

void TilesetsWriter::describe(const MapTileset& entry) {
    const Tileset& tileset = *entry.tileset;
    const TileImage image = tileset.image.value_or(TileImage());
    GridSize sheet = image.tilesIn(imageSizeOf(image.file.bytes));
    if (sheet.width < 1 || sheet.height < 1 || sheet.width > tileset.columns)
        sheet = {tileset.columns, (tileset.count - 1) / tileset.columns + 1};
    m_sheets[entry.firstId] = sheet;

    Node node = addTileset(entry.firstId, tileset.label, image.tile);
    setUnless(node, "spacing", image.spacing, 0);
    setUnless(node, "margin", image.margin, 0);
    set(node, "tilecount", tileset.pictures.empty() ? static_cast<double>(sheet.area()) : countOf(tileset.pictures));
    set(node, "columns", tileset.pictures.empty() ? sheet.width : 0);
    if (!tileset.trueSize && !tileset.pictures.empty())
        set(node, "tilerendersize", "grid");
    if (tileset.keepsAspect)
        set(node, "fillmode", "preserve-aspect-fit");
    putMetadata(node, "first-id", QString::number(entry.firstId));
    if (tileset.offset != Cell{}) {
        const Node offset = node.append_child("tileoffset");
        set(offset, "x", tileset.offset.x);
        set(offset, "y", tileset.offset.y);
    }
    if (tileset.pictures.empty())
        nameImage(node.append_child("image"), image.file);

    const auto localId = [&](int number) { return static_cast<int>(sheet.indexOf(tileset.placeOf(number))); };
    const int described =
        std::max(countOf(tileset.tiles), tileset.pictures.empty() ? 0 : tileset.pictures.rbegin()->first + 1);
    for (int number = 0; number < described; ++number) {
        const Tile& tile = tileset.tile(number);
        const auto picture = tileset.pictures.find(number);
        if (!sheet.contains(tileset.placeOf(number)) ||
            (tile == tileset.plainTile() && picture == tileset.pictures.end()))
            continue;
        Node added = addTile(node, localId(number));
        if (tile.collision != tileset.defaultCollision)
            set(added, "type", collisionNames[static_cast<std::size_t>(tile.collision)]);
        if (picture != tileset.pictures.end()) {
            const auto& [file, corner, size] = picture->second;
            for (const auto& [name, value] :
                 {std::pair("x", corner.x), {"y", corner.y}, {"width", size.width}, {"height", size.height}})
                setUnless(added, name, value, 0);
            nameImage(added.append_child("image"), file);
        }
        Node animation = tile.frames.empty() ? Node() : added.append_child("animation");
        for (const int shown : tile.frames) {
            const Node frame = animation.append_child("frame");
            set(frame, "tileid", localId(shown));
            set(frame, "duration", std::round(tile.frameTicks * 1000.0 / ticksPerSecond));
        }
    }
}

void TilesetsWriter::nameImage(Node image, const ImageFile& file) {
    QString path = file.path;
    if (path.isEmpty() && !file.bytes.isEmpty()) {
        path = besideMap(m_export, '.' + nameByContent(file.bytes));
        if (std::ranges::count(m_export.files, path, &std::pair<QString, QByteArray>::first) == 0)
            m_export.files.emplace_back(path, file.bytes);
    }
    for (const char* name : {"format", "trans"})
        image.remove_attribute(name);
    image.remove_child("data");
    set(image, "source", path.isEmpty() ? path : QDir(m_folder).relativeFilePath(path));
    if (!file.transparent.isEmpty())
        set(image, "trans", file.transparent);
    if (const GridSize size = imageSizeOf(file.bytes); size.area() > 0) {
        set(image, "width", size.width);
        set(image, "height", size.height);
    }
}

TileValue TilesetsWriter::gidOfSwatch(const Swatch& swatch) {
    const auto [entry, isNew] =
        m_swatchNumbers.try_emplace({swatch.value, swatch.edges, swatch.raw, swatch.prefab}, countOf(m_swatches));
    if (isNew)
        m_swatches.push_back(swatch);
    constexpr std::size_t mostSheetPixels = std::size_t{1} << 25;
    if (m_swatches.size() * std::max<std::size_t>(m_map.tilePixels.area(), 1024) > mostSheetPixels)
        throwAtLine(0, phrase("the map has too many different tiles to draw into one image"));
    return m_firstSwatch + static_cast<TileValue>(entry->second);
}

std::optional<TileValue> TilesetsWriter::directGid(TileValue value) const {
    const TileValue id = value & tile::idMask;
    const TileRef found = m_map.tileOf(value);
    const TileValue firstId = id - static_cast<TileValue>(found.number);
    if (id == 0 || (found.tileset ? m_roundTripped.contains(firstId) : !m_renumbers))
        return value;
    const auto sheet = m_sheets.find(firstId);
    if (!found.tileset || sheet == m_sheets.end() || !sheet->second.contains(found.tileset->placeOf(found.number)))
        return std::nullopt;
    return value - id + firstId + static_cast<TileValue>(sheet->second.indexOf(found.tileset->placeOf(found.number)));
}

TileValue TilesetsWriter::gidOf(TileValue value) {
    const auto direct = directGid(value);
    return direct ? *direct : gidOfSwatch({value & tile::idMask}) | (value & ~tile::idMask);
}

std::optional<QString> TilesetsWriter::alignmentOf(TileValue value) const {
    if (!directGid(value))
        return "topleft";
    const TileRef found = m_map.tileOf(value);
    if (!found.tileset)
        return std::nullopt;
    const auto node = m_roundTripped.find((value & tile::idMask) - static_cast<TileValue>(found.number));
    if (node == m_roundTripped.end())
        return QString();
    return node->second.attribute("fuseyard-alignment") ? std::optional(textOf(node->second, "fuseyard-alignment"))
                                                        : std::nullopt;
}

TileValue TilesetsWriter::gidOfPrefab(const QString& prefab) {
    m_optionalSwatches = 0;
    return gidOfSwatch({.prefab = prefab});
}

TileGrid TilesetsWriter::gidsOf(const TileGrid& grid, bool raw) {
    if (!m_renumbers)
        return grid;
    TileGrid gids(grid.size());
    std::vector<TileValue> row(static_cast<std::size_t>(grid.size().width));
    for (int y = 0; y < grid.size().height; ++y) {
        grid.readRow(y, row);
        for (int x = 0; x < countOf(row); ++x) {
            TileValue& value = at(row, x);
            const Tile* tile = raw || value == 0 ? nullptr : m_map.tileOf(value).tile;
            // Neither kind is drawn flipped, so its flips go into the swatch.
            if (raw || (tile && tile->joining != Joining::None))
                value = gidOfSwatch({value, tile ? edgeFrameOf(m_map, grid, {x, y}, *tile) : 0, raw});
            else if (value != 0)
                value = gidOf(value);
        }
        gids.writeRow({0, y}, row);
    }
    return gids;
}

void TilesetsWriter::finish(const SwatchPainter& painter) {
    if (!needsMetadata())
        removeUnusedImpliedTilesets();
    if (m_swatches.size() == m_optionalSwatches)
        return;
    if (m_firstSwatch > limits::firstTileId)
        throwAtLine(0, phrase("the map's tile numbers leave no room for Fuseyard's own art"));
    Node node = addTileset(m_firstSwatch, "Fuseyard", m_map.tilePixels);
    const int rows = (countOf(m_swatches) + swatchColumns - 1) / swatchColumns;
    set(node, "tilecount", rows * swatchColumns);
    set(node, "columns", swatchColumns);
    set(node, "objectalignment", "topleft");
    putMetadata(node, "swatches", "Each tile says what it stands for.");
    const ImageFile image{besideMap(m_export, ".tiles.png"), painter(m_map, m_swatches, swatchColumns)};
    m_export.files.emplace_back(image.path, image.bytes);
    nameImage(node.append_child("image"), image);
    for (int number = 0; number < countOf(m_swatches); ++number) {
        const Swatch& swatch = at(m_swatches, number);
        putMetadata(addTile(node, number), swatch.prefab ? "prefab" : "value",
                    swatch.prefab.value_or(tileText(swatch.value)));
    }
}

} // namespace fuseyard::tiled
