#include "gamecore/scene/tile_sheet.h"

#include <QBuffer>
#include <QImageReader>

namespace fuseyard {

TileSheet::TileSheet(const TileImage& source) : m_source(source) {
    QBuffer buffer(&m_source.bytes);
    QImageReader reader(&buffer);
    const QSize pixels = reader.size();
    if (!QByteArrayList{"png", "jpeg", "gif", "bmp"}.contains(reader.format()) ||
        std::max(pixels.width(), pixels.height()) > longestSide)
        return;
    m_image = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
    const auto fitting = [&](int length, int tile) {
        return std::clamp((length - source.margin + source.spacing) / (tile + source.spacing), 0,
                          Tileset::imageColumns);
    };
    m_size = {fitting(m_image.width(), source.tile.width), fitting(m_image.height(), source.tile.height)};
}

QRect TileSheet::rectOf(Cell place) const {
    const GridSize tile = m_source.tile;
    return {m_source.margin + place.x * (tile.width + m_source.spacing),
            m_source.margin + place.y * (tile.height + m_source.spacing), tile.width, tile.height};
}

} // namespace fuseyard
