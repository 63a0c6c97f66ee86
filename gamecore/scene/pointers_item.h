#pragma once

#include "gamecore/scene/level_scene.h"

namespace fuseyard {

/// Draws an arrow at the edge of the view for each player and flag that is beyond it.
class PointersItem final : public QGraphicsItem {
public:
    /// Both must outlive it.
    PointersItem(const LevelScene& scene, SpriteCache& cache) : m_scene(scene), m_cache(cache) {}

    QRectF boundingRect() const override { return everywhere(); }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override;

private:
    const LevelScene& m_scene;
    SpriteCache& m_cache;
};

} // namespace fuseyard
