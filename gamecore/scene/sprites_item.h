#pragma once

#include "gamecore/scene/game_visuals.h"

#include <QGraphicsItem>

namespace fuseyard {

/// All the sprites of one plane as one item: they move every frame, so indexing them would cost more than it saves.
class SpritesItem final : public QGraphicsItem {
public:
    explicit SpritesItem(SpriteCache& cache);

    /// They must be sorted from back to front, and stay valid until the next call.
    void setSprites(std::span<const Sprite> sprites);
    void setHitboxesShown(bool shown) { m_hitboxes = shown; }

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) override;

private:
    SpriteCache& m_cache;
    std::span<const Sprite> m_sprites;
    bool m_hitboxes = false;
};

/// As far as anything in a level can be.
QRectF everywhere();

void drawSprite(class Canvas& canvas, SpriteCache& cache, const Sprite& sprite, const QRectF& visible);

} // namespace fuseyard
