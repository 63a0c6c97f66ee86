#pragma once

#include "gamecore/scene/figures_item.h"

/// An object that showed a tile in another editor keeps that picture when it is given a prefab.
namespace fuseyard {

/// Returns how far the object's tile lies from the object, or nothing if it is drawn with its prefab's art.
std::optional<Offset> placeOfOwnTile(const Map& map, const Object& object, std::span<const Prefab> prefabs);

/// Lets those tiles stand in for the art of their entities during play. A world does not record which object an entity
/// was made from, so an entity is recognised when it is seen where its object was placed.
class PrefabTiles {
public:
    void setLevel(const Content& content, int level);

    /// Begins a frame.
    void clear() { m_places = m_fixedPlaces; }
    /// Returns whether a tile is drawn instead of the sprite. An entity that shows a change of its state, such as a
    /// gate that has opened, has no tile for that, and neither has a creature for its movements.
    bool standsInFor(const Entity& entity, const Prefab& prefab, const Sprite& sprite);
    const TilePlaces& places() const { return m_places; }

private:
    /// An object as it was placed.
    struct Placed {
        int index = 0;
        Offset tilePlace = {};
        QPointF corner = {};
        QString animation = {};
    };

    GridSize m_tilePixels;
    std::multimap<std::tuple<QString, double, double>, Placed> m_byPrefabAndCorner;
    std::map<EntityId, Placed> m_byEntity;
    TilePlaces m_fixedPlaces; ///< Those of objects whose prefabs players do not see.
    TilePlaces m_places;
};

} // namespace fuseyard
