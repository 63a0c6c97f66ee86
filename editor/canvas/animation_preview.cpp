#include "editor/canvas/animation_preview.h"

#include <QWidget>

namespace fuseyard {

AnimationPreview::AnimationPreview(LevelScene& scene, const Document& document, QWidget& viewport)
    : m_scene(scene), m_document(document), m_viewport(viewport) {
    constexpr int millisecondsPerFrame = 50;
    m_timer.setInterval(millisecondsPerFrame);
    QObject::connect(&m_timer, &QTimer::timeout, &m_timer, [this] { showFrame(); });
}

void AnimationPreview::setRunning(bool isRunning) {
    m_scene.setPreviewsParallax(isRunning);
    if (!isRunning) {
        m_timer.stop();
        return;
    }
    if (!m_timer.isActive()) {
        m_clock.start();
        m_timer.start();
    }
    showFrame();
}

void AnimationPreview::showFrame() {
    if (!m_viewport.isVisible())
        return;
    const auto tick = static_cast<Tick>(m_clock.elapsed() * ticksPerSecond / 1000);
    std::vector<TileGrid> layers;
    std::ranges::transform(m_document.level().layers, std::back_inserter(layers), &Layer::tiles);
    m_scene.setTiles(layers, tick);
    std::vector<Sprite> sprites = m_scene.sprites();
    for (Sprite& sprite : sprites)
        sprite.art.index = frameAt(tick);
    m_scene.setSprites(std::move(sprites));
    m_viewport.update();
}

} // namespace fuseyard
