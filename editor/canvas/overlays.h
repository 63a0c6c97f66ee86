#pragma once

#include "editor/tools/tool.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/overview.h"
#include "gamecore/session/trail.h"

/// What the editor draws over a level. The painter is in units.
namespace fuseyard {

/// Tints a set of cells, in a time that does not depend on how ragged it is.
class AreaTint {
public:
    void draw(QPainter& painter, const QRegion& cells, GridSize level, const QRectF& exposed, const QColor& colour);

private:
    QRegion m_cells;
    Overview m_mask;
};

void drawGrid(QPainter& painter, const QRectF& level, const QRectF& exposed);
void drawMirrorLines(QPainter& painter, const QRectF& level, Mirror mirror, const QColor& colour);
/// The outlines of the selected cells and objects, and the handles.
void drawSelection(QPainter& painter, const Document& document, const QColor& colour);
/// All of a ghost but its area. Its caption goes above `mouse`.
void drawGhost(QPainter& painter, SpriteCache& sprites, const Document& document, const Ghost& ghost,
               const QRectF& exposed, QPointF mouse);
void drawArrows(QPainter& painter, std::span<const QLineF> arrows);
void drawTrail(QPainter& painter, const Trail& trail, int level);
/// What a player who stood at `focus` would see in a 16:9 window.
void drawCameraFrame(QPainter& painter, const Document& document, QPointF focus, const QRectF& exposed);

/// Draws a tile of the present layer as it looks standing alone.
void drawLoneTile(Canvas& canvas, const Document& document, TileValue value, QPointF corner);

} // namespace fuseyard
