#include "gamecore/scene/sprites_item.h"

#include "gamecore/base/limits.h"
#include "gamecore/scene/canvas.h"

#include <QStyleOptionGraphicsItem>

namespace fuseyard {
namespace {

/// How far art and labels reach beyond a hitbox, in units.
constexpr double overhang = 96;

void drawArrow(Canvas& canvas, QPointF tip, QRgb colour) {
    const double size = 9 * canvas.scale();
    const QPointF point = canvas.toDevice(tip);
    QPainter& painter = canvas.painter();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 1.5 * canvas.scale(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(QColor(colour));
    painter.drawPolygon(QPolygonF({point, point + QPointF(-size, -size * 1.2), point + QPointF(size, -size * 1.2)}));
}

void drawRing(Canvas& canvas, const Sprite& sprite) {
    const double radius = (sprite.box.width() / 2 + 2) * canvas.scale();
    const QPointF feet(sprite.box.center().x(), sprite.box.bottom() - 2);
    QPainter& painter = canvas.painter();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(sprite.colour), 2.5 * canvas.scale()));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(QPointF(canvas.toDevice(feet)), radius, radius / 3.5);
    painter.setRenderHint(QPainter::Antialiasing, false);
}

QPointF labelPlaceOf(const Sprite& sprite) {
    return {sprite.box.center().x(), sprite.box.top() - 11};
}

/// The labels of the players at this keyboard come first. A player's label that would cover another is left out.
void drawLabels(Canvas& canvas, std::span<const Sprite> sprites, const QRectF& reach) {
    QVarLengthArray<QRectF, limits::players> covered;
    for (const bool mine : {true, false}) {
        for (const Sprite& sprite : sprites) {
            if (sprite.mine != mine || sprite.label.isEmpty() || !reach.intersects(sprite.box))
                continue;
            if (sprite.hasRing) {
                const QSizeF size = canvas.labelSize(sprite.label);
                const QRectF plate(labelPlaceOf(sprite) - QPointF(size.width() / 2, size.height()), size);
                if (std::ranges::any_of(covered, [&](const QRectF& other) { return other.intersects(plate); }))
                    continue;
                covered.append(plate);
            }
            canvas.drawLabel(sprite.label, labelPlaceOf(sprite), QColor(sprite.colour));
        }
    }
}

void drawGauge(Canvas& canvas, QPointF middle, double share) {
    const QRect bar(canvas.toDevice(middle - QPointF(14, 2.5)), canvas.toDevice(middle + QPointF(14, 2)));
    QRect filled = bar.adjusted(1, 1, -1, -1);
    filled.setWidth(std::max(1, qRound(filled.width() * share)));
    canvas.painter().fillRect(bar, ink);
    canvas.painter().fillRect(filled, share > 0.3 ? QColor(0x9b, 0xdc, 0x4a) : QColor(0xe8, 0x48, 0x4f));
}

void drawPicture(Canvas& canvas, SpriteCache& cache, const Sprite& sprite) {
    const QRectF area = pictureAreaOf(sprite);
    const QSize size = (area.size() * canvas.scale()).toSize();
    QPainter& painter = canvas.painter();
    painter.save();
    painter.setOpacity(sprite.opacity);
    // A picture that is stretched over the hitbox stays upright, as the hitbox does.
    const int degrees = sprite.degrees - ((sprite.style & Transposed) != 0 ? 90 : 0);
    if (degrees != 0 && !sprite.pictureSize.isEmpty()) {
        const QPoint origin = canvas.toDevice({area.center().x(), sprite.centred ? area.center().y() : area.bottom()});
        painter.translate(origin);
        painter.rotate(degrees);
        painter.translate(-origin);
    }
    painter.drawImage(QRect(canvas.toDevice(area.topLeft()), size),
                      cache.frameOf(sprite.picture, std::max(0, sprite.art.index), sprite.frames, size, sprite.style));
    painter.restore();
}

bool reachesInto(const Sprite& sprite, const QRectF& area) {
    return area.intersects(sprite.box) || (!sprite.pictureSize.isEmpty() && area.intersects(pictureAreaOf(sprite)));
}

QTransform transformAbout(QPointF centre, const Sprite& sprite) {
    return QTransform::fromTranslate(centre.x(), centre.y())
        .rotate(sprite.rotation)
        .scale(sprite.magnification, sprite.magnification)
        .translate(-centre.x(), -centre.y());
}

/// Draws a sprite that is rotated or magnified, if any of it can be in view.
void drawTransformedSprite(Canvas& canvas, SpriteCache& cache, const Sprite& sprite, const QRectF& visible) {
    constexpr double smallestSeen = 0.02;
    if (sprite.magnification < smallestSeen)
        return;
    const QRectF visibleBefore = transformAbout(sprite.box.center(), sprite).inverted().mapRect(visible);
    if (!reachesInto(sprite, visibleBefore.adjusted(-overhang, -overhang, overhang, overhang)))
        return;
    QPainter& painter = canvas.painter();
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setWorldTransform(transformAbout(canvas.toDevice(sprite.box.center()), sprite), true);
    drawSprite(canvas, cache, sprite, visibleBefore);
    painter.restore();
}

} // namespace

QRectF everywhere() {
    return {-limits::coordinate, -limits::coordinate, 2 * limits::coordinate, 2 * limits::coordinate};
}

void drawSprite(Canvas& canvas, SpriteCache& cache, const Sprite& sprite, const QRectF& visible) {
    if (sprite.tint.isValid())
        canvas.painter().fillRect(
            QRectF(canvas.toDevice(sprite.box.topLeft()), canvas.toDevice(sprite.box.bottomRight())), sprite.tint);
    if (!sprite.picture.isEmpty()) {
        drawPicture(canvas, cache, sprite);
        return;
    }
    Art art{sprite.art.sheet, sprite.art.animation};
    int frames = cache.frameCount(art.sheet, art.animation);
    if (frames == 0) {
        art.animation = "idle";
        frames = cache.frameCount(art.sheet, art.animation);
    }
    if (frames == 0)
        return;
    art.index = std::max(0, sprite.art.index) % frames;
    canvas.painter().setOpacity(sprite.opacity);
    if (sprite.fit == ArtFit::NineSlice)
        canvas.drawNineSlice(art, sprite.box, visible);
    else if (sprite.fit == ArtFit::Tiled)
        canvas.drawTiled(art, sprite.box, visible);
    else
        canvas.draw(art, QPointF(sprite.box.center().x(), sprite.box.bottom()) + sprite.offset,
                    sprite.style | turnedBy(sprite.degrees), sprite.artScale);
    if (!sprite.emblem.sheet.isEmpty())
        canvas.draw(sprite.emblem, sprite.box.center() + QPointF(0, 12));
    canvas.painter().setOpacity(1);
}

SpritesItem::SpritesItem(SpriteCache& cache) : m_cache(cache) {
    setFlag(ItemUsesExtendedStyleOption);
}

void SpritesItem::setSprites(std::span<const Sprite> sprites) {
    m_sprites = sprites;
    update();
}

QRectF SpritesItem::boundingRect() const {
    return everywhere();
}

void SpritesItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) {
    const QRectF reach = option->exposedRect.adjusted(-overhang, -overhang, overhang, overhang);
    // With under two pixels to a tile there is nothing to see of a sprite, and there may be thousands in view.
    if (painter->worldTransform().m11() * unitsPerTile < 2)
        return;
    Canvas canvas(*painter, m_cache);
    for (const Sprite& sprite : m_sprites) {
        if (sprite.hasRing && sprite.opacity > 0.9 && reach.intersects(sprite.box))
            drawRing(canvas, sprite);
        if (sprite.rotation != 0 || sprite.magnification != 1)
            drawTransformedSprite(canvas, m_cache, sprite, option->exposedRect);
        else if (reachesInto(sprite, reach))
            drawSprite(canvas, m_cache, sprite, option->exposedRect);
    }
    drawLabels(canvas, m_sprites, reach);
    for (const Sprite& sprite : m_sprites) {
        if (sprite.gauge < 1 && reach.intersects(sprite.box))
            drawGauge(canvas, {sprite.box.center().x(), sprite.box.bottom() + 10}, sprite.gauge);
        if (m_hitboxes && reach.intersects(sprite.box)) {
            painter->setPen(QPen(QColor(0xff, 0x2d, 0x8a), 2));
            painter->setBrush(QColor(0xff, 0x2d, 0x8a, 50));
            painter->drawRect(QRectF(canvas.toDevice(sprite.box.topLeft()), canvas.toDevice(sprite.box.bottomRight())));
        }
        if (sprite.marked)
            drawArrow(canvas, labelPlaceOf(sprite) - QPointF(0, sprite.label.isEmpty() ? 0 : 16), sprite.colour);
    }
}

} // namespace fuseyard
