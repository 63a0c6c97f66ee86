#include "editor/canvas/map_view.h"

#include "editor/document/objects.h"
#include "editor/document/prefabs.h"
#include "editor/widgets/notice_stack.h"
#include "gamecore/base/indexing.h"
#include "gamecore/session/trail.h"

#include <QMouseEvent>

namespace fuseyard {

MapView::MapView(std::unique_ptr<Document> document, const QString& draftFile, Toolbox& toolbox,
                 const ViewOptions& options, SpriteCache& sprites, QWidget* parent)
    : ZoomingView(parent), m_document(std::move(document)), m_diskWatch(*m_document), m_draft(*m_document, draftFile),
      m_toolbox(toolbox), m_options(options), m_sprites(sprites), m_scene(sprites, Audience::Designer) {
    setScene(&m_scene);
    setAcceptDrops(false);
    setAccessibleName(tr("Level canvas"));
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    connect(m_document.get(), &Document::noticed, new NoticeStack(this), &NoticeStack::add);
    connect(m_document.get(), &Document::changed, this, &MapView::refresh);
    connect(&m_checker, &Checker::changed, this, [this] { viewport()->update(); });
    connect(this, &ZoomingView::viewMoved, this, &MapView::showStatus);
    connect(&toolbox, &Toolbox::changed, this, [this] { viewport()->update(); });
    refresh();
}

QPointF MapView::cursorPlace() const {
    return m_hovered ? pointer().at : visibleArea().center();
}

void MapView::setTrail(Trail trail) {
    m_trail = std::move(trail);
    viewport()->update();
}

void MapView::setTrial(Trial trial) {
    m_trial = std::move(trial);
    viewport()->update();
}

void MapView::reveal(int level, const fuseyard::Box& place) {
    if (!hasIndex(m_document->map().levels, level))
        return;
    m_document->setLevelIndex(level);
    if (place == fuseyard::Box())
        return;
    const QPointF middle = toRect(place).center();
    const Object* object = objectAt(*m_document, middle);
    m_document->select(object ? Selection{{object->id}} : Selection{{}, QRect(toPoint(cellOf(middle)), QSize(1, 1))});
    // Close enough to see one cell.
    for (int steps = 0; steps < 32 && zoom() < 0.5; ++steps)
        zoomBy(1);
    if (!visibleArea().adjusted(unitsPerTile, unitsPerTile, -unitsPerTile, -unitsPerTile).contains(middle))
        lookAt(middle);
}

void MapView::drawFindings(QPainter& painter, const QRectF& exposed) {
    const ValidationReport& survey = *m_checker.survey();
    const int level = m_document->levelIndex();
    const bool points = m_hovered && m_drag == Drag::None;
    drawTrial(painter, m_sprites, m_trial, level, exposed);
    if (hasIndex(survey.reach, level) && at(survey.reach, level))
        drawArcs(painter, at(survey.reach, level)->enemyRoutes(), QColor(0xff, 0x8a, 0x3d));
    if (m_options.reach && hasIndex(survey.reach, level) && at(survey.reach, level)) {
        m_reachTint.draw(painter, at(survey.reach, level), m_document->level().size, exposed);
        if (const QPointF mouse = pointer().at; points && m_scene.levelRect().contains(mouse))
            drawArcs(painter,
                     at(survey.reach, level)->arcsFrom({Fixed::nearest(mouse.x()), Fixed::nearest(mouse.y())}));
    }
    if (!survey.problems.empty())
        drawProblems(painter, m_sprites, survey, level, points ? std::optional(pointer().at) : std::nullopt);
}

void MapView::refresh() {
    const Level& level = m_document->level();
    m_scene.setLevel(m_document->map(), m_document->levelIndex());
    m_scene.highlightLayer(m_options.dimOtherLayers ? m_document->layerIndex() : -1);
    const Map& map = m_document->map();
    if (const ObjectSource source{level.objects, map.tilePixels, level.size, level.settings, map.prefabs, map.nearby,
                                  map.properties};
        std::exchange(m_shown, source) != source) {
        m_scene.showObjects(m_document->prefabs());
        m_links.clear();
        for (const auto& [from, to] : linksOf(level))
            m_links.emplace_back(boundsOf(*m_document, at(*level.objects, from)).center(),
                                 boundsOf(*m_document, at(*level.objects, to)).center());
    }
    setLevelRect(m_scene.levelRect());
    viewport()->update();
}

void MapView::cancelGesture() {
    m_drag = Drag::None;
    m_document->revert();
    viewport()->update();
}

Pointer MapView::pointer() const {
    constexpr double reachInPixels = 8;
    return {*m_document, m_toolbox, viewportTransform().inverted().map(m_mouse), m_modifiers, reachInPixels / zoom()};
}

bool MapView::isOnHandle() const {
    return m_toolbox.kind() >= ToolKind::Place && m_toolbox.kind() < ToolKind::Link && HandleTool::handleAt(pointer());
}

Ghost MapView::ghost() {
    if (m_drag == Drag::Pick)
        return {{unitsOf(QRect::span(toPoint(m_pickStart), toPoint(pointer().cell())))}};
    if (m_drag == Drag::Tool || (m_drag == Drag::None && m_hovered && !m_spaceHeld && !isOnHandle()))
        return m_toolbox.tool().ghost(pointer(), m_drag == Drag::Tool);
    return {};
}

void MapView::paintEvent(QPaintEvent* event) {
    if (const QColor surround = palette().color(QPalette::Dark); m_scene.backgroundBrush().color() != surround)
        m_scene.setBackgroundBrush(surround);
    m_scene.setVisibleArea(visibleArea());
    QGraphicsView::paintEvent(event);
}

void MapView::drawForeground(QPainter* painter, const QRectF& exposed) {
    const QColor accent(0xff, 0xc9, 0x3c);
    const GridSize size = m_document->level().size;
    const Ghost shown = ghost();
    if (m_options.grid)
        drawGrid(*painter, m_scene.levelRect(), exposed);
    drawMirrorLines(*painter, m_scene.levelRect(), m_toolbox.brush().mirror, QColor(0x8a, 0x5c, 0xf0));
    drawFindings(*painter, exposed);
    drawTrail(*painter, m_trail, m_document->levelIndex());
    m_selectionTint.draw(*painter, m_document->selection().cells, size, exposed, QColor(0xff, 0xc9, 0x3c, 70));
    m_ghostTint.draw(*painter, shown.area, size, exposed, QColor(0x3f, 0x7f, 0xe8, 100));
    drawArrows(*painter, m_links);
    drawSelection(*painter, *m_document, accent);
    drawGhost(*painter, m_sprites, *m_document, shown, exposed, pointer().at);
    if (m_options.cameraFrame)
        drawCameraFrame(*painter, *m_document, cursorPlace(), exposed);
}

void MapView::track(const QMouseEvent& event) {
    m_mouse = event.position();
    m_modifiers = event.modifiers();
    m_hovered = true;
    showStatus();
    viewport()->update();
}

void MapView::showStatus() {
    const Cell cell = pointer().cell();
    const bool inside = m_hovered && m_document->level().size.contains(cell);
    const QString percent =
        zoom() < 0.1 ? QString::number(zoom() * 100, 'g', 2) : QString::number(qRound(zoom() * 100));
    emit statusChanged((inside ? QString("%1, %2     ").arg(cell.x).arg(cell.y) : QString()) + percent + "%  ");
}

void MapView::mousePressEvent(QMouseEvent* event) {
    track(*event);
    if (m_drag != Drag::None)
        return cancelGesture();
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_spaceHeld)) {
        m_drag = Drag::Pan;
    } else if (event->button() == Qt::RightButton) {
        m_drag = Drag::Pick;
        m_pickStart = pointer().cell();
    } else if (event->button() == Qt::LeftButton) {
        m_drag = isOnHandle() ? Drag::Handle : Drag::Tool;
        if (!activeTool().press(pointer()))
            m_drag = Drag::None;
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag == Drag::Pan)
        panBy(m_mouse.toPoint() - event->position().toPoint());
    track(*event);
    if (m_drag == Drag::Tool || m_drag == Drag::Handle)
        activeTool().drag(pointer());
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    track(*event);
    Tool& tool = activeTool();
    const Drag drag = std::exchange(m_drag, Drag::None);
    if (drag == Drag::Tool || drag == Drag::Handle)
        tool.release(pointer());
    else if (drag == Drag::Pick)
        pick();
}

void MapView::pick() {
    const QRect cells =
        QRect::span(toPoint(m_pickStart), toPoint(pointer().cell())) & cellsOf(m_document->level().size);
    const Object* object = m_pickStart == pointer().cell() ? objectAt(*m_document, pointer().at) : nullptr;
    if (object) {
        emit picked({}, object->prefab);
        return;
    }
    // From the frontmost layer that has anything there.
    for (int index = countOf(m_document->level().layers) - 1; index >= 0; --index) {
        const Layer& layer = at(m_document->level().layers, index);
        const TileGrid stamp = layer.tiles.resized({cells.width(), cells.height()}, toCell(-cells.topLeft()));
        if (layer.visible && stamp.storedCells() > 0) {
            m_document->setLayerIndex(index);
            emit picked(stamp, {});
            return;
        }
    }
    m_toolbox.setKind(ToolKind::Eraser);
}

void MapView::setPanning(bool ready) {
    m_spaceHeld = ready;
    viewport()->setCursor(ready ? Qt::OpenHandCursor : Qt::ArrowCursor);
    viewport()->update();
}

void MapView::escape() {
    if (m_drag != Drag::None)
        cancelGesture();
    else if (m_toolbox.kind() == ToolKind::Paste)
        m_toolbox.setKind(ToolKind::Select);
    else
        m_document->select({});
}

void MapView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space)
        setPanning(true);
    else if (event->key() == Qt::Key_Escape)
        escape();
    else
        ZoomingView::keyPressEvent(event);
}

void MapView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        setPanning(false);
}

void MapView::focusOutEvent(QFocusEvent* event) {
    setPanning(false);
    // The release of the button may never come.
    if (m_drag != Drag::None)
        cancelGesture();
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
