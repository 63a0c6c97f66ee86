#pragma once

#include <QPainter>

namespace fuseyard {

/// How many pixels lie between two samples of a shade.
inline constexpr int pixelsPerSample = 8;

/// Blends `samples` over the painter's device, stretched smoothly so that they are `pixelsPerSample` apart. The first
/// sample lands on the origin, and the drawing ends at the last. Where neighbouring samples all have the colour `flat`,
/// it only fills, which costs much less. The image must be premultiplied.
void drawStretchedShade(QPainter& painter, const QImage& samples, const QColor& flat);

} // namespace fuseyard
