#pragma once

#include "gamecore/scene/fading_patches.h"
#include "gamecore/scene/overview.h"
#include "gamecore/scene/scaled_image.h"

#include <QGraphicsItem>

namespace fuseyard {

/// A whole layer as one item, which paints only the cells in view.
class LayerItem final : public QGraphicsItem {
public:
    /// `map` must outlive the item.
    LayerItem(SpriteCache& sprites, const Map& map, int level, int layer, Audience audience);

    /// `tick` chooses the frames of animated tiles.
    void setTiles(const TileGrid& tiles, Tick tick = 0);
    /// Lets `seconds` pass, in which the patches of tiles over the `occupied` cells fade and the others return.
    void fade(std::span<const Cell> occupied, double seconds) { m_fading.advance(m_tiles, occupied, seconds); }
    void stopFading() { m_fading = {}; }

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget*) override;

private:
    const Overview& overview(QRgb tint);
    void drawImage(QPainter& painter, const LayerImage& source, QRgb tint, const QRectF& exposed);
    void drawCells(QPainter& painter, const LayerStyle& style, const QRectF& exposed);
    /// Whether the tile's picture may reach further than into the next cell.
    bool reachesFar(TileValue value) const;

    SpriteCache& m_sprites;
    const Map& m_map;
    int m_level;
    int m_layer;
    Audience m_audience;
    TileGrid m_tiles;
    Tick m_tick = 0;
    double m_overhang;
    std::vector<std::pair<TileValue, TileValue>> m_farReachingIds; ///< Each first id, and the one after the last.
    bool m_hasImage = false;
    ScaledImage m_image;
    FadingPatches m_fading;
    TileColours m_colours;
    Overview m_overview;
    QRgb m_overviewTint = LayerStyle::noTint;
    TileGrid m_overviewTiles;
    std::unordered_map<TileValue, std::uint8_t> m_overviewIndices;
};

/// Draws the art of one cell, in units, at `corner`.
void drawCellArt(class Canvas& canvas, const CellArt& art, QPointF corner);

/// In logical pixels. Below this, a large level is drawn as an Overview.
inline constexpr double smallestDrawnTile = 12;
/// `painter` is in units.
bool drawsAsOverview(const QPainter& painter, GridSize size);

/// How far the picture of one of the map's tiles may reach beyond its cell, in units.
double tileOverhangOf(const Map& map);

} // namespace fuseyard
