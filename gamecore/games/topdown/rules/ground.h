#pragma once

#include "gamecore/physics/terrain.h"
#include "gamecore/rules/content.h"

namespace fuseyard::topdown {

/// What is in the way on the level in play, as it stands now. It points into the content and the world.
class Ground {
public:
    Ground(const Content& content, const World& world);

    GridSize size() const { return m_covered.size(); }
    const Terrain& terrain() const { return m_terrain; }

    bool isWalkable(Cell cell) const {
        const Collision kind = m_terrain.at(cell);
        return (kind == Collision::None || kind == Collision::Spikes || kind == Collision::OneWay) &&
               m_covered.at(cell) == 0;
    }
    /// The cell of `place`, or else the nearest walkable one within some tiles.
    Cell walkableNear(Vec place) const;
    /// Whether no wall is between two points.
    bool isClear(Vec from, Vec to) const;

private:
    Terrain m_terrain;
    TileGrid m_covered; ///< By blocks.
};

/// Moves a body, sliding along what it meets. Its speed becomes how far it really went.
void walk(const Terrain& terrain, Body& body, Vec way);

/// From tiles a second to units a tick.
constexpr Fixed perTick(Fixed tilesPerSecond) {
    return tilesPerSecond.scaled(unitsPerTile, ticksPerSecond);
}

inline Vec middleOf(const Entity& entity) {
    return entity.body().box().centre();
}

/// A copy of a prefab with its middle at `middle`, on the level in play.
Entity madeAt(const Content& content, const World& world, const char* prefab, Vec middle);

} // namespace fuseyard::topdown
