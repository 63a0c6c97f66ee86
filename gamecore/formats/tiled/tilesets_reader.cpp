#include "gamecore/formats/tiled/tilesets_reader.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/assets/images.h"
#include "gamecore/formats/assets/letter_case.h"
#include "gamecore/formats/game_hooks.h"
#include "gamecore/formats/native/map_tilesets.h"
#include "gamecore/formats/native/tile_rows.h"
#include "gamecore/formats/native/tileset_file.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/formats/tiled/image_elements.h"
#include "gamecore/formats/tiled/properties.h"
#include "gamecore/formats/tiled/stored_meaning.h"
#include "gamecore/formats/tiled/tile_collisions.h"
#include "gamecore/formats/tiled/wang_sets_reader.h"
#include "gamecore/formats/yaml/yaml.h"

#include <QCryptographicHash>
#include <QDir>

#include <numeric>

namespace fuseyard::tiled {
namespace {

constexpr int mostPixels = 1 << 16;

/// In Tiled each frame has its own duration, while a Tile has one for all. So that becomes the greatest common divisor
/// of the durations, and longer frames are repeated. If that would take too many frames, the mean duration is used.
void readAnimation(Node animation, int count, Tile& tile) {
    constexpr int mostFrames = 256;
    std::vector<std::pair<int, Tick>> frames;
    Tick step = 0;
    std::int64_t total = 0;
    for (const Node frame : childrenOf(animation, "frame")) {
        const int number = integerOf(frame, "tileid", 0, limits::firstTileId);
        const Tick ticks =
            std::clamp((integerOf(frame, "duration", 0, 10'000'000) * ticksPerSecond + 500) / 1000, 1, 600);
        if (number >= std::min(count, Tileset::mostDescribed))
            continue;
        frames.emplace_back(number, ticks);
        step = std::gcd(step, ticks);
        total += ticks;
    }
    if (frames.empty())
        return;
    tile.frameTicks = total / step > mostFrames ? static_cast<Tick>(total / countOf(frames)) : step;
    for (const auto& [number, ticks] : frames)
        tile.frames.insert(tile.frames.end(), static_cast<std::size_t>(std::max(1, ticks / tile.frameTicks)), number);
}

/// Returns the columns and rows of a tileset's image. Tiles are numbered row by row, so an image that has become wider
/// or narrower would give all but the first row other pictures. The columns that the file states therefore count.
GridSize sheetSizeOf(Node tileset, const TileImage& image, Warnings& warnings) {
    const Node sheet = tileset.child("image");
    const GridSize statedPixels{integerOf(sheet, "width", 0, mostPixels, 0),
                                integerOf(sheet, "height", 0, mostPixels, 0)};
    const GridSize realPixels = imageSizeOf(image.file.bytes);
    GridSize stated = image.tilesIn(statedPixels);
    stated.width = integerOf(tileset, "columns", 0, mostPixels, stated.width);
    if (realPixels.area() == 0)
        return stated;
    GridSize real = image.tilesIn(realPixels);
    if (stated.width > 0 && stated.width != real.width && statedPixels.width != realPixels.width) {
        warnings.push_back(
            {.cause = phrase("the image of the tileset \"%1\" now has %2 columns of tiles instead of %3, "
                             "and the map's tiles keep the pictures that they had",
                             excerpt(textOf(tileset, "name")), real.width, stated.width),
             .remedy = phrase("To use all of the image, open the map in Tiled and let it adjust the tiles"),
             .line = lineOf(sheet)});
        real.width = stated.width;
    }
    return {std::min(mostPixels, real.width), std::min(mostPixels, real.height)};
}

} // namespace

void readNamedFile(const QString& path, const char* tag, Warnings& warnings, const std::function<void(Node)>& read) {
    Warnings own;
    valueOrThrow(catchDiagnostic(path, [&] {
        const XmlTree tree(valueOrThrow(readPlainFile(path)), own);
        if (!is(tree.root(), tag))
            refuse(tree.root(), phrase("this is not a Tiled %1", tag));
        read(tree.root());
        return true;
    }));
    for (const Diagnostic& warning : own)
        warnings.push_back(warning.inFile(path));
}

QString digestOfTiles(const Tileset& tileset) {
    return QCryptographicHash::hash(writeTiles(tileset), QCryptographicHash::Sha256).toHex().left(8);
}

QString tilesMetadataName(const QString& label, std::map<QString, int>& labelCounts) {
    const int number = ++labelCounts[label];
    return "tiles" + (number > 1 ? QString::number(number) : QString()) + u'.' + label;
}

TilesetsReader::TilesetsReader(Node root, Map& map, Attachments& attachments, Warnings& warnings)
    : m_root(root), m_map(map), m_attachments(attachments), m_warnings(warnings) {
    std::multimap<TileValue, Node> nodes;
    for (const Node node : childrenOf(root, "tileset")) {
        nodes.emplace(integerOf(node, "firstgid", 1, limits::firstTileId), node);
        if (countOf(nodes) > limits::tilesets + 1)
            refuse(node, phrase("there are more tilesets than the limit of %1", limits::tilesets));
    }
    for (auto entry = nodes.begin(); entry != nodes.end(); ++entry) {
        const auto next = std::next(entry);
        const int room = next == nodes.end() ? limits::firstTileId : static_cast<int>(next->first - entry->first);
        if (GidRange own; readExported(entry->second, own)) {
            m_ranges[entry->first] = std::move(own);
            m_renumbers = true;
            root.remove_child(entry->second);
        } else if (room > 0) {
            readImported(entry->second, entry->first, room);
        }
    }
    finishCollisions();
}

bool TilesetsReader::readExported(Node node, GidRange& range) {
    if (const auto firstId = takeMetadata(node, "first-id")) {
        range.firstId = firstId->toUInt();
        range.columns = integerOf(node, "columns", 0, mostPixels, 0);
        return std::ranges::count(m_map.tilesets, range.firstId, &MapTileset::firstId) > 0;
    }
    if (!takeMetadata(node, "swatches"))
        return false;
    for (const Node tile : childrenOf(node, "tile")) {
        const int number = integerOf(tile, "id", 0, limits::firstTileId);
        if (const auto value = takeMetadata(tile, "value"))
            range.values[number] = readTileText(value->toStdString(), lineOf(tile));
        else if (const auto prefab = takeMetadata(tile, "prefab"))
            range.prefabs[number] = *prefab;
    }
    return true;
}

Tileset TilesetsReader::describe(Node node, const QString& folder, int room, GidRange& range) {
    const auto imageOf = [&](Node image) { return readImageElement(image, folder, m_attachments, m_warnings); };
    const auto length = [](Node owner, const char* name, int usual) {
        return integerOf(owner, name, 0, mostPixels, usual);
    };
    Tileset tileset{.name = {}, .label = textOf(node, "name"), .art = {}, .tiles = {}};
    tileset.defaultCollision = Collision::Solid;
    tileset.trueSize = textOf(node, "tilerendersize") != "grid";
    tileset.keepsAspect = textOf(node, "fillmode") == "preserve-aspect-fit";
    tileset.offset = {integerOf(node.child("tileoffset"), "x", -mostPixels, mostPixels, 0),
                      integerOf(node.child("tileoffset"), "y", -mostPixels, mostPixels, 0)};
    range.alignment = textOf(node, "objectalignment");

    const Node sheet = node.child("image");
    TileImage image{imageOf(sheet),
                    {std::max(1, length(node, "tilewidth", 0)), std::max(1, length(node, "tileheight", 0))},
                    length(node, "margin", 0),
                    length(node, "spacing", 0)};
    const auto [columns, rows] = sheetSizeOf(node, image, m_warnings);
    constexpr int collectionColumns = 5;
    tileset.columns = columns > 0 ? columns : collectionColumns;
    std::int64_t count =
        std::max<std::int64_t>(std::int64_t{columns} * rows, integerOf(node, "tilecount", 0, limits::firstTileId, 0));
    for (const Node tile : childrenOf(node, "tile"))
        count = std::max<std::int64_t>(count, integerOf(tile, "id", 0, Tileset::mostDescribed - 1) + 1);
    tileset.count = static_cast<int>(std::min<std::int64_t>(count > 0 ? count : Tileset::mostDescribed, room));

    for (const Node tile : childrenOf(node, "tile")) {
        const int number = integerOf(tile, "id", 0, Tileset::mostDescribed - 1);
        if (number >= tileset.count)
            continue;
        range.classes[number] = textOf(tile, tile.attribute("class") ? "class" : "type");
        if (tile.child("properties")) {
            range.propertyOwners[number] = m_propertyStore.append_child("tile");
            range.propertyOwners[number].append_copy(tile.child("properties"));
        }
        if (tile.child("image"))
            tileset.pictures[number] = {imageOf(tile.child("image")),
                                        {length(tile, "x", 0), length(tile, "y", 0)},
                                        {length(tile, "width", 0), length(tile, "height", 0)}};
        Tile described = tileset.plainTile();
        readAnimation(tile.child("animation"), tileset.count, described);
        if (described != tileset.plainTile())
            tileset.editTile(number) = std::move(described);
    }
    tileset.wangSets = wangSetsOf(node, tileset.count, m_warnings);
    tileset.setImage(std::move(image));
    if (!m_root.attribute(evidenceMark)) {
        guessCollisionsOfFirstRelease(node, tileset);
        return tileset;
    }
    range.evidence = tileEvidenceIn(node, tileset, m_map);
    range.marksSolidTiles = guessTileCollisions(tileset, range.evidence);
    m_marksSolidTiles |= range.marksSolidTiles && tileset.pictures.empty();
    return tileset;
}

void TilesetsReader::readImported(Node node, TileValue firstGid, int room) {
    GidRange& range = m_ranges[firstGid];
    if (node.attribute("source"))
        range.path = locateFile(m_attachments.folder(), textOf(node, "source"));
    Shared<Tileset> tileset;
    if (!node.attribute("source")) {
        tileset.edit() = describe(node, m_attachments.folder(), room, range);
    } else if (!m_attachments.folder().isEmpty() && QFileInfo(range.path).isFile()) {
        readNamedFile(range.path, "tileset", m_warnings,
                      [&](Node root) { tileset.edit() = describe(root, QFileInfo(range.path).path(), room, range); });
    } else {
        m_warnings.push_back(
            {phrase("there is no such file"), phrase("The map keeps the tiles of this tileset"), range.path});
        tileset.edit() = describe({}, {}, room, range);
        tileset.edit().label = QFileInfo(range.path).completeBaseName();
    }
    set(node, "fuseyard-label", tileset->label);
    set(node, "fuseyard-alignment", range.alignment);

    cutGrownTilesetAt(m_map, firstGid);
    const auto overlaps = [&](const MapTileset& other) {
        return other.firstId < firstGid + tileset->idCount() && firstGid < other.firstId + other.tileset->idCount();
    };
    // Raw cells take up the low numbers, so the tiles of such a game must move.
    const bool keepsNumbers =
        !formatHooksOf(m_map.game).hasRawCells() && std::ranges::none_of(m_map.tilesets, overlaps);
    const auto firstId = keepsNumbers ? firstGid : m_map.addTileset(tileset);
    if (keepsNumbers)
        m_map.tilesets.insert(std::ranges::upper_bound(m_map.tilesets, firstGid, {}, &MapTileset::firstId),
                              {firstGid, tileset});
    if (!firstId || countOf(m_map.tilesets) > limits::tilesets)
        refuse(node, phrase("there are more tilesets than the limit of %1", limits::tilesets));
    range.firstId = *firstId;
    m_renumbers |= range.firstId != firstGid;
    set(node, "firstgid", range.firstId);
    m_unfinished.emplace_back(node, firstGid);
}

/// Whether unmarked tiles collide depends on all of the map's tilesets, and the designer's changes come after that.
void TilesetsReader::finishCollisions() {
    for (const auto& [node, firstGid] : std::exchange(m_unfinished, {})) {
        GidRange& range = m_ranges.at(firstGid);
        Tileset& tileset = std::ranges::find(m_map.tilesets, range.firstId, &MapTileset::firstId)->tileset.edit();
        if (range.marksSolidTiles || (m_marksSolidTiles && tileset.pictures.empty()))
            makeUnmarkedTilesPassable(tileset, range.evidence);
        range.evidence.clear();
        set(node, "fuseyard-tiles", digestOfTiles(tileset));
        if (const auto tiles = takeMetadata(m_root, tilesMetadataName(tileset.label, m_labelCounts)))
            readTiles(parseYaml(tiles->toUtf8()), tileset);
    }
}

std::pair<const TilesetsReader::GidRange&, int> TilesetsReader::rangeOf(TileValue gid) const {
    static const GidRange none{1};
    const TileValue id = gid & tile::idMask;
    const auto after = m_ranges.upper_bound(id);
    if (after == m_ranges.begin())
        return {none, static_cast<int>(id) - 1};
    return {std::prev(after)->second, static_cast<int>(id - std::prev(after)->first)};
}

TileValue TilesetsReader::valueOf(TileValue gid) const {
    const TileValue flips = gid & ~tile::idMask;
    const auto [range, number] = rangeOf(gid);
    if (range.firstId == 0) {
        const auto found = range.values.find(number);
        return found == range.values.end() || found->second == 0 ? 0 : found->second ^ flips;
    }
    const Tileset* own = range.columns > 0 ? m_map.tileOf(range.firstId).tileset : nullptr;
    const auto inMap = static_cast<TileValue>(
        own ? static_cast<std::int64_t>(number / range.columns) * own->columns + number % range.columns : number);
    return ((range.firstId + inMap) & tile::idMask) | flips;
}

std::optional<QString> TilesetsReader::prefabOf(TileValue gid) const {
    const auto [range, number] = rangeOf(gid);
    const auto found = range.prefabs.find(number);
    return found != range.prefabs.end() ? std::optional(found->second) : std::nullopt;
}

QString TilesetsReader::classOf(TileValue gid) const {
    const auto [range, number] = rangeOf(gid);
    return range.classes.contains(number) ? range.classes.at(number) : QString();
}

QString TilesetsReader::alignmentOf(TileValue gid) const {
    const GidRange& range = rangeOf(gid).first;
    return range.firstId == 0 ? "topleft" : range.alignment;
}

GridSize TilesetsReader::pixelsOf(TileValue gid) const {
    const TileRef found = m_map.tileOf(valueOf(gid));
    if (!found.tileset || !found.tileset->image)
        return m_map.tilePixels;
    if (const auto picture = found.tileset->pictures.find(found.number); picture != found.tileset->pictures.end())
        return picture->second.size.area() > 0 ? picture->second.size : imageSizeOf(picture->second.file.bytes);
    return found.tileset->image.value_or(TileImage()).tile;
}

Node TilesetsReader::propertyOwnerOf(TileValue gid) const {
    const auto [range, number] = rangeOf(gid);
    const auto found = range.propertyOwners.find(number);
    return found != range.propertyOwners.end() ? found->second : Node();
}

TileValue TilesetsReader::requireTileset(const QString& path) {
    TileValue firstFree =
        m_map.tilesets.empty() ? 1 : m_map.tilesets.back().firstId + m_map.tilesets.back().tileset->idCount();
    for (const auto& [firstGid, range] : m_ranges) {
        if (range.path == path)
            return firstGid;
        const Tileset* tileset = m_map.tileOf(range.firstId).tileset;
        const auto swatches = static_cast<TileValue>(range.values.size() + range.prefabs.size());
        firstFree = std::max(firstFree, firstGid + std::max(1U, tileset ? tileset->idCount() : swatches));
    }
    if (firstFree >= limits::firstTileId)
        throwAtLine(0, phrase("the map's tile numbers leave no room for the tileset of this template"));
    const Node node = m_root.insert_child_before("tileset", m_root.find_child(isLayerOrGroup));
    set(node, "firstgid", firstFree);
    set(node, "source", QDir(m_attachments.folder()).relativeFilePath(path));
    set(node, impliedMark, 1);
    readImported(node, firstFree, limits::firstTileId - static_cast<int>(firstFree));
    finishCollisions();
    return firstFree;
}

} // namespace fuseyard::tiled
