#include "gamecore/formats/ldtk/definitions.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/import/keywords.h"
#include "gamecore/formats/import/tile_marks.h"

#include <QDataStream>
#include <QIODevice>

#include <numeric>

namespace fuseyard::ldtk {
namespace {

constexpr int mostPixels = 1 << 16;
constexpr int swatchSide = 8;
constexpr int mostPictures = 1024;

/// Returns a BMP file with one square for each colour, in a row. It is written by hand because QImage needs the GUI
/// module.
QByteArray swatchesOf(const std::vector<quint32>& colours) {
    constexpr quint32 headers = 54;
    const auto width = static_cast<quint32>(colours.size() * swatchSide);
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    // The file header has the signature, the size of the file, a reserved field and the offset of the pixels.
    out << quint8{'B'} << quint8{'M'} << headers + width * swatchSide * 4 << quint32{0} << headers;
    // The info header has its own size, the width, the height, one plane, 32 bits for a pixel, and 24 bytes of zeros.
    out << quint32{40} << width << quint32{swatchSide} << quint16{1} << quint16{32};
    out << quint64{0} << quint64{0} << quint64{0};
    for (quint32 pixel = 0; pixel < width * swatchSide; ++pixel)
        out << (colours[pixel % width / swatchSide] | 0xff000000U);
    return bytes;
}

Tileset emptyTileset(const QString& label) {
    return {.name = {}, .label = label, .art = {}, .tiles = {}};
}

} // namespace

Definitions::Definitions(const Json& project, Map& map, Attachments& attachments)
    : m_definitions(project["defs"]), m_map(map), m_attachments(attachments), m_background(project["bgColor"].text()) {
    int ofGrids = 0;
    int ofArt = 0;
    for (const Json& layer : m_definitions["layers"].items()) {
        m_layers.emplace(layer["uid"].integer(0, lastUid), layer);
        const int side = layer["gridSize"].integer(1, largestGrid);
        if (const QString type = layer["__type"].text(); type == u"IntGrid")
            ofGrids = std::gcd(ofGrids, side);
        else if (type != u"Entities" && ofArt == 0)
            ofArt = side;
    }
    for (const Json& tileset : m_definitions["tilesets"].items())
        m_tilesets.emplace(tileset["uid"].integer(0, lastUid), tileset);
    for (const Json& entity : m_definitions["entities"].items())
        m_entities.emplace(entity["uid"].integer(0, lastUid), entity);
    int side = ofGrids > 0 ? ofGrids : ofArt;
    if (side == 0)
        side = project["defaultGridSize"].integerOr(1, largestGrid, 16);
    map.tilePixels = {side, side};
}

Json Definitions::layer(const Json& uid) const {
    const auto found = m_layers.find(uid.integer(0, lastUid));
    if (found == m_layers.end())
        uid.refuse(phrase("the project defines no layer %1", uid.text()));
    return found->second;
}

Json Definitions::tileset(const Json& uid) const {
    const auto found = m_tilesets.find(uid.integer(0, lastUid));
    if (found == m_tilesets.end())
        uid.refuse(phrase("the project defines no tileset %1", uid.text()));
    return found->second;
}

Json Definitions::entity(const Json& uid) const {
    const auto found = m_entities.find(uid.integerOr(0, lastUid, -1));
    return found != m_entities.end() ? found->second : m_definitions["entity"];
}

TileValue Definitions::add(const Tileset& tileset, const Json& cause) {
    const TileValue firstId =
        m_map.tilesets.empty() ? 1 : m_map.tilesets.back().firstId + m_map.tilesets.back().tileset->idCount();
    if (countOf(m_map.tilesets) >= limits::tilesets || firstId > limits::firstTileId)
        cause.refuse(phrase("there are more tilesets than the limit of %1", limits::tilesets));
    m_map.tilesets.emplace_back(firstId).tileset.edit() = tileset;
    return firstId;
}

const Definitions::Sheet& Definitions::sheet(const Json& uid) {
    const Json definition = tileset(uid);
    Sheet& known = m_sheets[uid.integer(0, lastUid)];
    if (known.firstId != 0)
        return known;
    const int side = definition["tileGridSize"].integer(1, largestGrid);
    const TileImage image{m_attachments.image(definition["relPath"].text()),
                          {side, side},
                          definition["padding"].integerOr(0, mostPixels, 0),
                          definition["spacing"].integerOr(0, mostPixels, 0)};
    // LDtk numbers a last tile that is cut off too.
    const auto fitting = [&](const char* key) {
        const int stride = side + image.spacing;
        return std::max(1, (definition[key].integer(0, mostPixels) - 2 * image.margin + stride - 1) / stride);
    };
    Tileset created = emptyTileset(definition["identifier"].text());
    created.defaultCollision = Collision::Solid;
    created.trueSize = side != m_map.tilePixels.width;
    created.columns = fitting("pxWid");
    created.count =
        static_cast<int>(std::min<std::int64_t>(std::int64_t{created.columns} * fitting("pxHei"), limits::firstTileId));
    std::map<int, TileEvidence> evidence;
    for (const Json& tag : definition["enumTags"].items())
        for (const Json& id : tag["tileIds"].items())
            if (const int number = id.integer(0, lastUid); number < std::min(created.count, Tileset::mostDescribed))
                evidence[number].kind += u' ' + tag["enumValueId"].text();
    if (guessTileCollisions(created, evidence))
        makeUnmarkedTilesPassable(created, evidence);
    created.setImage(image);
    known = {add(created, definition), side, created.count};
    return known;
}

const Definitions::Palette& Definitions::palette(const Json& layer) {
    constexpr int mostValues = 2048;
    const auto [entry, isNew] = m_palettes.try_emplace(layer["uid"].integer(0, lastUid));
    const std::vector<Json> values = isNew ? layer["intGridValues"].items() : std::vector<Json>();
    if (values.empty())
        return entry->second;
    if (countOf(values) > mostValues)
        layer.refuse(phrase("an integer grid has more values than the limit of %1", mostValues));
    Tileset created = emptyTileset(layer["identifier"].text());
    created.defaultCollision = Collision::Solid;
    created.count = countOf(values);
    created.columns = created.count;
    std::vector<quint32> colours;
    const Collision usual = specialCollisionOf(wordsOf(created.label)).value_or(Collision::Solid);
    for (const Json& value : values) {
        const Collision collision = collisionNamed(value["identifier"].text()).value_or(usual);
        if (collision != created.defaultCollision)
            created.editTile(countOf(colours)).collision = collision;
        colours.push_back(value["color"].text().mid(1).toUInt(nullptr, 16));
    }
    created.setImage({.file = {.bytes = swatchesOf(colours)}, .tile = {swatchSide, swatchSide}});
    TileValue id = add(created, layer);
    for (int index = 0; index < countOf(values); ++index) {
        const Json& value = at(values, index);
        const int number = numberOfGridValue(value, index);
        entry->second.names[QString("tile-%1").arg(id)] =
            QString("%1 %2").arg(number).arg(value["identifier"].text()).trimmed();
        entry->second.tiles[number] = id;
        ++id;
    }
    return entry->second;
}

TileValue Definitions::picture(const Json& rectangle) {
    const Json uid = rectangle["tilesetUid"];
    const QString path = uid.isNull() ? QString() : tileset(uid)["relPath"].text();
    if (path.isEmpty())
        return 0;
    const QRect area = areaOfPicture(rectangle);
    const std::array key{uid.integer(0, lastUid), area.x(), area.y(), area.width(), area.height()};
    if (const auto known = m_pictures.find(key); known != m_pictures.end())
        return known->second;
    if (countOf(m_pictures) == mostPictures)
        rectangle.refuse(phrase("entities show more different pictures than the limit of %1", mostPictures));
    if (m_pictures.empty()) {
        Tileset collection = emptyTileset("Entities");
        collection.columns = 8;
        collection.count = mostPictures;
        collection.trueSize = true;
        collection.image = TileImage();
        m_picturesIndex = m_map.tilesets.size();
        add(collection, rectangle);
    }
    MapTileset& entry = m_map.tilesets[m_picturesIndex];
    const int number = countOf(m_pictures);
    entry.tileset.edit().pictures[number] = {m_attachments.image(path), {key[1], key[2]}, {key[3], key[4]}};
    entry.tileset.edit().setImage({{}, m_map.tilePixels});
    const TileValue id = entry.firstId + static_cast<TileValue>(number);
    m_pictures[key] = id;
    return id;
}

} // namespace fuseyard::ldtk
