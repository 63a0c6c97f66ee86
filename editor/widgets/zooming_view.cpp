#include "editor/widgets/zooming_view.h"

#include "gamecore/base/geometry.h"

#include <QGuiApplication>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>

namespace fuseyard {
namespace {

/// The zoom levels, in pixels for each tile.
constexpr std::array zoomSteps{0.0625, 0.125, 0.25, 0.5,  1.0,  2.0,  4.0,  6.0,  8.0,  12.0,
                               16.0,   20.0,  24.0, 32.0, 40.0, 48.0, 64.0, 96.0, 128.0};

} // namespace

ZoomingView::ZoomingView(QWidget* parent) : QGraphicsView(parent) {
    setFrameShape(NoFrame);
    // The scene's own updates come a turn of the event loop late, and would draw each frame twice.
    setViewportUpdateMode(NoViewportUpdate);
    setTransformationAnchor(NoAnchor);
    setResizeAnchor(AnchorViewCenter);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setInteractive(false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
}

void ZoomingView::zoomBy(int steps) {
    stepZoom(steps, QRectF(viewport()->rect()).center());
}

void ZoomingView::stepZoom(int steps, QPointF anchor) {
    const double now = zoom() * unitsPerTile;
    const auto index = steps > 0 ? std::ranges::upper_bound(zoomSteps, now) - zoomSteps.begin() + steps - 1
                                 : std::ranges::lower_bound(zoomSteps, now) - zoomSteps.begin() + steps;
    m_fitted = false;
    const auto step = static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, zoomSteps.size() - 1));
    constexpr double leastLevelPixels = 64;
    const double least = leastLevelPixels / std::max({m_level.width(), m_level.height(), leastLevelPixels * 2});
    setZoom(std::max(zoomSteps[step] / unitsPerTile, std::min(least, zoom())), anchor);
}

void ZoomingView::zoomToFit() {
    constexpr double margin = 24;
    if (m_level.isEmpty())
        return;
    const double tile = unitsPerTile * std::min((viewport()->width() - margin) / m_level.width(),
                                                (viewport()->height() - margin) / m_level.height());
    setZoom(std::clamp(tile >= 4 ? std::floor(tile) : tile, zoomSteps.front(), 64.0) / unitsPerTile, {});
    centerOn(m_level.center());
    m_fitted = true;
}

void ZoomingView::zoomInToCells() {
    while (zoom() < 0.5)
        zoomBy(1);
}

QRectF ZoomingView::visibleArea() const {
    return viewportTransform().inverted().mapRect(QRectF(viewport()->rect()));
}

void ZoomingView::lookAt(QPointF point) {
    m_fitted = false;
    centerOn(point);
}

void ZoomingView::bringIntoView(const QRectF& area, IfTooLarge ifTooLarge) {
    constexpr double smallestLegibleTile = 8;
    // In pixels. This leaves room for labels.
    constexpr QMarginsF margin(24, 48, 24, 24);
    if (area.isNull() || visibleArea().contains(area + margin / zoom()))
        return;
    const QSizeF room = QSizeF(viewport()->size()).shrunkBy(margin);
    const double fitting = std::min(room.width() / area.width(), room.height() / area.height());
    if (ifTooLarge == IfTooLarge::Stay && fitting * unitsPerTile < smallestLegibleTile)
        return;
    for (std::size_t step = 0; step < zoomSteps.size() && zoom() > fitting; ++step)
        zoomBy(-1);
    lookAt((area + margin / zoom()).center());
}

void ZoomingView::placeBar(QWidget& bar) {
    Q_ASSERT(bar.parentWidget() == this);
    if (!m_bars.contains(&bar))
        m_bars << &bar;
    layOutBars();
    // A fitted level moves only if the bars would cut it off, and never under a stroke.
    if (m_fitted && !visibleArea().contains(m_level) && QGuiApplication::mouseButtons() == Qt::NoButton)
        zoomToFit();
}

void ZoomingView::layOutBars() {
    const int width = viewport()->width();
    const auto heightOf = [width](const QWidget* bar) {
        if (bar->isHidden())
            return 0;
        return bar->hasHeightForWidth() ? bar->heightForWidth(width) : bar->sizeHint().height();
    };
    QMargins margins;
    for (const QWidget* bar : m_bars)
        margins.setBottom(margins.bottom() + heightOf(bar));
    if (margins != viewportMargins()) {
        const QScopedValueRollback guard(m_isMakingRoom, true);
        setResizeAnchor(NoAnchor);
        setViewportMargins(margins);
        setResizeAnchor(AnchorViewCenter);
    }
    int top = viewport()->geometry().bottom() + 1;
    for (QWidget* bar : m_bars) {
        bar->setGeometry(viewport()->x(), top, width, heightOf(bar));
        top += heightOf(bar);
    }
}

void ZoomingView::setLevelRect(const QRectF& level) {
    if (m_level == level)
        return;
    m_level = level;
    zoomToFit();
}

void ZoomingView::setZoom(double zoom, QPointF anchor) {
    const QPointF anchored = viewportTransform().inverted().map(anchor);
    setTransform(QTransform::fromScale(zoom, zoom));
    // This leaves room to bring any edge of the level to the middle of the view.
    const QSizeF room = QSizeF(viewport()->size()) * 0.75 / zoom;
    setSceneRect(m_level.adjusted(-room.width(), -room.height(), room.width(), room.height()));
    panBy(viewportTransform().map(anchored) - anchor);
    viewport()->update();
    emit viewMoved();
}

void ZoomingView::panBy(QPointF pixels) {
    m_fitted = false;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + qRound(pixels.x()));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + qRound(pixels.y()));
}

void ZoomingView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (!m_isMakingRoom) {
        layOutBars();
        if (m_fitted)
            zoomToFit();
    }
    emit viewMoved();
}

void ZoomingView::wheelEvent(QWheelEvent* event) {
    // A touchpad scrolls; a wheel, or either with Ctrl, zooms at the cursor.
    const bool fromTouchpad = event->phase() != Qt::NoScrollPhase || event->angleDelta().x() != 0 ||
                              event->angleDelta().y() % QWheelEvent::DefaultDeltasPerStep != 0;
    if (fromTouchpad && !event->pixelDelta().isNull() && !event->modifiers().testFlag(Qt::ControlModifier)) {
        panBy(-event->pixelDelta());
        return;
    }
    panBy({-event->angleDelta().x() / 2.0, 0});
    m_wheelRemainder += event->angleDelta().y();
    if (const int steps = m_wheelRemainder / QWheelEvent::DefaultDeltasPerStep; steps != 0)
        stepZoom(steps, event->position());
    m_wheelRemainder %= QWheelEvent::DefaultDeltasPerStep;
}

void ZoomingView::scrollContentsBy(int dx, int dy) {
    QGraphicsView::scrollContentsBy(dx, dy);
    viewport()->update();
    emit viewMoved();
}

} // namespace fuseyard
