#pragma once

#include "editor/tools/tool.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/overview.h"
#include "gamecore/session/movement_trail.h"

/// Draws the grid, the selection and the tools' previews over a level. The painter is in units.
namespace fuseyard {

/// Tints a set of cells, in a time that does not depend on how ragged it is.
class AreaTint {
public:
    void draw(QPainter& painter, const QRegion& cells, GridSize level, const QRectF& exposed, const QColor& colour);

private:
    QRegion m_cells;
    Overview m_mask;
};

void drawGrid(QPainter& painter, SpriteCache& sprites, const QRectF& level, const QRectF& exposed);
void drawMirrorLines(QPainter& painter, const QRectF& level, Mirror mirror, const QColor& colour);
/// Outlines the selected cells and objects, and draws the handles.
void drawSelection(QPainter& painter, const Document& document, const QColor& colour);
/// Draws all of a preview except its area and its caption.
void drawToolPreview(QPainter& painter, SpriteCache& sprites, const Document& document, const ToolPreview& preview,
                     const QRectF& exposed);
void drawArrows(QPainter& painter, std::span<const QLineF> arrows);
/// Draws the paths of moving objects as thin, dashed lines.
void drawPaths(QPainter& painter, std::span<const QPolygonF> paths, const QRectF& exposed);
/// Draws where the player went and died in the last playtest.
void drawTrail(QPainter& painter, const MovementTrail& trail, int level);
/// Dims all that a player at `focus` would not see in a 16:9 window.
void drawCameraFrame(QPainter& painter, const Document& document, QPointF focus, const QRectF& exposed);

/// Draws a tile of the current layer as it looks standing alone.
void drawLoneTile(Canvas& canvas, const Document& document, TileValue value, QPointF corner);

} // namespace fuseyard
