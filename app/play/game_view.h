#pragma once

#include "gamecore/scene/camera.h"
#include "gamecore/scene/world_scene.h"

#include <QGraphicsView>

namespace fuseyard {

/// Shows a session through a camera. It takes no input.
class GameView final : public QGraphicsView {
    Q_OBJECT

public:
    explicit GameView(SpriteCache& sprites, QWidget* parent = nullptr);

    WorldScene& worldScene() { return m_scene; }
    /// What the camera shows, in units.
    QRectF visibleArea() const { return m_visible; }

    /// Forgets the session before, and where its camera was.
    void reset();
    void showCrosshair(bool shown);
    /// Where the mouse is, in units.
    QPointF pointedAt() const;
    /// `seconds` have passed since the frame before. Painting waits for the event loop, which drops late frames.
    void present(const Session& session, double seconds);

private:
    /// The least view in which all local players are well inside, or the whole level is.
    QSizeF widened(QSizeF usual);
    SpriteCache& m_sprites;
    WorldScene m_scene;
    Camera m_camera;
    QRectF m_visible;
    int m_stepsBack = 0;
};

} // namespace fuseyard
