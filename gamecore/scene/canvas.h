#pragma once

#include "gamecore/base/geometry.h"
#include "gamecore/scene/sprite_cache.h"

#include <QPainter>

namespace fuseyard {

inline QPointF toPoint(Vec position) {
    return {position.x.toDouble(), position.y.toDouble()};
}

inline QRectF toRect(const Box& box) {
    return {box.x.toDouble(), box.y.toDouble(), box.width.toDouble(), box.height.toDouble()};
}

inline QRectF toRect(GridSize size) {
    return {0, 0, static_cast<double>(size.width) * unitsPerTile, static_cast<double>(size.height) * unitsPerTile};
}

/// The outline colour of all the art.
inline constexpr QColor ink(0x22, 0x1c, 0x35);

/// Draws art at whole device pixels, which is both sharp and a plain copy. While it lives, the painter is in device
/// pixels.
class Canvas {
public:
    /// `painter` comes with the scene's transform, in units.
    Canvas(QPainter& painter, SpriteCache& sprites);
    ~Canvas() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(Canvas)

    QPainter& painter() { return m_painter; }
    /// Device pixels per unit.
    double scale() const { return m_scale; }
    QPoint toDevice(QPointF units) const { return m_origin + (units * m_scale).toPoint(); }

    /// `size` shrinks or grows the art about its origin.
    void draw(const Art& art, QPointF origin, int style = Plain, double size = 1);
    /// Fills `area` with a frame, keeping its corners and repeating its edges and middle.
    void drawNineSlice(const Art& art, const QRectF& area, const QRectF& visible);
    /// Fills `area` with copies of a frame that was drawn for a hitbox of one tile.
    void drawTiled(const Art& art, const QRectF& area, const QRectF& visible);
    /// A small plate of text, centred above `bottom`.
    void drawLabel(const QString& text, QPointF bottom, const QColor& colour);
    /// The size of that plate, in units.
    QSizeF labelSize(const QString& text) const;

private:
    QPainter& m_painter;
    SpriteCache& m_sprites;
    double m_pixelRatio;
    double m_scale;
    QPoint m_origin;
    /// A layer draws a few pictures thousands of times, and these spare it the hashing of their names.
    struct Recent {
        Art art = {};
        int style = 0;
        double size = 0;
        Picture picture = {};
    };
    std::array<Recent, 16> m_recent;
};

} // namespace fuseyard
