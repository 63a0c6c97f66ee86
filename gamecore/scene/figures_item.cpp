#include "gamecore/scene/figures_item.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/text.h"
#include "gamecore/map/figures.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/layer_styles.h"
#include "gamecore/scene/sprites_item.h"

#include <QPainterPath>
#include <QStyleOptionGraphicsItem>

namespace fuseyard {
namespace {

constexpr QColor figureLabelColour(0x6c, 0xc8, 0xff);
/// The colour of shapes in a layer that has none, as in Tiled.
constexpr QRgb usualOutlineColour = 0xffa0a0a4;
/// The width of their lines in a picture of a level, in the map's pixels.
constexpr double outlineWidth = 2;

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

/// A hidden shape has a dotted outline, and no filling. A line of width 0 stays thin at any zoom.
void drawOutline(QPainter& painter, const Object& object, QColor colour, double lineWidth) {
    constexpr int fillAlpha = 50;
    const QPainterPath outline = outlineOf(object);
    const bool isHidden = object.figure.opacity == 0;
    QPen pen(Qt::black, lineWidth, isHidden ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter.setRenderHint(QPainter::Antialiasing);
    // The shadow keeps the outline visible on any picture.
    const QTransform placement = painter.worldTransform();
    const double shadow = std::max(0.5, QLineF(placement.map(QLineF(0, 0, lineWidth / 2, 0))).length());
    painter.setWorldTransform(placement * QTransform::fromTranslate(shadow, shadow));
    painter.strokePath(outline, pen);
    painter.setWorldTransform(placement);
    pen.setColor(colour);
    colour.setAlpha(fillAlpha);
    if (!isHidden && object.figure.shape != u"polyline")
        painter.fillPath(outline, colour);
    painter.strokePath(outline, pen);
}

QFont fontOf(const TextStyle& style) {
    QFont font(style.family.isEmpty() ? QStringLiteral("sans-serif") : style.family);
    font.setPixelSize(std::clamp(style.pixelSize, 1, largestTextPixels));
    font.setBold(style.bold);
    font.setItalic(style.italic);
    font.setUnderline(style.underline);
    font.setStrikeOut(style.strikeOut);
    font.setKerning(style.kerning);
    return font;
}

void drawFigureText(QPainter& painter, const Object& object) {
    constexpr std::array horizontal{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight, Qt::AlignJustify};
    constexpr std::array vertical{Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom, Qt::AlignTop};
    const QRectF box(0, 0, object.width, object.height);
    const std::optional<TextStyle>& style = object.figure.text;
    if (!style) {
        painter.setPen(Qt::white);
        painter.drawText(box, Qt::TextWordWrap, object.figure.detail);
        return;
    }
    QTextOption option(horizontal[static_cast<std::size_t>(style->horizontal)] |
                       vertical[static_cast<std::size_t>(style->vertical)]);
    option.setWrapMode(style->wraps ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::ManualWrap);
    const QFont usual = painter.font();
    painter.setFont(fontOf(*style));
    painter.setPen(QColor::fromRgba(style->colour));
    painter.drawText(box, object.figure.detail, option);
    painter.setFont(usual);
}

} // namespace

FiguresItem::FiguresItem(SpriteCache& sprites, const Map& map, int level, int plane, Audience audience,
                         const TilePlaces& tilePlaces)
    : m_sprites(sprites), m_map(map), m_level(level), m_plane(plane), m_audience(audience), m_tilePlaces(tilePlaces) {
    setFlag(ItemUsesExtendedStyleOption);
}

void FiguresItem::findFigures() {
    const Level& level = at(m_map.levels, m_level);
    const ObjectLayerLookup layers(level);
    std::vector<int> indices;
    for (int index = 0; index < countOf(*level.objects); ++index) {
        const Object& object = at(*level.objects, index);
        const bool isFigure = object.prefab.isEmpty() ? !object.figure.shape.isEmpty() : keepsItsTile(object);
        if (isFigure && layers.planeOf(object) == m_plane &&
            (m_audience == Audience::Player || layers.stateOf(object).visible))
            indices.push_back(index);
    }
    sortForDrawing(level, indices);
    m_entries.clear();
    for (const int index : indices)
        m_entries.push_back({index, layers.indexOf(at(*level.objects, index))});
}

QRectF FiguresItem::boundingRect() const {
    return everywhere();
}

std::optional<QTransform> FiguresItem::placementOf(const Entry& entry, const ObjectLayer& layer) const {
    const Level& level = at(m_map.levels, m_level);
    const Object& object = at(*level.objects, entry.object);
    Offset shift;
    QPointF lag;
    if (!object.prefab.isEmpty()) {
        const auto place = m_tilePlaces.find(entry.object);
        if (place == m_tilePlaces.end())
            return std::nullopt;
        shift = place->second;
    } else if (m_viewCentre) {
        lag = parallaxShiftOf(m_map, level, layer.parallax, layer.style, *m_viewCentre);
    }
    return QTransform::fromTranslate(object.x + shift.x, object.y + shift.y).rotate(object.figure.rotation) *
           QTransform::fromScale(double{unitsPerTile} / m_map.tilePixels.width,
                                 double{unitsPerTile} / m_map.tilePixels.height) *
           QTransform::fromTranslate(lag.x(), lag.y());
}

void FiguresItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) {
    constexpr double leastLabelledScale = 0.75;
    static const ObjectLayer noLayer;
    const Level& level = at(m_map.levels, m_level);
    const QTransform view = painter->worldTransform();
    // Names and hidden objects help with editing, and are no part of a picture of the level.
    const bool showsAids = m_audience == Audience::Designer && widget != nullptr;
    std::vector<std::pair<QString, QPointF>> labels;
    painter->save();
    for (const Entry& entry : m_entries) {
        const Object& object = at(*level.objects, entry.object);
        const Figure& figure = object.figure;
        const bool isPicture = figure.opacity > 0 && (figure.tile != 0 || figure.shape == u"text");
        if (!isPicture && (m_audience == Audience::Player || (figure.opacity == 0 && !showsAids)))
            continue;
        const ObjectLayer& layer = entry.layer >= 0 ? at(level.objectLayers, entry.layer) : noLayer;
        const std::optional<QTransform> placement = placementOf(entry, layer);
        if (!placement)
            continue;
        const QRectF bounds = placement->mapRect(outlineOf(object).controlPointRect()).adjusted(-1, -1, 1, 1);
        // A tile may be drawn outside its object's box, so `drawTile` looks for itself whether it is in view.
        const bool isTile = isPicture && figure.tile != 0;
        if ((!isTile && !bounds.intersects(option->exposedRect)) || !everywhere().contains(bounds))
            continue;
        painter->setWorldTransform(*placement * view);
        painter->setOpacity(figure.opacity > 0 ? figure.opacity : 1);
        painter->setCompositionMode(compositionModeOf(isPicture ? layer.style.blend : BlendMode::Normal));
        if (isTile)
            drawTile(*painter, object, layer.style.tint, placement->inverted().mapRect(option->exposedRect));
        else if (isPicture)
            drawFigureText(*painter, object);
        else
            drawOutline(*painter, object, QColor::fromRgba(layer.colour.value_or(usualOutlineColour)),
                        showsAids ? 0 : outlineWidth);
        if (!isPicture && showsAids && view.m11() >= leastLabelledScale)
            labels.emplace_back(excerpt(figure.name.isEmpty() ? figure.kind : figure.name),
                                QPointF(bounds.center().x(), bounds.top()));
    }
    painter->restore();
    Canvas canvas(*painter, m_sprites);
    for (const auto& [text, place] : labels)
        if (!text.isEmpty())
            canvas.drawLabel(text, place, figureLabelColour);
}

QImage FiguresItem::imageOf(const Tileset& tileset, int number) {
    const Tile& tile = tileset.tile(number);
    const int shown = tile.frames.empty() ? number : at(tile.frames, m_tick / tile.frameTicks % countOf(tile.frames));
    const std::pair key(tileset.art, shown);
    if (const QImage* known = m_tiles.object(key))
        return *known;
    QImage image = m_sprites.sheetOf(tileset).tile(tileset.placeOf(shown));
    m_tiles.insert(key, new QImage(image), std::clamp<qsizetype>(image.sizeInBytes(), 1, m_tiles.maxCost()));
    return image;
}

void FiguresItem::drawTile(QPainter& painter, const Object& object, QRgb tint, const QRectF& visible) {
    const TileValue value = object.figure.tile;
    const TileRef shown = m_map.tileOf(value);
    const QSizeF box(object.width, object.height);
    QImage image = shown.tileset ? imageOf(*shown.tileset, shown.number) : QImage();
    QRectF area = image.isNull() ? QRectF({}, box) : areaOfScaledTile(*shown.tileset, image.size(), box);
    QTransform turn = QTransform::fromScale((value & tile::flippedHorizontally) != 0 ? -1 : 1,
                                            (value & tile::flippedVertically) != 0 ? -1 : 1);
    // A transposed tile keeps its bottom left corner.
    if ((value & tile::flippedDiagonally) != 0) {
        turn = QTransform(0, 1, 1, 0, 0, 0) * turn;
        area.translate(QPointF(1, 1) * (box.height() - box.width()) / 2);
    }
    turn *= QTransform::fromTranslate(area.center().x(), area.center().y());
    area.moveCenter({});
    if (!turn.mapRect(area).intersects(visible))
        return;
    if (image.isNull())
        image = m_sprites.picture(unknownArt(), 1, AsTile).image;
    painter.setWorldTransform(turn, true);
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setRenderHint(QPainter::SmoothPixmapTransform,
                          painter.worldTransform().mapRect(area).width() < image.width());
    painter.drawImage(area, tinted(image, tint));
}

} // namespace fuseyard
