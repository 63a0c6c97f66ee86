#pragma once

#include <QGraphicsItem>
#include <QImage>

namespace fuseyard {

struct Glow {
    QPointF at; ///< In units, as is `radius`.
    double radius = 0;
    QRgb colour = 0;
};

/// Lies over a level, with holes where its lights are.
class DarknessItem final : public QGraphicsItem {
public:
    DarknessItem();

    /// `darkness` is from 0 to 1. At 0 it costs nothing.
    void setLighting(const QRectF& level, double darkness, std::vector<Glow> lights);

    QRectF boundingRect() const override { return m_level; }
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) override;

private:
    QRectF m_level;
    double m_darkness = 0;
    std::vector<Glow> m_lights;
};

} // namespace fuseyard
