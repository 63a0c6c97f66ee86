#include "gamecore/scene/pointers_item.h"

#include "gamecore/scene/canvas.h"

#include <QtMath>

#include <cmath>

namespace fuseyard {
namespace {

constexpr double pointerInset = 14;

/// Returns where the line from the middle of `frame` to a point beyond it crosses its edge.
QPointF crossingOf(const QRectF& frame, QPointF beyond) {
    const QPointF way = beyond - frame.center();
    const double overshoot = std::max(2 * std::abs(way.x()) / frame.width(), 2 * std::abs(way.y()) / frame.height());
    return frame.center() + way / overshoot;
}

void drawPointer(Canvas& canvas, const Sprite& sprite, const QRectF& frame) {
    const QPointF place = crossingOf(frame, sprite.box.center());
    const QPointF way = sprite.box.center() - place;
    // It shrinks with the distance, down to two thirds of its size.
    const double size = 1.3 * std::clamp(1.1 - std::hypot(way.x(), way.y()) / (4 * frame.width()), 0.67, 1.0);
    QPainter& painter = canvas.painter();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(canvas.toDevice(place));
    painter.scale(canvas.scale() * size, canvas.scale() * size);
    painter.setPen(QPen(ink, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(sprite.colour));
    if (sprite.pointer == Sprite::Pointer::Flag) {
        const QPointF inwards = way * (-20 / std::hypot(way.x(), way.y()));
        painter.drawLine(inwards + QPointF(-6, -10), inwards + QPointF(-6, 10));
        painter.drawPolygon(QPolygonF({{-6, -10}, {9, -4}, {-6, 2}}).translated(inwards));
    }
    painter.rotate(qRadiansToDegrees(std::atan2(way.y(), way.x())));
    painter.drawPolygon(QPolygonF({{9, 0}, {-6, -7}, {-3, 0}, {-6, 7}}));
    painter.restore();
}

} // namespace

void PointersItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    const QRectF& visible = m_scene.visibleArea();
    // The HUD covers the top of the view.
    const QRectF frame = visible.adjusted(pointerInset, visible.height() / 5, -pointerInset, -pointerInset);
    if (frame.isEmpty())
        return;
    Canvas canvas(*painter, m_cache);
    for (const Sprite& sprite : m_scene.sprites())
        if (sprite.pointer != Sprite::Pointer::None && !visible.intersects(sprite.box))
            drawPointer(canvas, sprite, frame);
}

} // namespace fuseyard
