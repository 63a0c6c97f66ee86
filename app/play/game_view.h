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
    /// Returns the area that the camera shows, in world units.
    QRectF visibleArea() const { return m_visible; }

    /// Forgets the previous session and the position of its camera.
    void reset();
    /// Keeps the level clear of the HUD's lines at the top and the bottom.
    void setAvoidsHud(bool avoids) { m_avoidsHud = avoids; }
    void showCrosshair(bool shown);
    /// Returns the position of the mouse, in world units.
    QPointF mousePosition() const;
    /// Shows the next frame, `seconds` after the previous one. Painting is left to the event loop, which drops late
    /// frames.
    void present(const Session& session, double seconds);

private:
    /// Enlarges the `normal` size of the view until it holds all local players with a margin, or the whole level.
    QSizeF zoomedOutSize(QSizeF normal);
    /// Returns the pixels at the top, and again at the bottom, that the level's edges must not reach into.
    double hudMargin() const;

    SpriteCache& m_sprites;
    WorldScene m_scene;
    Camera m_camera;
    QRectF m_visible;
    bool m_avoidsHud = false;
    int m_zoomOutSteps = 0;
    bool m_followsOne = false; ///< The local players are too far apart for the widest view.
};

} // namespace fuseyard
