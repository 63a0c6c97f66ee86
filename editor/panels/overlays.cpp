#include "editor/panels/overlays.h"

#include "editor/tools/object_tools.h"
#include "gamecore/scene/layer_item.h"
#include "gamecore/scene/sprites_item.h"

#include <cmath>

namespace fuseyard {
namespace {

QPen hairline(const QColor& colour, double width = 1) {
    QPen pen(colour, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin);
    pen.setCosmetic(true);
    return pen;
}

/// Light on dark, so it shows on any art.
void outline(QPainter& painter, const QRectF& box, const QColor& colour) {
    painter.setBrush(Qt::NoBrush);
    painter.setPen(hairline(ink, 4));
    painter.drawRect(box);
    painter.setPen(hairline(colour, 2));
    painter.drawRect(box);
}

} // namespace

void drawGrid(QPainter& painter, const QRectF& level, const QRectF& exposed) {
    constexpr double smallestTile = 10;
    const QRectF area = level & exposed;
    if (painter.worldTransform().m11() * unitsPerTile < smallestTile || area.isEmpty())
        return;
    QList<QLineF> lines;
    for (auto column = static_cast<int>(std::ceil(area.left() / unitsPerTile)); column * unitsPerTile <= area.right();
         ++column)
        lines << QLineF(column * unitsPerTile, area.top(), column * unitsPerTile, area.bottom());
    for (auto row = static_cast<int>(std::ceil(area.top() / unitsPerTile)); row * unitsPerTile <= area.bottom(); ++row)
        lines << QLineF(area.left(), row * unitsPerTile, area.right(), row * unitsPerTile);
    painter.setPen(hairline(QColor(0, 0, 0, 32)));
    painter.drawLines(lines);
}

void drawSelection(QPainter& painter, const Document& document, const QColor& colour) {
    for (const Object& object : *document.level().objects)
        if (document.selection().contains(object.id))
            outline(painter, boundsOf(document, object), colour);
}

void drawGhost(QPainter& painter, SpriteCache& sprites, const Document& document, const Ghost& ghost) {
    if (ghost.outline.isEmpty() || (ghost.tile != 0 && !toRect(document.level().size).intersects(ghost.outline)))
        return;
    {
        constexpr double opacity = 0.7;
        Canvas canvas(painter, sprites);
        painter.setOpacity(opacity);
        if (ghost.tile != 0)
            drawLoneTile(canvas, document, ghost.tile, ghost.outline.topLeft());
        if (ghost.object) {
            Sprite sprite = spriteOf(document.map(), document.prefabs(), *ghost.object);
            sprite.opacity = opacity;
            drawSprite(canvas, sprites, sprite, ghost.outline);
        }
    }
    outline(painter, ghost.outline, Qt::white);
}

void drawLoneTile(Canvas& canvas, const Document& document, TileValue value, QPointF corner) {
    TileGrid sample({3, 3});
    sample.set({1, 1}, value);
    const CellArt art = lookOf(document.map().game)
                            .cellArt({document.map(), document.levelIndex(), sample, Audience::Designer}, {1, 1});
    drawCellArt(canvas, art, corner);
    if (!art.label.isEmpty())
        canvas.drawLabel(art.label, corner + QPointF(unitsPerTile / 2.0, unitsPerTile), Qt::white);
}

} // namespace fuseyard
