#include "app/play/game_view.h"

#include "gamecore/base/indexing.h"
#include "gamecore/scene/game_visuals.h"

#include <QCursor>

#include <cmath>

namespace fuseyard {

GameView::GameView(SpriteCache& sprites, QWidget* parent)
    : QGraphicsView(parent), m_sprites(sprites), m_scene(sprites) {
    setScene(&m_scene);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportUpdateMode(NoViewportUpdate);
    setOptimizationFlag(DontAdjustForAntialiasing);
    setTransformationAnchor(NoAnchor);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setInteractive(false);
    setAcceptDrops(false);
    setFocusPolicy(Qt::NoFocus);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
}

void GameView::reset() {
    m_scene.reset();
    m_zoomOutSteps = 0;
    m_camera.cut();
}

void GameView::showCrosshair(bool shown) {
    constexpr int side = 28;
    QImage image = m_sprites.icon({"topdown/objects", "crosshair"}, qRound(side * devicePixelRatio()));
    image.setDevicePixelRatio(devicePixelRatio());
    viewport()->setCursor(shown ? QCursor(QPixmap::fromImage(image)) : QCursor());
}

QPointF GameView::mousePosition() const {
    return mapToScene(viewport()->mapFromGlobal(QCursor::pos()));
}

// Each new scale makes all sprites be rendered again. So the zoom changes in steps, and zooming back in needs a wider
// margin than zooming out, which keeps it from flickering between two steps.
QSizeF GameView::zoomedOutSize(QSizeF normal) {
    constexpr double step = 1.25;
    constexpr int maxSteps = 7;
    const QSizeF shown = QSizeF(viewport()->size()).scaled(normal, Qt::KeepAspectRatioByExpanding);
    const auto fits = [&](int steps, double marginInTiles) {
        const QSizeF margin = QSizeF(1, 1) * marginInTiles * unitsPerTile;
        const QSizeF needed = (m_scene.spread() + margin).boundedTo(m_scene.levelRect().size());
        return m_scene.spread().isNull() || needed.boundedTo(shown * std::pow(step, steps)) == needed;
    };
    m_followsOne = !fits(maxSteps, m_followsOne ? 11 : 6);
    if (m_followsOne) {
        m_zoomOutSteps = 0;
        return normal;
    }
    while (m_zoomOutSteps < maxSteps && !fits(m_zoomOutSteps, 6))
        ++m_zoomOutSteps;
    while (m_zoomOutSteps > 0 && fits(m_zoomOutSteps - 1, 11))
        --m_zoomOutSteps;
    return normal * std::pow(step, m_zoomOutSteps);
}

double GameView::hudMargin() const {
    constexpr double lineHeight = 50;
    // The HUD grows with the window, as GameOverlay.qml says.
    return m_avoidsHud ? lineHeight * std::max(1.0, std::min(width() / 1280.0, height() / 720.0)) : 0;
}

void GameView::present(const Session& session, double seconds) {
    const int levelBefore = m_scene.level();
    m_scene.show(session, session.frame(), seconds);
    if (m_scene.level() != levelBefore)
        m_camera.cut();

    const QSizeF pixels = viewport()->size();
    const Content& content = session.content();
    const QSizeF minimum =
        visualsOf(content.map.game).viewSize(content.settings, at(content.map.levels, m_scene.level()).size);
    const QSizeF wanted = zoomedOutSize(minimum / m_scene.zoom());
    double scale = Camera::scaleFor(pixels, wanted, devicePixelRatio());
    if (m_avoidsHud) {
        const double roomForNames = 1.2 * unitsPerTile;
        const QSizeF needed(wanted.width(), std::min(wanted.height(), m_scene.levelRect().height() + roomForNames));
        scale = std::min(scale, Camera::scaleFor(pixels - QSizeF(0, 2 * hudMargin()), needed, devicePixelRatio()));
    }
    const QPointF focus = m_followsOne ? m_scene.focusOnOne() : m_scene.focus();
    const double margin = hudMargin() / scale;
    m_visible = m_camera.follow(focus, pixels / scale - QSizeF(0, 2 * margin), m_scene.levelRect(), seconds);
    m_visible.adjust(0, -margin, 0, margin);
    // The view is snapped to whole pixels, so that tiles do not shimmer.
    m_visible.moveTopLeft(QPointF((m_visible.topLeft() * scale).toPoint()) / scale);

    setTransform(QTransform::fromScale(scale, scale));
    // A scene rectangle that is no larger than the viewport leaves nothing to scroll, so the alignment alone places it.
    setSceneRect(QRectF(m_visible.topLeft(), m_visible.size() / 2));
    m_scene.setVisibleArea(m_visible);
    viewport()->update();
}

} // namespace fuseyard
