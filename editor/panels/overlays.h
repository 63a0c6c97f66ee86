#pragma once

#include "editor/tools/tool.h"
#include "gamecore/scene/canvas.h"

/// What the editor draws over a level. The painter is in units.
namespace fuseyard {

void drawGrid(QPainter& painter, const QRectF& level, const QRectF& exposed);
void drawSelection(QPainter& painter, const Document& document, const QColor& colour);
void drawGhost(QPainter& painter, SpriteCache& sprites, const Document& document, const Ghost& ghost);

/// Draws a tile as it looks standing alone.
void drawLoneTile(Canvas& canvas, const Document& document, TileValue value, QPointF corner);

} // namespace fuseyard
