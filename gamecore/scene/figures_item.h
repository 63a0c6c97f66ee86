#pragma once

#include "gamecore/scene/game_visuals.h"

#include <QGraphicsItem>

namespace fuseyard {

/// The objects on one plane of a level that have no prefab, as the editor that they came from drew them. Players see
/// only the pictures and texts among them.
class FiguresItem final : public QGraphicsItem {
public:
    /// `map` must outlive the item.
    FiguresItem(SpriteCache& sprites, const Map& map, int level, int plane, Audience audience);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) override;

private:
    /// The painter is in the map's pixels, from the object's corner.
    void drawPicture(QPainter& painter, const Object& object);

    SpriteCache& m_sprites;
    const Map& m_map;
    int m_level;
    int m_plane;
    Audience m_audience;
};

} // namespace fuseyard
