#include "editor/canvas/marks.h"

#include "gamecore/scene/canvas.h"

#include <QPainterPath>

namespace fuseyard {

QPen devicePen(const QColor& colour, double width, Qt::PenStyle style) {
    QPen pen(colour, width, style, Qt::RoundCap, Qt::RoundJoin);
    pen.setCosmetic(true);
    return pen;
}

void strokeOverInk(QPainter& painter, const QPainterPath& path, const QPen& pen) {
    const bool wasSmooth = painter.testRenderHint(QPainter::Antialiasing);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, devicePen(ink, pen.widthF() + 2));
    painter.strokePath(path, pen);
    painter.setRenderHint(QPainter::Antialiasing, wasSmooth);
}

double pixelsPerTile(const QPainter& painter) {
    return painter.worldTransform().m11() * unitsPerTile;
}

void drawNumberBadge(QPainter& painter, const QRectF& box, int number, const QColor& fill, const QColor& text) {
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(qRound(box.height() * (number < 10 ? 0.68 : 0.54)));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(text, 1.5));
    painter.setBrush(fill);
    painter.drawEllipse(box);
    painter.setFont(font);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, QString::number(number));
    painter.restore();
}

} // namespace fuseyard
