#pragma once

#include "gamecore/scene/game_visuals.h"

#include <QGraphicsItem>

namespace fuseyard {

/// All the sprites of a level as one item: they move every frame, so indexing them would cost more than it saves.
class SpritesItem final : public QGraphicsItem {
public:
    explicit SpritesItem(SpriteCache& cache);

    void setSprites(std::vector<Sprite> sprites);
    const std::vector<Sprite>& sprites() const { return m_sprites; }
    void setHitboxesShown(bool shown) { m_hitboxes = shown; }

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) override;

private:
    SpriteCache& m_cache;
    std::vector<Sprite> m_sprites;
    bool m_hitboxes = false;
};

/// As far as anything in a level can be.
QRectF everywhere();

void drawSprite(class Canvas& canvas, SpriteCache& cache, const Sprite& sprite, const QRectF& visible);

} // namespace fuseyard
