#pragma once

#include "gamecore/scene/canvas.h"

namespace fuseyard {

/// Words that stand centred above a point of a level.
struct CanvasLabel {
    QString text;
    QPointF bottom; ///< In units.
    QColor colour = Qt::white;

    bool operator==(const CanvasLabel&) const = default;
};

/// A label's lines, and the box around them in units.
struct LabelLayout {
    QStringList lines;
    QRectF box;
};

/// Wraps a label and moves it until it lies within `visible`.
LabelLayout layOutLabel(const Canvas& canvas, const CanvasLabel& label, const QRectF& visible);
/// Draws one label within `visible`, wherever its point is.
void drawCaption(QPainter& painter, SpriteCache& sprites, const CanvasLabel& caption, const QRectF& visible);

/// Returns the boxes, each raised just enough to clear those before it.
std::vector<QRectF> stackedApart(std::vector<QRectF> boxes);
/// Draws the labels whose points lie in `visible`, so that none covers another or runs over a side of the view. A
/// line leads from a label that had to move to its point.
void drawLabels(QPainter& painter, SpriteCache& sprites, std::span<const CanvasLabel> labels, const QRectF& visible);

} // namespace fuseyard
