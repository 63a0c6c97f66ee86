#include "gamecore/scene/figures_item.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/sprites_item.h"

#include <QPainterPath>
#include <QStyleOptionGraphicsItem>

namespace fuseyard {
namespace {

constexpr QColor figureColour(0x6c, 0xc8, 0xff);

QPainterPath outlineOf(const Object& object) {
    const QString& shape = object.figure.shape;
    const QRectF box(0, 0, object.width, object.height);
    QPainterPath path;
    if (shape == u"polygon" || shape == u"polyline") {
        QPolygonF points;
        for (const QString& point : object.figure.detail.split(u' ', Qt::SkipEmptyParts))
            points << QPointF(point.section(u',', 0, 0).toFloat(), point.section(u',', 1).toFloat());
        path.addPolygon(points);
        if (shape == u"polygon")
            path.closeSubpath();
    } else if (box.isNull()) {
        path.addEllipse(QPointF(), 3, 3);
    } else if (shape == u"ellipse") {
        path.addEllipse(box);
    } else {
        const double radius = shape == u"capsule" ? std::min(box.width(), box.height()) / 2 : 0;
        path.addRoundedRect(box, radius, radius);
    }
    return path;
}

} // namespace

FiguresItem::FiguresItem(SpriteCache& sprites, const Map& map, int level, int plane, Audience audience)
    : m_sprites(sprites), m_map(map), m_level(level), m_plane(plane), m_audience(audience) {
    setFlag(ItemUsesExtendedStyleOption);
}

QRectF FiguresItem::boundingRect() const {
    return everywhere();
}

void FiguresItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) {
    constexpr double leastLabelledScale = 0.75;
    const QTransform view = painter->worldTransform();
    const QTransform toUnits = QTransform::fromScale(double{unitsPerTile} / m_map.tilePixels.width,
                                                     double{unitsPerTile} / m_map.tilePixels.height);
    std::vector<std::pair<QString, QPointF>> labels;
    const ObjectLayerLookup layers(at(m_map.levels, m_level));
    painter->save();
    for (const Object& object : *at(m_map.levels, m_level).objects) {
        const Figure& figure = object.figure;
        const bool seen = figure.opacity > 0 && (figure.tile != 0 || figure.shape == u"text");
        if (!object.prefab.isEmpty() || figure.shape.isEmpty() || (!seen && m_audience == Audience::Player))
            continue;
        if (layers.planeOf(object) != m_plane || (m_audience == Audience::Designer && !layers.stateOf(object).visible))
            continue;
        const QTransform placing = QTransform::fromTranslate(object.x, object.y).rotate(figure.rotation) * toUnits;
        const QPainterPath outline = outlineOf(object);
        const QRectF bounds = placing.mapRect(outline.controlPointRect()).adjusted(-1, -1, 1, 1);
        if (!bounds.intersects(option->exposedRect) || !everywhere().contains(bounds))
            continue;
        painter->setWorldTransform(placing * view);
        painter->setOpacity(seen ? figure.opacity : 1);
        painter->setRenderHint(QPainter::Antialiasing, !seen);
        painter->setPen(seen ? QPen(Qt::white) : QPen(figureColour, 0));
        if (!seen) {
            painter->drawPath(outline);
            labels.emplace_back(excerpt(figure.name.isEmpty() ? figure.kind : figure.name),
                                QPointF(bounds.center().x(), bounds.top()));
        } else if (figure.tile != 0) {
            drawPicture(*painter, object);
        } else {
            painter->drawText(QRectF(0, 0, object.width, object.height), Qt::TextWordWrap, figure.detail);
        }
    }
    painter->restore();
    Canvas canvas(*painter, m_sprites);
    for (const auto& [text, place] : labels)
        if (!text.isEmpty() && view.m11() >= leastLabelledScale)
            canvas.drawLabel(text, place, figureColour);
}

void FiguresItem::drawPicture(QPainter& painter, const Object& object) {
    const TileValue value = object.figure.tile;
    const TileRef shown = m_map.tileOf(value);
    const QImage image =
        shown.tileset ? m_sprites.sheetOf(*shown.tileset).tile(shown.tileset->placeOf(shown.number)) : QImage();
    const QRectF box(-object.width / 2, -object.height / 2, object.width, object.height);
    painter.translate(-box.topLeft());
    painter.scale((value & tile::flippedHorizontally) != 0 ? -1 : 1, (value & tile::flippedVertically) != 0 ? -1 : 1);
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          painter.worldTransform().mapRect(box).width() < image.width());
    painter.drawImage(box, image.isNull() ? m_sprites.picture(unknownArt(), 1, AsTile).image : image);
}

} // namespace fuseyard
