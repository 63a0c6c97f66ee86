#pragma once

#include "gamecore/map/map.h"
#include "gamecore/scene/scaled_image.h"

class QPainter;

namespace fuseyard {

class Canvas;
class SpriteCache;

/// Draws what lies behind a level's layers: a built-in landscape or floor, a picture of the map's, a colour or nothing.
class Backdrop {
public:
    explicit Backdrop(SpriteCache& sprites) : m_sprites(sprites) {}

    void setLevel(const Map& map, const Level& level);
    /// `visible` is all that the view shows, and `exposed` the part to draw, both in units. Whatever the backdrop does
    /// not cover gets the colour `surround`.
    void draw(QPainter& painter, const QRectF& visible, const QRectF& exposed, const QColor& surround);

private:
    enum class Kind : std::uint8_t { None, Colour, Floor, Landscape, Picture };

    void drawFloor(Canvas& canvas, const QRectF& exposed);
    /// `view` is in device pixels; `scroll` is how far the camera has moved, in the same.
    void drawLandscape(QPainter& painter, const QRect& view, double scroll);
    /// Both rectangles are in device pixels.
    void drawPicture(QPainter& painter, const QRect& view, const QRect& level);

    SpriteCache& m_sprites;
    Kind m_kind = Kind::None;
    QRectF m_level;
    QString m_sheet;
    QColor m_colour;
    ScaledImage m_picture;
};

} // namespace fuseyard
