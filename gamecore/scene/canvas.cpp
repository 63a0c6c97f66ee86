#include "gamecore/scene/canvas.h"

#include <QPixmapCache>
#include <QtMath>

namespace fuseyard {
namespace {

/// Where one stretch of a nine-slice comes from and goes to, along one axis.
struct Slice {
    int from;
    int to;
    int length;
};

std::vector<Slice> slices(int source, int start, int length, int firstVisible, int lastVisible) {
    const int border = std::min(source / 4, length / 2);
    const int middle = std::max(1, source / 2);
    std::vector<Slice> parts{{0, start, border}, {source - border, start + length - border, border}};
    const int skipped = std::max(0, firstVisible - start - border) / middle * middle;
    for (int at = border + skipped; at < length - border && start + at <= lastVisible; at += middle)
        parts.push_back({source / 4, start + at, std::min(middle, length - border - at)});
    return parts;
}

constexpr int labelHeight = 18;

QFont labelFont(QFont font, int height) {
    font.setPixelSize(height * 2 / 3);
    font.setBold(true);
    return font;
}

QSize plateSize(const QString& text, const QFont& font, int height) {
    return {QFontMetrics(labelFont(font, height)).horizontalAdvance(text) + height * 2 / 3, height};
}

QPixmap renderLabel(const QString& text, const QColor& colour, const QFont& font, int height) {
    QPixmap plate(plateSize(text, font, height));
    plate.fill(Qt::transparent);
    QPainter painter(&plate);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(ink.red(), ink.green(), ink.blue(), 205));
    painter.drawRoundedRect(plate.rect(), height / 2.5, height / 2.5);
    painter.setPen(colour);
    painter.setFont(labelFont(font, height));
    painter.drawText(plate.rect(), Qt::AlignCenter | Qt::TextSingleLine, text);
    return plate;
}

} // namespace

Canvas::Canvas(QPainter& painter, SpriteCache& sprites)
    : m_painter(painter), m_sprites(sprites), m_pixelRatio(painter.device()->devicePixelRatio()),
      m_scale(painter.worldTransform().m11() * m_pixelRatio),
      m_origin((painter.worldTransform().map(QPointF()) * m_pixelRatio).toPoint()) {
    painter.save();
    painter.setWorldTransform(QTransform::fromScale(1 / m_pixelRatio, 1 / m_pixelRatio));
}

void Canvas::draw(const Art& art, QPointF origin, int style, double size) {
    Recent& recent = m_recent[static_cast<std::size_t>(art.index + 5 * art.animation.size()) % m_recent.size()];
    if (recent.style != style || recent.size != size || recent.art != art)
        recent = {art, style, size, m_sprites.picture(art, m_scale * size, style)};
    m_painter.drawImage(toDevice(origin) + recent.picture.offset, recent.picture.image);
}

void Canvas::drawNineSlice(const Art& art, const QRectF& area, const QRectF& visible) {
    const QImage image = m_sprites.picture(art, m_scale).image;
    const QPoint corner = toDevice(area.topLeft());
    const QPoint size = toDevice(area.bottomRight()) - corner;
    const QRect shown(toDevice(visible.topLeft()), toDevice(visible.bottomRight()));
    const auto columns = slices(image.width(), corner.x(), size.x(), shown.left(), shown.right());
    for (const Slice& row : slices(image.height(), corner.y(), size.y(), shown.top(), shown.bottom()))
        for (const Slice& column : columns)
            if (row.length > 0 && column.length > 0)
                m_painter.drawImage(column.to, row.to, image, column.from, row.from, column.length, row.length);
}

void Canvas::drawTiled(const Art& art, const QRectF& area, const QRectF& visible) {
    const QRectF shown = (area & visible).translated(-area.topLeft());
    if (shown.isEmpty())
        return;
    m_painter.save();
    m_painter.setClipRect(QRectF(toDevice(area.topLeft()), toDevice(area.bottomRight())), Qt::IntersectClip);
    for (int row = qFloor(shown.top() / unitsPerTile); row * unitsPerTile < shown.bottom(); ++row)
        for (int column = qFloor(shown.left() / unitsPerTile); column * unitsPerTile < shown.right(); ++column)
            draw(art, area.topLeft() + QPointF(column + 0.5, row + 1) * unitsPerTile);
    m_painter.restore();
}

QSizeF Canvas::labelSize(const QString& text) const {
    return QSizeF(plateSize(text, m_painter.font(), qRound(labelHeight * m_pixelRatio))) / m_scale;
}

void Canvas::drawLabel(const QString& text, QPointF bottom, const QColor& colour) {
    const int height = qRound(labelHeight * m_pixelRatio);
    const QString key = "label " + QString::number(height) + colour.name() + text;
    QPixmap plate;
    if (!QPixmapCache::find(key, &plate)) {
        plate = renderLabel(text, colour, m_painter.font(), height);
        QPixmapCache::insert(key, plate);
    }
    m_painter.drawPixmap(toDevice(bottom) - QPoint(plate.width() / 2, plate.height()), plate);
}

} // namespace fuseyard
