#pragma once

#include <QPainter>

/// The pens, colours and badges that the overlays of the analysis share.
namespace fuseyard {

inline constexpr QColor errorRed(0xff, 0x48, 0x4f);
inline constexpr QColor warningGold(0xff, 0xc9, 0x3c);
inline constexpr QColor successGreen(0x43, 0xd0, 0x5c);

/// Returns a round pen whose width is in pixels at every zoom.
QPen devicePen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine);
/// Draws a coloured line over a dark one, so that it shows on any art.
void strokeOverInk(QPainter& painter, const QPainterPath& path, const QPen& pen);
/// Returns how wide a tile is on screen, for a painter that is in units.
double pixelsPerTile(const QPainter& painter);

/// Draws a number on a disc that fills `box`, which is in pixels.
void drawNumberBadge(QPainter& painter, const QRectF& box, int number, const QColor& fill, const QColor& text);

} // namespace fuseyard
