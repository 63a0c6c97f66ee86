#include "editor/panels/map_view.h"

#include "editor/panels/overlays.h"
#include "editor/tools/object_tools.h"

#include <QMouseEvent>
#include <QScrollBar>

namespace fuseyard {
namespace {

/// Pixels a tile.
constexpr std::array zoomSteps{0.125, 0.25, 0.5,  1.0,  2.0,  4.0,  6.0,  8.0,  12.0,
                               16.0,  20.0, 24.0, 32.0, 40.0, 48.0, 64.0, 96.0, 128.0};

} // namespace

MapView::MapView(std::unique_ptr<Document> document, Toolbox& toolbox, SpriteCache& sprites, QWidget* parent)
    : QGraphicsView(parent), m_document(std::move(document)), m_toolbox(toolbox), m_sprites(sprites),
      m_scene(sprites, Audience::Designer) {
    setScene(&m_scene);
    setFrameShape(NoFrame);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(NoAnchor);
    setResizeAnchor(AnchorViewCenter);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setInteractive(false);
    setAcceptDrops(false);
    setAccessibleName(tr("Level canvas"));
    viewport()->setMouseTracking(true);
    connect(m_document.get(), &Document::changed, this, &MapView::refresh);
    connect(&toolbox, &Toolbox::changed, this, [this] {
        cancelGesture();
        viewport()->update();
    });
    refresh();
}

void MapView::refresh() {
    const QRectF before = m_scene.levelRect();
    m_scene.setLevel(m_document->map(), m_document->levelIndex());
    m_scene.showObjects(m_document->prefabs());
    if (std::exchange(m_shownLevel, m_document->levelIndex()) != m_document->levelIndex() ||
        before != m_scene.levelRect())
        zoomToFit();
}

void MapView::zoomBy(int steps) {
    stepZoom(steps, QRectF(viewport()->rect()).center());
}

void MapView::stepZoom(int steps, QPointF anchor) {
    const double now = zoom() * unitsPerTile;
    const auto index = steps > 0 ? std::ranges::upper_bound(zoomSteps, now) - zoomSteps.begin() + steps - 1
                                 : std::ranges::lower_bound(zoomSteps, now) - zoomSteps.begin() + steps;
    m_fitted = false;
    setZoom(zoomSteps[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(index, 0, zoomSteps.size() - 1))] /
                unitsPerTile,
            anchor);
}

void MapView::zoomToFit() {
    constexpr double margin = 24;
    const QRectF level = m_scene.levelRect();
    const double tile = unitsPerTile * std::min((viewport()->width() - margin) / level.width(),
                                                (viewport()->height() - margin) / level.height());
    setZoom(std::clamp(tile >= 4 ? std::floor(tile) : tile, zoomSteps.front(), 64.0) / unitsPerTile, {});
    centerOn(level.center());
    m_fitted = true;
}

void MapView::setZoom(double zoom, QPointF anchor) {
    const QPointF anchored = viewportTransform().inverted().map(anchor);
    setTransform(QTransform::fromScale(zoom, zoom));
    // Room to bring any edge of the level to the middle of the view.
    const QSizeF room = QSizeF(viewport()->size()) * 0.75 / zoom;
    setSceneRect(m_scene.levelRect().adjusted(-room.width(), -room.height(), room.width(), room.height()));
    scrollBy(viewportTransform().map(anchored) - anchor);
    emit statusChanged(tr("%1%").arg(qRound(zoom * 100)));
}

void MapView::scrollBy(QPointF pixels) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + qRound(pixels.x()));
    verticalScrollBar()->setValue(verticalScrollBar()->value() + qRound(pixels.y()));
}

void MapView::setGridShown(bool shown) {
    m_grid = shown;
    viewport()->update();
}

void MapView::cancelGesture() {
    if (std::exchange(m_drag, Drag::None) == Drag::Tool)
        m_document->revert();
}

Pointer MapView::pointer() const {
    return {*m_document, m_toolbox.brush(), viewportTransform().inverted().map(m_mouse), m_modifiers};
}

void MapView::paintEvent(QPaintEvent* event) {
    if (const QColor surround = palette().color(QPalette::Dark); m_scene.backgroundBrush().color() != surround)
        m_scene.setBackgroundBrush(surround);
    m_scene.setVisibleArea(viewportTransform().inverted().mapRect(QRectF(viewport()->rect())));
    QGraphicsView::paintEvent(event);
}

void MapView::drawForeground(QPainter* painter, const QRectF& exposed) {
    if (m_grid)
        drawGrid(*painter, m_scene.levelRect(), exposed);
    drawSelection(*painter, *m_document, palette().color(QPalette::Highlight));
    if ((m_hovered && m_drag == Drag::None && !m_spaceHeld) || m_drag == Drag::Tool)
        drawGhost(*painter, m_sprites, *m_document, m_toolbox.tool().ghost(pointer(), m_drag == Drag::Tool));
}

void MapView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (m_fitted)
        zoomToFit();
}

void MapView::track(const QMouseEvent& event) {
    m_mouse = event.position();
    m_modifiers = event.modifiers();
    m_hovered = true;
    const Cell cell = pointer().cell();
    const QString place =
        m_document->level().size.contains(cell) ? QString("%1, %2     ").arg(cell.x).arg(cell.y) : QString();
    emit statusChanged(place + tr("%1%").arg(qRound(zoom() * 100)));
    viewport()->update();
}

void MapView::mousePressEvent(QMouseEvent* event) {
    track(*event);
    if (m_drag != Drag::None)
        return cancelGesture();
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_spaceHeld)) {
        m_drag = Drag::Pan;
    } else if (event->button() == Qt::RightButton) {
        pick();
    } else if (event->button() == Qt::LeftButton) {
        if (!m_document->layer().visible && m_toolbox.kind() < ToolKind::Place)
            emit noticed(tr("The layer \"%1\" is hidden, so this stroke does not show.").arg(m_document->layer().name));
        m_drag = Drag::Tool;
        m_toolbox.tool().press(pointer());
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag == Drag::Pan) {
        m_fitted = false;
        scrollBy(m_mouse.toPoint() - event->position().toPoint());
    }
    track(*event);
    if (m_drag == Drag::Tool)
        m_toolbox.tool().drag(pointer());
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    track(*event);
    if (std::exchange(m_drag, Drag::None) == Drag::Tool)
        m_toolbox.tool().release(pointer());
}

void MapView::pick() {
    if (const Object* object = objectAt(*m_document, pointer().at)) {
        emit picked(0, object->prefab);
        return;
    }
    const auto& layers = m_document->level().layers;
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        if (const TileValue value = layer->tiles.at(pointer().cell()); value != 0 && layer->visible) {
            m_document->setLayerIndex(static_cast<int>(layers.rend() - layer) - 1);
            emit picked(value, {});
            return;
        }
    }
    m_toolbox.setKind(ToolKind::Eraser);
}

void MapView::wheelEvent(QWheelEvent* event) {
    // A touchpad scrolls; a wheel, or either with Ctrl, zooms at the cursor.
    if (!event->modifiers().testFlag(Qt::ControlModifier) &&
        (!event->pixelDelta().isNull() || event->angleDelta().x() != 0)) {
        m_fitted = false;
        return scrollBy(-(event->pixelDelta().isNull() ? event->angleDelta() / 2 : event->pixelDelta()));
    }
    m_wheel += event->angleDelta().y();
    if (const int steps = m_wheel / QWheelEvent::DefaultDeltasPerStep; steps != 0)
        stepZoom(steps, event->position());
    m_wheel %= QWheelEvent::DefaultDeltasPerStep;
}

void MapView::setPanning(bool ready) {
    m_spaceHeld = ready;
    viewport()->setCursor(ready ? Qt::OpenHandCursor : Qt::ArrowCursor);
    viewport()->update();
}

void MapView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space)
        setPanning(true);
    else if (event->key() == Qt::Key_Escape && m_drag != Drag::None)
        cancelGesture();
    else if (event->key() == Qt::Key_Escape)
        m_document->select({});
    else
        QGraphicsView::keyPressEvent(event);
}

void MapView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        setPanning(false);
}

void MapView::focusOutEvent(QFocusEvent* event) {
    setPanning(false);
    QGraphicsView::focusOutEvent(event);
}

bool MapView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        m_hovered = false;
        viewport()->update();
    }
    return QGraphicsView::viewportEvent(event);
}

} // namespace fuseyard
