#pragma once

#include "gamecore/scene/game_visuals.h"

#include <QGraphicsItem>

namespace fuseyard {

/// Where the tiles of objects with a prefab are drawn. The key is the object's index in its level, and the value is how
/// far the tile lies from the object, in pixels of the map's art.
using TilePlaces = std::map<int, Offset>;

/// The figures on one plane of a level, as the editor that they came from drew them. Players see only the pictures and
/// texts among them.
class FiguresItem final : public QGraphicsItem {
public:
    /// `map` and `tilePlaces` must outlive the item.
    FiguresItem(SpriteCache& sprites, const Map& map, int level, int plane, Audience audience,
                const TilePlaces& tilePlaces);

    /// Call it whenever the map has changed.
    void findFigures();
    /// `tick` chooses the frames of animated tiles.
    void setTick(Tick tick) { m_tick = tick; }
    /// Without the centre of the view, in units, no layer is shifted by its parallax.
    void setViewCentre(std::optional<QPointF> centre) { m_viewCentre = centre; }

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    /// The indices of an object and of its layer, which is -1 if it has none.
    struct Entry {
        int object;
        int layer;
    };

    /// Returns the transform from the object's corner, in the map's pixels, to units. An object that is not shown has
    /// none.
    std::optional<QTransform> placementOf(const Entry& entry, const ObjectLayer& layer) const;
    /// The painter and the area are in the map's pixels, from the object's corner.
    void drawTile(QPainter& painter, const Object& object, QRgb tint, const QRectF& visible);
    QImage imageOf(const Tileset& tileset, int number);

    SpriteCache& m_sprites;
    const Map& m_map;
    int m_level;
    int m_plane;
    Audience m_audience;
    const TilePlaces& m_tilePlaces;
    std::vector<Entry> m_entries; ///< From back to front.
    Tick m_tick = 0;
    std::optional<QPointF> m_viewCentre;
    QCache<std::pair<QString, int>, QImage> m_tiles{64 << 20}; ///< Its costs are bytes.
};

} // namespace fuseyard
