#include "editor/canvas/lock_overlay.h"

#include "editor/canvas/marks.h"
#include "editor/document/locked_cells.h"
#include "editor/widgets/icons.h"
#include "gamecore/map/locked_areas.h"

namespace fuseyard {
namespace {

constexpr QColor lockViolet(0xb9, 0x9c, 0xff);
constexpr int padlockPixels = 20;

} // namespace

void LockOverlay::draw(QPainter& painter, const Level& level, const QRectF& exposed) {
    follow(level);
    if (m_cells.isEmpty())
        return;
    m_tint.draw(painter, m_cells, level.size, exposed, QColor(0x5a, 0x2f, 0xd0, 70));
    strokeOverInk(painter, m_outline, devicePen(lockViolet, 2, Qt::DashLine));
    drawPadlocks(painter);
}

void LockOverlay::follow(const Level& level) {
    constexpr int mostOutlinedRects = 200;
    const auto property = level.properties.find(lockedAreasKey);
    const QString text = property != level.properties.end() ? property->second : QString();
    if (text == m_text && level.size == m_levelSize)
        return;
    m_text = text;
    m_levelSize = level.size;
    m_cells = lockedCellsOf(level);
    QPainterPath cells;
    if (m_cells.rectCount() <= mostOutlinedRects)
        cells.addRegion(m_cells);
    m_outline = QTransform::fromScale(unitsPerTile, unitsPerTile).map(cells.simplified());
    if (m_padlock.isNull() && !m_cells.isEmpty())
        m_padlock = tintedIcon("lock", QSize(padlockPixels, padlockPixels) * 2, Qt::white);
}

/// Each piece of the outline gets one in its top left corner, if there is room for it.
void LockOverlay::drawPadlocks(QPainter& painter) const {
    const double side = padlockPixels * unitsPerTile / pixelsPerTile(painter);
    const auto readingOrder = [](QPointF point) { return std::pair(point.y(), point.x()); };
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (const QPolygonF& piece : m_outline.toSubpathPolygons()) {
        const QRectF badge(std::ranges::min(piece, {}, readingOrder), QSizeF(side, side));
        if (!m_outline.contains(badge.center()) || !piece.boundingRect().contains(badge))
            continue;
        painter.fillRect(badge, QColor(0x5a, 0x2f, 0xd0));
        painter.drawImage(badge.adjusted(side / 10, side / 10, -side / 10, -side / 10), m_padlock);
    }
    painter.restore();
}

} // namespace fuseyard
