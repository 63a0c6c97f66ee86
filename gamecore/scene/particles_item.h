#pragma once

#include "gamecore/base/random.h"
#include "gamecore/world/event.h"

#include <QColor>
#include <QGraphicsItem>

namespace fuseyard {

/// Sparks, dust and smoke for a level's events. They are only decoration, and no part of the world.
class ParticlesItem final : public QGraphicsItem {
public:
    void burst(const Event& event);
    void age(double seconds);
    void clear() { m_particles.clear(); }
    std::size_t count() const { return m_particles.size(); }

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override;

private:
    struct Particle {
        QPointF place;
        QPointF velocity; ///< Units a second.
        double gravity;
        double radius;
        double life; ///< Seconds, as is `left`.
        double left;
        QRgb colour;
    };

    std::vector<Particle> m_particles;
    Random m_random;
};

} // namespace fuseyard
