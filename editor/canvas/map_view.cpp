#include "editor/canvas/map_view.h"

#include "editor/document/objects.h"
#include "editor/operations/tile_picking.h"
#include "editor/widgets/notice_stack.h"
#include "gamecore/base/indexing.h"

#include <QApplication>
#include <QMouseEvent>

namespace fuseyard {

MapView::MapView(std::unique_ptr<Document> document, const QString& draftFile, Toolbox& toolbox,
                 const ViewOptions& options, SpriteCache& sprites, QWidget* parent)
    : ZoomingView(parent), m_document(std::move(document)), m_diskWatcher(*m_document), m_draft(*m_document, draftFile),
      m_toolbox(toolbox), m_options(options), m_sprites(sprites), m_scene(sprites, Audience::Designer) {
    setScene(&m_scene);
    setAcceptDrops(false);
    setAccessibleName(tr("Level canvas"));
    viewport()->setAcceptDrops(false);
    viewport()->setMouseTracking(true);
    auto* notices = new NoticeStack(this);
    connect(m_document.get(), &Document::noticeRequested, notices, &NoticeStack::add);
    connect(notices, &NoticeStack::heightChanged, this, [this, notices] { placeBar(*notices); });
    connect(m_document.get(), &Document::changed, this, &MapView::refresh);
    connect(m_document.get(), &Document::linkPickRequested, this, &MapView::beginLinkPick);
    connect(m_document.get(), &Document::revealRequested, this, &MapView::revealObject);
    connect(&m_validator, &BackgroundValidator::changed, this, &MapView::updateReachOverlay);
    connect(&m_liveReach, &LiveReach::changed, this, &MapView::updateReachOverlay);
    connect(&m_problemDisplay, &ProblemDisplay::changed, this, [this] {
        // The way that a fix opens could not be told from the route.
        m_reachOverlay->setShowsRoute(!m_problemDisplay.fixPreview());
        viewport()->update();
    });
    connect(this, &ZoomingView::viewMoved, this, &MapView::emitStatus);
    connect(&toolbox, &Toolbox::changed, this, [this] { viewport()->update(); });
    connectReachOverlay();
    refresh();
}

void MapView::connectReachOverlay() {
    DifficultyStrip& strip = m_reachOverlay->strip();
    connect(this, &ZoomingView::viewMoved, &strip, [this, &strip] { strip.setVisibleArea(visibleArea()); });
    connect(&strip, &DifficultyStrip::jumpChosen, this, [this](const QRectF& jump) {
        zoomInToCells();
        lookAt(jump.center());
        viewport()->update();
    });
    connect(&m_reachOverlay->legend(), &ReachLegend::unlockChosen, this,
            [this](const fuseyard::Box& place) { reveal(m_document->levelIndex(), place); });
}

QPointF MapView::cursorPosition() const {
    return m_hovered ? toolContext().position : visibleArea().center();
}

void MapView::setTrail(MovementTrail trail) {
    m_trail = std::move(trail);
    viewport()->update();
}

void MapView::setBotStats(BotMatchStats botStats) {
    m_botStats = std::move(botStats);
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
    if (object)
        m_document->select({.objects = {object->id}});
    else
        m_document->select({.cells = QRect(toPoint(cellOf(middle)), QSize(1, 1))});
    zoomInToCells();
    if (!visibleArea().adjusted(unitsPerTile, unitsPerTile, -unitsPerTile, -unitsPerTile).contains(middle))
        lookAt(middle);
}

void MapView::revealObject(int level, const QString& id) {
    const Object* object = findObject(m_document->map(), {level, id});
    if (!object)
        return;
    reveal(level, m_document->map().boxOf(*object, findNamed(m_document->prefabs(), object->prefab)));
    m_document->select({.objects = {id}});
}

void MapView::beginLinkPick(const QString& key) {
    const LinkSource source{m_document->levelIndex(), m_document->selection().objects, key};
    m_toolbox.beginLink({m_document->identity(), source, ToolKind::Objects});
    setFocus();
}

const Problem* MapView::problemUnderMouse() const {
    if (!m_hovered || m_drag != Drag::None)
        return nullptr;
    return problemAt(*m_validator.report(), m_document->levelIndex(), toolContext().position);
}

void MapView::updateReachOverlay() {
    m_liveReach.setEnabled(m_options.reach);
    if (m_options.reach)
        m_reachOverlay->setReach(m_liveReach.checked(), m_document->levelIndex(), m_document->level().size,
                                 m_liveReach.latest());
    else
        m_reachOverlay->clear();
    m_reachOverlay->setVisible(m_options.reach);
    // The level must not move under a stroke.
    if (!m_document->inGesture())
        placeBar(*m_reachOverlay);
    viewport()->update();
}

void MapView::drawAnalysis(QPainter& painter, const QRectF& exposed) {
    const ValidationReport& report = *m_validator.report();
    const int level = m_document->levelIndex();
    const QPointF mouse = toolContext().position;
    drawBotStats(painter, m_botStats, level, exposed);
    const std::shared_ptr<const Reach> reach = m_liveReach.checked();
    if (reach)
        drawArcs(painter, reach->enemyRoutes(), QColor(0xff, 0x8a, 0x3d));
    m_reachOverlay->draw(painter, exposed);
    if (reach && m_options.reach && m_hovered && m_drag == Drag::None && m_scene.levelRect().contains(mouse))
        drawArcs(painter, reach->arcsFrom({Fixed::nearest(mouse.x()), Fixed::nearest(mouse.y())}));
    m_problemDisplay.draw(painter, m_sprites, level, exposed, problemUnderMouse());
    if (!report.problems.empty())
        drawProblems(painter, m_sprites, report, level);
}

std::vector<CanvasLabel> MapView::labels() const {
    const int level = m_document->levelIndex();
    const double tile = zoom() * unitsPerTile;
    const Problem* underMouse = problemUnderMouse();
    std::vector<CanvasLabel> all = m_problemDisplay.labels(m_document->map(), level, tile, underMouse);
    if (underMouse)
        all.push_back(messageLabel(*underMouse, tile));
    std::ranges::copy(winRateLabels(m_botStats, level), std::back_inserter(all));
    std::ranges::copy(m_annotations.labels(), std::back_inserter(all));
    std::ranges::copy(m_reachOverlay->labels(tile), std::back_inserter(all));
    return all;
}

void MapView::refresh() {
    m_scene.setLevel(m_document->map(), m_document->levelIndex());
    m_scene.dimForEditing(m_options.dimOtherLayers ? m_document->layerIndex() : -1);
    // The objects go back to their first frames.
    if (m_preview.isRunning() && !m_options.preview)
        m_objectDisplay = {};
    m_objectDisplay.update(*m_document, m_scene);
    m_preview.setRunning(m_options.preview);
    m_annotations.update(*m_document);
    setLevelRect(m_scene.levelRect());
    updateReachOverlay();
}

void MapView::cancelGesture() {
    m_drag = Drag::None;
    m_document->revert();
    viewport()->update();
}

ToolContext MapView::toolContext() const {
    constexpr double grabRadiusInPixels = 8;
    return {.document = *m_document,
            .toolbox = m_toolbox,
            .position = viewportTransform().inverted().map(m_mouse),
            .modifiers = m_modifiers,
            .grabRadius = grabRadiusInPixels / zoom()};
}

bool MapView::isOnHandle() const {
    return allowsHandles(m_toolbox.kind()) && HandleTool::handleAt(toolContext());
}

ToolPreview MapView::toolPreview() {
    if (m_drag == Drag::Pick)
        return {{unitsOf(QRect::span(toPoint(m_pickStart), toPoint(toolContext().cell())))}};
    if (m_drag == Drag::Tool || (m_drag == Drag::None && m_hovered && !m_spaceHeld && !isOnHandle()))
        return m_toolbox.tool().preview(toolContext(), m_drag == Drag::Tool);
    if (m_drag == Drag::None && m_hovered && isOnHandle())
        return {.caption = HandleTool::handleAt(toolContext()).value_or(Handle()).hint};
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
    ToolPreview shown = toolPreview();
    if (const std::optional<Cell> cursor = m_keys.cursor())
        shown.outlines.push_back(toRect(boxOf(*cursor)));
    if (m_options.grid)
        drawGrid(*painter, m_sprites, m_scene.levelRect(), exposed);
    drawMirrorLines(*painter, m_scene.levelRect(), m_toolbox.brush().mirror, QColor(0x8a, 0x5c, 0xf0));
    m_lockOverlay.draw(*painter, m_document->level(), exposed);
    drawAnalysis(*painter, exposed);
    drawTrail(*painter, m_trail, m_document->levelIndex());
    m_selectionTint.draw(*painter, m_document->selection().cells, size, exposed, QColor(0xff, 0xc9, 0x3c, 70));
    m_previewTint.draw(*painter, shown.area, size, exposed, QColor(0x3f, 0x7f, 0xe8, 100));
    drawPaths(*painter, m_annotations.paths(), exposed);
    drawArrows(*painter, m_objectDisplay.linkArrows());
    drawLabels(*painter, m_sprites, labels(), visibleArea());
    emit foregroundDrawn(painter, exposed);
    drawSelection(*painter, *m_document, accent);
    drawToolPreview(*painter, m_sprites, *m_document, shown, exposed);
    if (!shown.caption.isEmpty()) {
        const CanvasLabel caption{shown.caption, toolContext().position - QPointF(0, unitsPerTile + 8 / zoom())};
        drawCaption(*painter, m_sprites, caption, visibleArea());
    }
    if (m_options.cameraFrame)
        drawCameraFrame(*painter, *m_document, cursorPosition(), exposed);
}

void MapView::trackMouse(const QMouseEvent& event) {
    if (!m_keys.isSendingEvent())
        m_keys.hideCursor();
    m_mouse = event.position();
    m_modifiers = event.modifiers();
    m_hovered = true;
    emitStatus();
    viewport()->update();
}

void MapView::emitStatus() {
    const Cell cell = toolContext().cell();
    const bool inside = m_hovered && m_document->level().size.contains(cell);
    const QString percent =
        zoom() < 0.1 ? QString::number(zoom() * 100, 'g', 2) : QString::number(qRound(zoom() * 100));
    emit statusChanged((inside ? QString("%1, %2     ").arg(cell.x).arg(cell.y) : QString()) + percent + "%  ");
}

void MapView::mousePressEvent(QMouseEvent* event) {
    trackMouse(*event);
    if (m_drag != Drag::None) {
        // A second button cancels what the first one began.
        cancelGesture();
    } else if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && m_spaceHeld)) {
        m_drag = Drag::Pan;
    } else if (event->button() == Qt::RightButton) {
        if (isOnHandle() && HandleTool::removeAt(toolContext()))
            return;
        m_drag = Drag::Pick;
        m_pickStart = toolContext().cell();
    } else if (event->button() == Qt::LeftButton) {
        m_drag = isOnHandle() ? Drag::Handle : Drag::Tool;
        if (refusesShiftedLayer() || !activeTool().press(toolContext()))
            m_drag = Drag::None;
    }
}

void MapView::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag == Drag::Pan)
        panBy(m_mouse.toPoint() - event->position().toPoint());
    trackMouse(*event);
    if (m_drag == Drag::Tool || m_drag == Drag::Handle)
        activeTool().drag(toolContext());
}

void MapView::mouseReleaseEvent(QMouseEvent* event) {
    trackMouse(*event);
    Tool& tool = activeTool();
    const Drag drag = std::exchange(m_drag, Drag::None);
    if (drag == Drag::Tool || drag == Drag::Handle)
        tool.release(toolContext());
    else if (drag == Drag::Pick && wantsMenu())
        requestMenu();
    else if (drag == Drag::Pick)
        pickFromLevel();
}

bool MapView::refusesShiftedLayer() {
    const Layer& layer = m_document->layer();
    const bool paints = paintsWithStamp(m_toolbox.kind()) || m_toolbox.kind() == ToolKind::Eraser;
    if (!m_options.preview || !paints || layer.solid || (layer.parallax == 1 && !layer.style.parallaxY))
        return false;
    emit m_document->noticeRequested(
        {tr("The preview has shifted this layer. Switch it off in the View menu to paint here.")});
    return true;
}

/// A right click picks for the tools that draw, and opens the menu for those that select.
bool MapView::wantsMenu() const {
    constexpr std::array selecting{ToolKind::Select, ToolKind::Wand, ToolKind::SameTile, ToolKind::Objects};
    const bool isClick = m_pickStart == toolContext().cell();
    return isClick && (toolContext().shift() || std::ranges::count(selecting, m_toolbox.kind()) > 0);
}

void MapView::requestMenu() {
    const QPointF place = cursorPosition();
    const Object* object = objectAt(*m_document, place);
    if (object && !m_document->selection().objects.contains(object->id))
        m_document->select({.objects = {object->id}});
    emit menuRequested(viewport()->mapToGlobal(mapFromScene(place)));
}

void MapView::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Keyboard && m_drag == Drag::None)
        requestMenu();
}

void MapView::pickFromLevel() {
    const QRect cells =
        QRect::span(toPoint(m_pickStart), toPoint(toolContext().cell())) & cellsOf(m_document->level().size);
    const Object* object =
        m_pickStart == toolContext().cell() ? objectAt(*m_document, toolContext().position) : nullptr;
    if (object) {
        emit picked({}, object->prefab);
        return;
    }
    if (const std::optional<PickedTiles> tiles = pickTiles(*m_document, cells)) {
        m_document->setLayerIndex(tiles->layer);
        emit picked(tiles->stamp, {});
    } else {
        m_toolbox.setKind(ToolKind::Eraser);
    }
}

void MapView::setPanning(bool ready) {
    m_spaceHeld = ready;
    viewport()->setCursor(ready ? Qt::OpenHandCursor : Qt::ArrowCursor);
    viewport()->update();
}

void MapView::handleEscape() {
    if (m_drag != Drag::None)
        cancelGesture();
    else if (m_toolbox.kind() == ToolKind::Paste)
        m_toolbox.setKind(ToolKind::Select);
    else if (m_toolbox.pendingLink(*m_document))
        m_toolbox.endLink();
    else
        m_document->select({});
}

void MapView::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space)
        setPanning(true);
    else if (event->key() == Qt::Key_Escape)
        handleEscape();
    else if (m_drag != Drag::None && !m_keys.cursor())
        event->ignore();
    else if (!m_keys.handle(*event, cellOf(cursorPosition())))
        ZoomingView::keyPressEvent(event);
}

void MapView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        setPanning(false);
    else
        m_keys.handle(*event, cellOf(cursorPosition()));
}

void MapView::focusOutEvent(QFocusEvent* event) {
    setPanning(false);
    if (event->reason() != Qt::PopupFocusReason)
        m_keys.hideCursor();
    // Without the focus, the button's release may never arrive.
    if (m_drag != Drag::None)
        cancelGesture();
    QGraphicsView::focusOutEvent(event);
}

bool MapView::viewportEvent(QEvent* event) {
    // The commands of the context menu act on the place at which it was opened.
    if (event->type() == QEvent::Leave && !QApplication::activePopupWidget() && !m_keys.cursor()) {
        m_hovered = false;
        viewport()->update();
    }
    return QGraphicsView::viewportEvent(event);
}

} // namespace fuseyard
