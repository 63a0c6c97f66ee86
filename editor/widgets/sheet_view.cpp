#include "editor/widgets/sheet_view.h"

#include "editor/document/shapes.h"
#include "gamecore/base/indexing.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollArea>

namespace fuseyard {
namespace {

constexpr int bandGap = 8;

/// Returns the outline that stands for a kind of collision, in a square of side 1.
QPolygonF shapeOf(Collision collision) {
    switch (collision) {
    case Collision::None:
        return {};
    case Collision::OneWay:
        return QRectF(0, 0, 1, 0.25);
    case Collision::SlopeUp:
        return QPolygonF({{0, 1}, {1, 0}, {1, 1}});
    case Collision::SlopeDown:
        return QPolygonF({{0, 0}, {1, 1}, {0, 1}});
    case Collision::Spikes:
        return QPolygonF({{0, 1}, {0.25, 0.5}, {0.5, 1}, {0.75, 0.5}, {1, 1}});
    case Collision::Breakable:
        return QPolygonF({{0, 0}, {1, 1}, {1, 0}, {0, 1}});
    case Collision::Ladder:
        return QRectF(0.25, 0, 0.5, 1);
    case Collision::Water:
        return QPolygonF({{0, 0.4}, {0.25, 0.25}, {0.75, 0.45}, {1, 0.3}, {1, 1}, {0, 1}});
    case Collision::Lava:
        return QPolygonF({{0.1, 1}, {0.2, 0.3}, {0.4, 0.55}, {0.55, 0}, {0.9, 0.6}, {0.9, 1}});
    case Collision::Ice:
        return QPolygonF({{0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}});
    case Collision::ConveyorLeft:
        return QPolygonF({{1, 0}, {0, 0.5}, {1, 1}, {0.7, 0.5}});
    case Collision::ConveyorRight:
        return QPolygonF({{0, 0}, {1, 0.5}, {0, 1}, {0.3, 0.5}});
    case Collision::Solid:
        break;
    }
    return QRectF(0, 0, 1, 1);
}

/// The shapes differ too, so the colour is only a help.
QColor markColourOf(Collision collision) {
    switch (collision) {
    case Collision::Ladder:
    case Collision::ConveyorLeft:
    case Collision::ConveyorRight:
        return {0xff, 0xc9, 0x3c};
    case Collision::Water:
        return {0x4d, 0xb2, 0xff};
    case Collision::Lava:
        return {0xff, 0x7a, 0x2d};
    case Collision::Ice:
        return {0xd6, 0xf7, 0xff};
    default:
        return {0xff, 0x2d, 0x8a};
    }
}

/// Draws a light line over a dark one, so that it shows on any art.
void drawCollisionMark(QPainter& painter, Collision collision, const QRectF& box) {
    if (collision == Collision::None)
        return;
    QPainterPath mark;
    mark.addPolygon(shapeOf(collision));
    mark.closeSubpath();
    if (collision == Collision::Ladder)
        mark.addRect(0.25, 1.0 / 3, 0.5, 1.0 / 3);
    mark = QTransform(box.width(), 0, 0, box.height(), box.x(), box.y()).map(mark);
    QColor colour = markColourOf(collision);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(mark, QPen(QColor(0, 0, 0, 170), 3.5));
    painter.strokePath(mark, QPen(colour, 1.5));
    colour.setAlpha(50);
    painter.fillPath(mark, colour);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void drawMarks(QPainter& painter, const Tile& tile, const QRectF& box) {
    const QRectF inner = box.adjusted(2, 2, -2, -2);
    drawCollisionMark(painter, tile.collision, inner);
    painter.setPen(Qt::black);
    painter.setBrush(QColor(0x6c, 0xc8, 0xff));
    if (!tile.terrain.isEmpty()) {
        painter.drawEllipse(box.center(), 3, 3);
        for (int side = 0; side < countOf(compass); ++side)
            if ((tile.neighbours >> side & 1) != 0)
                painter.drawEllipse(box.center() + QPointF(toPoint(at(compass, side))) * box.width() * 0.3, 3, 3);
    }
    painter.setBrush(Qt::white);
    if (!tile.frames.empty())
        painter.drawPolygon(
            QPolygonF({inner.topLeft(), inner.topLeft() + QPointF(10, 6), inner.topLeft() + QPointF(0, 12)}));
}

} // namespace

SheetView::SheetView(int side, QWidget* parent) : QWidget(parent), m_side(side) {
    setFocusPolicy(Qt::TabFocus);
}

void SheetView::setWrapWidth(int pixels) {
    m_wrapColumns = std::max(1, pixels / (m_side + 1));
}

int SheetView::bandHeight() const {
    return m_sheet.size().height * (m_side + 1) + bandGap;
}

void SheetView::setSheet(const TileSheet& sheet) {
    m_sheet = sheet;
    const int columns = std::min(sheet.size().width, m_wrapColumns);
    const int bands = columns == 0 ? 1 : (sheet.size().width + columns - 1) / columns;
    setFixedSize(QSize(columns * (m_side + 1), bands * bandHeight() - bandGap) + QSize(2, 2));
    setSelection(m_selection);
}

void SheetView::setMarks(const Tileset& tileset) {
    m_marks = tileset;
    update();
}

void SheetView::setSelection(const QRect& tiles) {
    m_selection = tiles & cellsOf(m_sheet.size());
    update();
}

QRect SheetView::rectOf(Cell place) const {
    const QPoint inBand = QPoint(place.x % m_wrapColumns, place.y) * (m_side + 1);
    return {inBand + QPoint(1, 1 + place.x / m_wrapColumns * bandHeight()), QSize(m_side, m_side)};
}

QPoint SheetView::tileAt(QPointF point) const {
    const int x = std::max(0, std::min(static_cast<int>(point.x()), width() - 3));
    const int y = std::max(0, std::min(static_cast<int>(point.y()), height() - 3));
    const int row = std::min(y % bandHeight() / (m_side + 1), m_sheet.size().height - 1);
    return {y / bandHeight() * m_wrapColumns + x / (m_side + 1), row};
}

QRegion SheetView::tilesIn(const QRect& area) const {
    const QPoint first = tileAt(area.topLeft());
    const QPoint last = tileAt(area.bottomRight());
    const bool isInOneBand = first.x() / m_wrapColumns == last.x() / m_wrapColumns;
    const QRect wholeBands(QPoint(first.x() - first.x() % m_wrapColumns, 0),
                           QPoint(last.x() + m_wrapColumns, m_sheet.size().height));
    return (isInOneBand ? QRect(first - QPoint(1, 1), last) : wholeBands) & cellsOf(m_sheet.size());
}

void SheetView::paintEvent(QPaintEvent* event) {
    if (m_sheet.size().area() == 0)
        return;
    QPainter painter(this);
    forEachCell(tilesIn(event->rect()), [&](Cell place) {
        if (!rectOf(place).intersects(event->rect()))
            return;
        painter.fillRect(rectOf(place), palette().color(QPalette::Button));
        const QImage tile = m_sheet.tile(place);
        QRectF fitted({}, QSizeF(tile.size()).scaled(m_side, m_side, Qt::KeepAspectRatio));
        fitted.moveCenter(QRectF(rectOf(place)).center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform, tile.width() > m_side);
        painter.drawImage(fitted, tile);
        drawMarks(painter, m_marks.tile(m_marks.numberOf(place)), rectOf(place));
    });
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(palette().color(QPalette::Text), 1, Qt::DotLine));
    if (hasFocus())
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.setPen(QPen(palette().color(QPalette::Highlight), 2));
    for (int left = 0; left < m_sheet.size().width; left += m_wrapColumns)
        if (const QRect part = m_selection & QRect(left, 0, m_wrapColumns, m_sheet.size().height); !part.isEmpty())
            painter.drawRect(rectOf(toCell(part.topLeft())) | rectOf(toCell(part.bottomRight())));
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPoint step(int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
                      int{key == Qt::Key_Down} - int{key == Qt::Key_Up});
    if (step.isNull()) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (QRect::span(m_start, m_end) != m_selection) {
        m_start = m_selection.topLeft();
        m_end = m_start;
    }
    if (!m_selection.isEmpty() && cellsOf(m_sheet.size()).contains(m_end + step))
        m_end += step;
    if (!event->modifiers().testFlag(Qt::ShiftModifier))
        m_start = m_end;
    setSelection(QRect::span(m_start, m_end));
    for (QWidget* outer = parentWidget(); outer; outer = outer->parentWidget())
        if (auto* scroll = qobject_cast<QScrollArea*>(outer)) {
            const QPoint shown = mapTo(scroll->widget(), rectOf(toCell(m_end)).center());
            scroll->ensureVisible(shown.x(), shown.y());
        }
    emit tilesSelected(m_selection);
}

void SheetView::mousePressEvent(QMouseEvent* event) {
    m_start = tileAt(event->position());
    mouseMoveEvent(event);
}

void SheetView::mouseMoveEvent(QMouseEvent* event) {
    m_end = tileAt(event->position());
    setSelection(QRect::span(m_start, m_end));
}

} // namespace fuseyard
