#include "gamecore/scene/sprite_cache.h"

#include "gamecore/base/geometry.h"
#include "gamecore/formats/assets/images.h"
#include "gamecore/scene/layer_styles.h"

#include <QFile>
#include <QPainter>
#include <QPixmapCache>

#include <algorithm>
#include <cmath>
#include <span>

namespace fuseyard {
namespace {

QString idOf(const Art& art) {
    return art.animation + u'-' + QString::number(art.index);
}

/// A tile fills whole pixels, so that none shows a seam.
int tileSideAt(double scale) {
    return std::max(1, static_cast<int>(std::ceil(unitsPerTile * scale - 1e-6)));
}

std::span<const QRgb> rowOf(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)), static_cast<std::size_t>(image.width())};
}

void whiten(QImage& image) {
    QPainter painter(&image);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(image.rect(), QColor(255, 255, 255, 200));
}

/// Drops empty rows from the top, and marks a picture without holes as opaque: both make it cheaper to draw.
void streamline(Picture& picture) {
    QImage& image = picture.image;
    int top = 0;
    while (top < image.height() - 1 && std::ranges::all_of(rowOf(image, top), [](QRgb pixel) { return pixel == 0; }))
        ++top;
    if (top > 0)
        image = image.copy(0, top, image.width(), image.height() - top);
    picture.offset.ry() += top;
    for (int y = image.height() - 1; y >= 0; --y, ++picture.opaqueRows)
        if (!std::ranges::all_of(rowOf(image, y), [](QRgb pixel) { return qAlpha(pixel) == 255; }))
            return;
    image.reinterpretAsFormat(QImage::Format_RGB32);
}

} // namespace

QSvgRenderer& SpriteCache::rendererOf(const QString& sheet) {
    auto& renderer = m_renderers[sheet];
    if (!renderer) {
        renderer = std::make_unique<QSvgRenderer>();
        // Names can come from a stranger's map, and must stay inside the built-in art.
        if (const QString path = ":/art/" + sheet + ".svg"; !sheet.contains("..") && QFile::exists(path))
            renderer->load(path);
    }
    return *renderer;
}

int SpriteCache::frameCount(const QString& sheet, const QString& animation) {
    auto found = m_frameCounts.find({sheet, animation});
    if (found == m_frameCounts.end()) {
        int count = 0;
        while (rendererOf(sheet).elementExists(idOf({sheet, animation, count})))
            ++count;
        found = m_frameCounts.insert({sheet, animation}, count);
    }
    return *found;
}

Picture SpriteCache::picture(const Art& art, double scale, int style) {
    constexpr qsizetype leastGenerationBytes = 16 << 20;
    const Key key{art, scale, style};
    if (const auto found = m_recent.constFind(key); found != m_recent.cend())
        return *found;
    const Picture picture = m_old.contains(key) ? m_old.take(key) : art.tileset ? cutTile(key) : rasterise(key);
    // A frame needs three backdrop strips and its sprites, all of which grow with the screen.
    m_largestBytes = std::max(m_largestBytes, picture.image.sizeInBytes());
    if (m_recentBytes > std::max(leastGenerationBytes, 4 * m_largestBytes)) {
        m_old = std::exchange(m_recent, {});
        m_recentBytes = 0;
    }
    m_recentBytes += picture.image.sizeInBytes();
    return *m_recent.insert(key, picture);
}

Picture SpriteCache::rasterise(const Key& key) {
    QSvgRenderer& renderer = rendererOf(key.art.sheet);
    const QString id = idOf(key.art);
    if (!renderer.elementExists(id))
        return {};
    const QRectF bounds = renderer.boundsOnElement(id);
    const bool asTile = (key.style & AsTile) != 0;
    const int tileSide = tileSideAt(key.scale);
    const double scale = asTile ? static_cast<double>(tileSide) / unitsPerTile : key.scale;
    const double pivot = asTile ? unitsPerTile / 2.0 : 0;

    QTransform transform = QTransform::fromTranslate(-pivot, -pivot);
    if ((key.style & Transposed) != 0)
        transform *= QTransform(0, 1, 1, 0, 0, 0);
    transform *= QTransform::fromScale((key.style & Mirrored) != 0 ? -1 : 1, (key.style & Flipped) != 0 ? -1 : 1);
    transform *= QTransform().rotate(key.style >> 8);
    transform *= QTransform::fromTranslate(pivot, pivot) * QTransform::fromScale(scale, scale);
    const QRect pixels = asTile ? QRect(0, 0, tileSide, tileSide)
                                : transform.mapRect(bounds).adjusted(0.01, 0.01, -0.01, -0.01).toAlignedRect();

    Picture picture{QImage(pixels.size().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied), pixels.topLeft()};
    picture.image.fill(Qt::transparent);
    QPainter painter(&picture.image);
    painter.setTransform(transform * QTransform::fromTranslate(-pixels.x(), -pixels.y()));
    renderer.render(&painter, id, bounds);
    painter.end();
    if ((key.style & Flash) != 0)
        whiten(picture.image);
    streamline(picture);
    return picture;
}

QImage SpriteCache::frameOf(const QByteArray& file, int index, int frames, QSize size, int style) {
    constexpr int largestSide = 4096;
    if (!m_files.contains(file.constData())) {
        const QImage image = isUsablePicture(file)
                                 ? QImage::fromData(file).convertToFormat(QImage::Format_ARGB32_Premultiplied)
                                 : QImage();
        m_files.insert(file.constData(), new DecodedFile{file, image},
                       std::min(image.sizeInBytes() + file.size(), m_files.maxCost()));
    }
    const QImage whole = m_files[file.constData()]->image;
    if (whole.isNull() || size.isEmpty())
        return {};
    frames = std::clamp(frames, 1, whole.width());
    const int width = whole.width() / frames;
    size = size.boundedTo({largestSide, largestSide});
    const QString key = QString("frame %1 %2 %3 %4 %5 %6")
                            .arg(whole.cacheKey())
                            .arg(index % frames)
                            .arg(frames)
                            .arg(size.width())
                            .arg(size.height())
                            .arg(style);
    QPixmap cached;
    if (!QPixmapCache::find(key, &cached)) {
        // Pixel art stays sharp when it is enlarged.
        QImage frame = whole.copy(index % frames * width, 0, width, whole.height())
                           .scaled(size, Qt::IgnoreAspectRatio,
                                   size.width() < width ? Qt::SmoothTransformation : Qt::FastTransformation)
                           .mirrored((style & Mirrored) != 0, false);
        if ((style & Flash) != 0)
            whiten(frame);
        cached = QPixmap::fromImage(frame);
        QPixmapCache::insert(key, cached);
    }
    return cached.toImage();
}

TileSheet SpriteCache::sheetOf(const Tileset& tileset) {
    if (const TileSheet* known = m_sheets.object(tileset.art))
        return *known;
    TileSheet sheet(tileset);
    m_sheets.insert(tileset.art, new TileSheet(sheet), std::min(sheet.bytes(), m_sheets.maxCost()));
    return sheet;
}

Picture SpriteCache::cutTile(const Key& key) {
    const Tileset& tileset = *key.art.tileset;
    QImage tile = sheetOf(tileset).tile(tileset.placeOf(key.art.index));
    if (tile.isNull())
        return rasterise({unknownArt(), key.scale, key.style});
    if ((key.style & Transposed) != 0)
        tile = tile.transformed(QTransform(0, 1, 1, 0, 0, 0));
    tile.mirror((key.style & Mirrored) != 0, (key.style & Flipped) != 0);
    // Pixel art stays sharp when it is enlarged.
    const int side = tileSideAt(key.scale);
    QRect target(0, 0, side, side);
    if (tileset.trueSize) {
        const auto scaled = [side](int pixels, int cell) {
            return std::clamp(qRound(double{1} * pixels * side / cell), -4096, 4096);
        };
        const GridSize cell = key.art.cell;
        target.setSize(QSize(scaled(tile.width(), cell.width), scaled(tile.height(), cell.height)).expandedTo({1, 1}));
        target.moveTo(scaled(tileset.offset.x, cell.width),
                      side - target.height() + scaled(tileset.offset.y, cell.height));
    } else if (tileset.keepsAspect || tileset.offset != Cell{}) {
        const GridSize cell = key.art.cell.area() > 0 ? key.art.cell : GridSize{side, side};
        const QRectF area = areaOfScaledTile(tileset, tile.size(), QSizeF(cell.width, cell.height));
        target = QTransform::fromScale(1.0 * side / cell.width, 1.0 * side / cell.height).mapRect(area).toRect();
        target.setSize(target.size().expandedTo({1, 1}));
    }
    Picture picture{tile.scaled(target.size(), Qt::IgnoreAspectRatio,
                                target.width() < tile.width() ? Qt::SmoothTransformation : Qt::FastTransformation),
                    target.topLeft()};
    streamline(picture);
    return picture;
}

QImage SpriteCache::icon(const Art& art, int side) {
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QSvgRenderer& renderer = rendererOf(art.sheet);
    if (!renderer.elementExists(idOf(art)))
        return image;
    QRectF target({}, renderer.boundsOnElement(idOf(art)).size().scaled(side, side, Qt::KeepAspectRatio));
    target.moveCenter(QRectF(image.rect()).center());
    QPainter painter(&image);
    renderer.render(&painter, idOf(art), target);
    return image;
}

QRgb SpriteCache::averageColour(const Art& art) {
    const QImage image = picture(art, 0.5, AsTile).image;
    if (image.isNull())
        return 0;
    return image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .convertToFormat(QImage::Format_ARGB32_Premultiplied)
        .pixel(0, 0);
}

} // namespace fuseyard
