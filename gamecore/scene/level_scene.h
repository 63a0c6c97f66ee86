#pragma once

#include "gamecore/scene/backdrop.h"
#include "gamecore/scene/darkness_item.h"
#include "gamecore/scene/figures_item.h"
#include "gamecore/scene/layer_item.h"
#include "gamecore/scene/rule_layer_item.h"
#include "gamecore/scene/sprites_item.h"

#include <QGraphicsScene>

namespace fuseyard {

/// One level: its backdrop, an item for each layer, and one for each plane of sprites. The editor and the game both
/// draw with it.
class LevelScene : public QGraphicsScene {
public:
    LevelScene(SpriteCache& sprites, Audience audience, QObject* parent = nullptr);

    /// Shows a level with the tiles that the map has.
    void setLevel(const Map& map, int level);
    /// Shows other tiles in its layers: those of a world.
    void setTiles(std::span<const TileGrid> layers, Tick tick);
    /// Makes the front layers see-through, and dims all layers but the `highlighted` one unless that is -1. It lasts
    /// until the next `setLevel`.
    void dimForEditing(int highlighted);
    /// Lets `seconds` pass for the layers that fade. `occupied` are the cells of the players whom the view is for.
    void fadeFrontLayers(std::span<const Cell> occupied, double seconds);
    void setHitboxesShown(bool shown);
    void setSprites(std::vector<Sprite> sprites);
    const std::vector<Sprite>& sprites() const { return m_shownSprites; }
    /// `percent` is how dark the level is.
    void setLighting(int percent, std::vector<Glow> lights);
    /// Shows the level's objects and lights as their designer sees them.
    void showObjects(std::span<const Prefab> prefabs);

    /// All that the view shows, in units. The backdrop fills it.
    void setVisibleArea(const QRectF& area);
    const QRectF& visibleArea() const { return m_visible; }
    /// Whether a designer sees the layers shifted by their parallax, as players always do.
    void setPreviewsParallax(bool previews) { m_previewsParallax = previews; }
    QRectF levelRect() const;

protected:
    SpriteCache& spriteCache() const { return m_sprites; }
    void setTilePlaces(TilePlaces places) { m_tilePlaces = std::move(places); }
    void drawBackground(QPainter* painter, const QRectF& exposed) override;

private:
    /// What is drawn on one plane between the tile layers.
    struct PlaneItems {
        std::unique_ptr<FiguresItem> figures;
        std::unique_ptr<SpritesItem> sprites;
    };

    void updateRuleItems();
    void updatePlanes();
    void distributeSprites();

    SpriteCache& m_sprites;
    Audience m_audience;
    Backdrop m_backdrop;
    Map m_map;
    int m_level = 0;
    QRectF m_visible;
    bool m_previewsParallax = false;
    std::vector<std::unique_ptr<LayerItem>> m_layers;
    /// By the index of the layer. Each is a child of that layer's item, and so shares its place and its opacity.
    std::map<int, std::unique_ptr<RuleLayerItem>> m_ruleItems;
    std::vector<Prefab> m_prefabsForRules; ///< Those that `showObjects` was given, if the map has rules.
    std::vector<Sprite> m_shownSprites;    ///< By plane, and then from back to front.
    TilePlaces m_tilePlaces;
    std::map<int, PlaneItems> m_planes;
    bool m_showsHitboxes = false;
    std::unique_ptr<DarknessItem> m_darkness = std::make_unique<DarknessItem>();
};

/// A picture of a level with its objects: `area` of it, in units, at `scale` pixels a unit.
QImage renderLevel(SpriteCache& sprites, const Map& map, int level, const QRectF& area, double scale,
                   Audience audience = Audience::Designer);

/// A picture of a map's first level that fills `size`.
QImage renderThumbnail(SpriteCache& sprites, const Map& map, QSize size);

} // namespace fuseyard
