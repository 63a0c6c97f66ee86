#include "gamecore/scene/tile_sheet.h"

#include <QBuffer>
#include <QImageReader>

namespace fuseyard {

QImage decodeImage(const ImageFile& file) {
    QBuffer buffer;
    buffer.setData(file.bytes);
    QImageReader reader(&buffer);
    const QSize pixels = reader.size();
    if (!QByteArrayList{"png", "jpeg", "gif", "bmp", "webp"}.contains(reader.format()) ||
        qint64{pixels.width()} * pixels.height() > mostImagePixels)
        return {};
    QImage image = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    bool keyed = false;
    const QRgb key = file.transparent.toUInt(&keyed, 16) | 0xff000000U;
    if (keyed)
        std::ranges::replace(std::span(reinterpret_cast<QRgb*>(image.bits()),
                                       static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb)),
                             key, 0U);
    return image;
}

TileSheet::TileSheet(const Tileset& tileset)
    : m_source(tileset.image.value_or(TileImage())), m_image(decodeImage(m_source.file)),
      m_bytes(m_image.sizeInBytes()) {
    const auto fitting = [&](int length, int tile, int most) {
        return std::clamp((length - m_source.margin + m_source.spacing) / (tile + m_source.spacing), 0, most);
    };
    m_size = {fitting(m_image.width(), m_source.tile.width, tileset.columns),
              fitting(m_image.height(), m_source.tile.height, (tileset.count - 1) / tileset.columns + 1)};
    std::map<const char*, QImage> decoded;
    for (const auto& [number, picture] : tileset.pictures) {
        const auto [entry, isNew] = decoded.try_emplace(picture.file.bytes.constData());
        if (isNew && m_bytes < mostImagePixels * 4) {
            entry->second = decodeImage(picture.file);
            m_bytes += entry->second.sizeInBytes();
        }
        const QRect whole = entry->second.rect();
        const QRect part(picture.corner.x, picture.corner.y, picture.size.width, picture.size.height);
        const Cell place = tileset.placeOf(number);
        m_collection[{place.x, place.y}] = {entry->second, part.isEmpty() ? whole : part & whole};
        m_size = {std::max(m_size.width, place.x + 1), std::max(m_size.height, place.y + 1)};
    }
}

QImage TileSheet::tile(Cell place) const {
    if (const auto found = m_collection.find({place.x, place.y}); found != m_collection.end()) {
        const auto& [image, area] = found->second;
        return area == image.rect() ? image : image.copy(area);
    }
    if (!m_size.contains(place) || m_image.isNull())
        return {};
    const GridSize tile = m_source.tile;
    return m_image.copy(m_source.margin + place.x * (tile.width + m_source.spacing),
                        m_source.margin + place.y * (tile.height + m_source.spacing), tile.width, tile.height);
}

} // namespace fuseyard
