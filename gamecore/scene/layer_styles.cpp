#include "gamecore/scene/layer_styles.h"

#include "gamecore/scene/canvas.h"

#include <QCache>

namespace fuseyard {

QPainter::CompositionMode compositionModeOf(BlendMode blend) {
    static constexpr std::array modes{QPainter::CompositionMode_SourceOver, QPainter::CompositionMode_Plus,
                                      QPainter::CompositionMode_Multiply,   QPainter::CompositionMode_Screen,
                                      QPainter::CompositionMode_Overlay,    QPainter::CompositionMode_Darken,
                                      QPainter::CompositionMode_Lighten,    QPainter::CompositionMode_ColorDodge,
                                      QPainter::CompositionMode_ColorBurn,  QPainter::CompositionMode_HardLight,
                                      QPainter::CompositionMode_SoftLight,  QPainter::CompositionMode_Difference,
                                      QPainter::CompositionMode_Exclusion};
    static_assert(modes.size() == blendModeNames.size());
    return modes[static_cast<std::size_t>(blend)];
}

QRgb tinted(QRgb pixel, QRgb tint) {
    const QRgb factor = qPremultiply(tint);
    const auto product = [&](int (*channel)(QRgb)) { return (channel(pixel) * channel(factor) + 127) / 255; };
    return qRgba(product(qRed), product(qGreen), product(qBlue), product(qAlpha));
}

QImage tinted(const QImage& image, QRgb tint) {
    if (tint == LayerStyle::noTint || image.isNull())
        return image;
    // Its costs are bytes.
    thread_local QCache<std::pair<qint64, QRgb>, QImage> cache(96 << 20);
    const std::pair key(image.cacheKey(), tint);
    if (const QImage* known = cache.object(key))
        return *known;
    QImage result = image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(result.bits()),
                                 static_cast<std::size_t>(result.sizeInBytes()) / sizeof(QRgb)))
        pixel = tinted(pixel, tint);
    cache.insert(key, new QImage(result), std::min(result.sizeInBytes(), cache.maxCost()));
    return result;
}

QRectF areaOfScaledTile(const Tileset& tileset, QSizeF tile, QSizeF box) {
    Q_ASSERT(!tile.isEmpty());
    QRectF area({}, tileset.keepsAspect ? tile.scaled(box, Qt::KeepAspectRatio) : box);
    area.moveCenter(QRectF({}, box).center());
    return area.translated(tileset.offset.x * area.width() / tile.width(),
                           tileset.offset.y * area.height() / tile.height());
}

QPointF parallaxShiftOf(const Map& map, const Level& level, double parallax, const LayerStyle& style, QPointF centre) {
    QPointF origin = toRect(level.size).center();
    if (style.parallaxOrigin)
        origin = toPoint(map.toUnits(style.parallaxOrigin->x, style.parallaxOrigin->y));
    const QPointF distance = centre - origin;
    return {distance.x() * (1 - parallax), distance.y() * (1 - style.parallaxY.value_or(parallax))};
}

} // namespace fuseyard
