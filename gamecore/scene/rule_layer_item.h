#pragma once

#include "gamecore/autotile/rule_cache.h"
#include "gamecore/scene/overview.h"

#include <QGraphicsItem>

namespace fuseyard {

class Canvas;

/// Draws what the rules of a layer derive. It computes only the chunks that come into view.
class RuleLayerItem final : public QGraphicsItem {
public:
    /// `map` must outlive the item, and the layer must have these `rules`.
    RuleLayerItem(SpriteCache& sprites, const Map& map, int level, int layer, const LayerRules& rules,
                  Audience audience);

    /// Whether the item can go on showing that layer of the map as it is now.
    bool isUpToDate() const;
    /// Takes the tiles of all layers of the level, as the map or a world has them.
    void setTiles(std::span<const TileGrid> layers, Tick tick);
    /// Also shows the objects that the rules place. In a game these are entities instead.
    void showObjects(std::span<const Prefab> prefabs);

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void drawTiles(Canvas& canvas, std::span<const RuleMatch> matches);
    void drawObjects(Canvas& canvas, std::span<const RuleMatch> matches, const QRectF& exposed);
    /// Brings at most `mostChunks` chunks of the overview up to date. Returns false if more are left in `cells`.
    bool updateOverview(const QRect& cells, int mostChunks);

    SpriteCache& m_sprites;
    const Map& m_map;
    int m_level;
    int m_layer;
    Audience m_audience;
    LayerRules m_rules;
    GridSize m_tilePixels;
    RuleCache m_cache;
    std::vector<int> m_sourceLayers;
    TileGrid m_painted; ///< The layer's own tiles, which replace what the rules place on their cells.
    Tick m_tick = 0;
    std::vector<Prefab> m_prefabs; ///< Those that the rules place, if objects are shown.
    TileColours m_colours;
    Overview m_overview;
    std::unordered_map<TileValue, std::uint8_t> m_overviewIndices;
    std::set<std::size_t> m_overviewChunks; ///< The indices of the corners of those that are up to date.
};

} // namespace fuseyard
