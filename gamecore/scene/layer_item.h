#pragma once

#include "gamecore/scene/game_look.h"

#include <QGraphicsItem>

namespace fuseyard {

/// A whole layer as one item, which paints only the cells in view.
class LayerItem final : public QGraphicsItem {
public:
    /// `map` must outlive the item.
    LayerItem(SpriteCache& sprites, const Map& map, int level, Audience audience);

    void setTiles(const TileGrid& tiles);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) override;

private:
    /// One pixel a cell, for when tiles would be too small to see and too many to draw.
    const QImage& overview();

    SpriteCache& m_sprites;
    const Map& m_map;
    int m_level;
    Audience m_audience;
    TileGrid m_tiles;
    QImage m_overview;
    TileGrid m_overviewTiles;
};

/// Draws the art of one cell, in units, at `corner`.
void drawCellArt(class Canvas& canvas, const CellArt& art, QPointF corner);

} // namespace fuseyard
