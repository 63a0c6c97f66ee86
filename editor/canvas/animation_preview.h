#pragma once

#include "editor/document/document.h"
#include "gamecore/scene/level_scene.h"

#include <QElapsedTimer>
#include <QTimer>

namespace fuseyard {

/// Plays the animations of a level's tiles and objects on a canvas, and shifts its layers by their parallax.
class AnimationPreview {
public:
    /// The arguments must outlive this object. `viewport` shows the scene.
    AnimationPreview(LevelScene& scene, const Document& document, QWidget& viewport);

    /// Call this after each change of the scene, which puts its tiles back on their first frames.
    void setRunning(bool isRunning);
    bool isRunning() const { return m_timer.isActive(); }

private:
    void showFrame();

    LevelScene& m_scene;
    const Document& m_document;
    QWidget& m_viewport;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace fuseyard
