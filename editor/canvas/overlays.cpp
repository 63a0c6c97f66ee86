#include "editor/canvas/overlays.h"

#include "editor/document/objects.h"
#include "editor/tools/handle_tool.h"
#include "gamecore/scene/camera.h"
#include "gamecore/scene/layer_item.h"
#include "gamecore/scene/sprites_item.h"

#include <QPainterPath>
#include <QSet>

namespace fuseyard {
namespace {

constexpr QColor validGreen(0x43, 0xd0, 0x5c);
constexpr QColor invalidRed(0xff, 0x48, 0x4f);

QPen hairline(const QColor& colour, double width = 1, Qt::PenStyle style = Qt::SolidLine) {
    QPen pen(colour, width, style, Qt::SquareCap, Qt::MiterJoin);
    pen.setCosmetic(true);
    return pen;
}

double zoomOf(const QPainter& painter) {
    return painter.worldTransform().m11();
}

/// Draws a light line over a dark one, so that it shows on any art.
void stroke(QPainter& painter, const QPainterPath& path, const QColor& colour) {
    painter.strokePath(path, hairline(ink, 4));
    painter.strokePath(path, hairline(colour, 2));
}

void outline(QPainter& painter, const QRectF& box, const QColor& colour) {
    QPainterPath path;
    path.addRect(box);
    stroke(painter, path, colour);
}

QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

void drawHandle(QPainter& painter, const Handle& handle) {
    const double radius = (handle.addsPoint ? 6.5 : 5) / zoomOf(painter);
    painter.setPen(hairline(ink, handle.addsPoint ? 1 : 2));
    painter.setBrush(handle.addsPoint ? ink : QColor(Qt::white));
    painter.drawEllipse(handle.position, radius, radius);
    if (!handle.addsPoint)
        return;
    painter.setPen(hairline(Qt::white, 1.5));
    for (const QPointF arm : {QPointF(radius / 2, 0), QPointF(0, radius / 2)})
        painter.drawLine(handle.position - arm, handle.position + arm);
}

void drawPreviewTiles(Canvas& canvas, const Map& map, const Document& document, const ToolPreview::Tiles& tiles,
                      const QRectF& exposed) {
    // The margin makes joining tiles show their open edges.
    constexpr Cell margin{1, 1};
    const QPointF corner = toPoint(tiles.corner) * unitsPerTile;
    const QRect cells = cellsIn(exposed.translated(-corner), tiles.grid.size());
    TileGrid shown({cells.width() + 2, cells.height() + 2});
    forEachCell(QRegion(cells),
                [&](Cell cell) { shown.set(cell - toCell(cells.topLeft()) + margin, tiles.grid.at(cell)); });
    shown.forEachDifference(TileGrid(shown.size()), [&](Cell cell) {
        // A value that is no tile is one of the game's own, which are drawn as on the back layer.
        const int layer = map.tileOf(shown.at(cell)).tile ? 1 : 0;
        const CellArt art =
            visualsOf(map.game).cellArt({map, document.levelIndex(), layer, shown, Audience::Designer}, cell);
        drawCellArt(canvas, art, corner + (toPoint(cell - margin) + cells.topLeft()) * unitsPerTile);
    });
}

} // namespace

void AreaTint::draw(QPainter& painter, const QRegion& cells, GridSize level, const QRectF& exposed,
                    const QColor& colour) {
    if (cells.rectCount() < 64) {
        *this = {};
        for (const QRect& rect : cells)
            painter.fillRect(unitsOf(rect) & exposed, colour);
        return;
    }
    if (m_cells != cells || m_mask.size() != level) {
        m_cells = cells;
        m_mask = Overview(level);
        const auto index = m_mask.indexOf(qPremultiply(colour.rgba()));
        forEachRun(cells, [&](Cell first, int length) { m_mask.fill(first, length, index); });
    }
    m_mask.draw(painter, cellsIn(exposed, level));
}

void drawGrid(QPainter& painter, SpriteCache& sprites, const QRectF& level, const QRectF& exposed) {
    const QRectF area = level & exposed;
    if (zoomOf(painter) * unitsPerTile < smallestDrawnTile || area.isEmpty())
        return;
    const QColor colour(0, 0, 0, 32);
    const int thickness = std::max(1, qRound(painter.device()->devicePixelRatio()));
    const Canvas canvas(painter, sprites);
    const QRect pixels(canvas.toDevice(area.topLeft()), canvas.toDevice(area.bottomRight()));

    // Filling a thin column costs a call for each of its pixels, so all columns are blended at once, in strips.
    constexpr int stripHeight = 32;
    QImage strip(pixels.width(), stripHeight, QImage::Format_ARGB32_Premultiplied);
    strip.fill(Qt::transparent);
    QPainter columns(&strip);
    for (int column = qCeil(area.left() / unitsPerTile); column * unitsPerTile <= area.right(); ++column)
        columns.fillRect(canvas.toDevice(QPoint(column * unitsPerTile, 0)).x() - pixels.left(), 0, thickness,
                         stripHeight, colour);
    columns.end();
    for (int top = pixels.top(); top <= pixels.bottom(); top += stripHeight)
        painter.drawImage(pixels.left(), top, strip, 0, 0, pixels.width(),
                          std::min(stripHeight, pixels.bottom() + 1 - top));

    for (int row = qCeil(area.top() / unitsPerTile); row * unitsPerTile <= area.bottom(); ++row)
        painter.fillRect(pixels.left(), canvas.toDevice(QPoint(0, row * unitsPerTile)).y(), pixels.width(), thickness,
                         colour);
}

void drawMirrorLines(QPainter& painter, const QRectF& level, Mirror mirror, const QColor& colour) {
    painter.setPen(hairline(colour, 2));
    if (mirror.horizontal)
        painter.drawLine(QLineF(level.center().x(), level.top(), level.center().x(), level.bottom()));
    if (mirror.vertical)
        painter.drawLine(QLineF(level.left(), level.center().y(), level.right(), level.center().y()));
}

void drawSelection(QPainter& painter, const Document& document, const QColor& colour) {
    const Selection& selection = document.selection();
    if (!selection.cells.isEmpty() && selection.cells.rectCount() < 200) {
        QPainterPath path;
        path.addRegion(selection.cells);
        stroke(painter, QTransform::fromScale(unitsPerTile, unitsPerTile).map(path.simplified()), colour);
    }
    const QSet<QString> ids(selection.objects.begin(), selection.objects.end());
    for (const Object& object : *document.level().objects)
        if (ids.contains(object.id))
            outline(painter, boundsOf(document, object), colour);
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<Handle> handles = selectedHandles(document);
    for (const Handle& handle : handles) {
        QPainterPath line(handle.anchor);
        line.lineTo(handle.position);
        stroke(painter, line, colour);
    }
    for (const Handle& handle : handles)
        drawHandle(painter, handle);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void drawToolPreview(QPainter& painter, SpriteCache& sprites, const Document& document, const ToolPreview& preview,
                     const QRectF& exposed) {
    constexpr double opacity = 0.7;
    const Map& map = preview.map ? *preview.map : document.map();
    if (zoomOf(painter) * unitsPerTile >= smallestDrawnTile / 2) {
        Canvas canvas(painter, sprites);
        painter.setOpacity(opacity);
        for (const ToolPreview::Tiles& tiles : preview.tiles)
            drawPreviewTiles(canvas, map, document, tiles, exposed);
        for (const ToolPreview::Placed& placed : preview.objects) {
            Sprite sprite = spriteOf(map, document.prefabs(), placed.object);
            sprite.opacity = opacity;
            drawSprite(canvas, sprites, sprite, exposed);
        }
    }
    if (!preview.map) {
        for (const ToolPreview::Placed& placed : preview.objects) {
            const QColor colour = placed.problem.isEmpty() ? validGreen : invalidRed;
            painter.fillRect(boundsOf(document, placed.object), withAlpha(colour, 90));
            outline(painter, boundsOf(document, placed.object), colour);
        }
    }
    for (const QRectF& box : preview.outlines)
        outline(painter, box, Qt::white);
    drawArrows(painter, preview.arrows);
}

void drawArrows(QPainter& painter, std::span<const QLineF> arrows) {
    const double barb = 11 / zoomOf(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QLineF& arrow : arrows) {
        QPainterPath path(arrow.p1());
        path.lineTo(arrow.p2());
        for (const double turn : {-150, 150}) {
            path.moveTo(arrow.p2());
            path.lineTo(arrow.p2() + QLineF::fromPolar(barb, arrow.angle() + turn).p2());
        }
        stroke(painter, path, QColor(0x6c, 0xc8, 0xff));
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void drawPaths(QPainter& painter, std::span<const QPolygonF> paths, const QRectF& exposed) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPolygonF& path : paths) {
        if (!path.boundingRect().adjusted(-1, -1, 1, 1).intersects(exposed))
            continue;
        for (const QPen& pen : {hairline(withAlpha(ink, 130), 3), hairline(Qt::white, 1.5, Qt::DashLine)}) {
            painter.setPen(pen);
            painter.drawPolyline(path);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void drawTrail(QPainter& painter, const MovementTrail& trail, int level) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hairline(QColor(0xff, 0x2d, 0x8a), 2));
    for (const MovementTrail::Stroke& line : trail.strokes) {
        if (line.level != level)
            continue;
        QPolygonF points;
        for (const Vec point : line.points)
            points << toPoint(point);
        painter.drawPolyline(points);
    }
    const double arm = 6 / zoomOf(painter);
    QPainterPath crosses;
    for (const MovementTrail::Death& death : trail.deaths) {
        if (death.level != level)
            continue;
        for (const double slant : {-arm, arm}) {
            crosses.moveTo(toPoint(death.at) - QPointF(arm, slant));

            crosses.lineTo(toPoint(death.at) + QPointF(arm, slant));
        }
    }
    stroke(painter, crosses, invalidRed);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void drawCameraFrame(QPainter& painter, const Document& document, QPointF focus, const QRectF& exposed) {
    Settings settings;
    for (const auto& [key, value] : document.map().settings)
        settings.set(key, value);
    const QSizeF window(1280, 720);
    const QSizeF least = visualsOf(document.map().game).viewSize(settings, document.level().size);
    const QRectF frame =
        Camera().follow(focus, window / Camera::scaleFor(window, least, 1), toRect(document.level().size), 0);
    QPainterPath outside;
    outside.addRect(exposed);
    outside.addRect(frame & exposed);
    painter.fillPath(outside, withAlpha(ink, 120));
    outline(painter, frame, Qt::white);
}

void drawLoneTile(Canvas& canvas, const Document& document, TileValue value, QPointF corner) {
    TileGrid sample({3, 3});
    sample.set({1, 1}, value);
    const CellArt art =
        visualsOf(document.map().game)
            .cellArt({document.map(), document.levelIndex(), document.layerIndex(), sample, Audience::Designer},
                     {1, 1});
    drawCellArt(canvas, art, corner);
    if (!art.label.isEmpty())
        canvas.drawLabel(art.label, corner + QPointF(unitsPerTile / 2.0, unitsPerTile), Qt::white);
}

} // namespace fuseyard
