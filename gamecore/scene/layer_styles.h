#pragma once

#include "gamecore/map/map.h"

#include <QImage>
#include <QPainter>

/// What a LayerStyle means for drawing.
namespace fuseyard {

QPainter::CompositionMode compositionModeOf(BlendMode blend);

/// Multiplies a premultiplied pixel by a tint.
QRgb tinted(QRgb pixel, QRgb tint);
/// The result is cached for as long as `image` is not changed.
QImage tinted(const QImage& image, QRgb tint);

/// Returns where a tile is drawn within a box that it is scaled to, which may be a cell or an object.
QRectF areaOfScaledTile(const Tileset& tileset, QSizeF tile, QSizeF box);

/// Returns how far parallax shifts a layer of the level while the view is centred on `centre`. Both are in units.
QPointF parallaxShiftOf(const Map& map, const Level& level, double parallax, const LayerStyle& style, QPointF centre);

} // namespace fuseyard
