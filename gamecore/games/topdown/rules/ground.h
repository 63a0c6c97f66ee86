#pragma once

#include "gamecore/physics/terrain.h"
#include "gamecore/rules/content.h"

namespace fuseyard::topdown {

/// The obstacles on the level in play: its tiles, and its solid entities where they were when this was built. It points
/// into the content and the world, so it must not outlive them.
class Ground {
public:
    Ground(const Content& content, const World& world);

    GridSize size() const { return m_covered.size(); }
    const Terrain& terrain() const { return m_terrain; }

    /// Whether routes may use a cell, which needs all of it to be free.
    bool isWalkable(Cell cell) const {
        const Collision kind = m_terrain.at(cell);
        return (kind == Collision::None || kind == Collision::Spikes || kind == Collision::OneWay || isMedium(kind)) &&
               m_covered.at(cell) == 0;
    }
    /// Returns the cell of `place` if that is walkable, or else the nearest walkable one, if any is within a few tiles.
    Cell walkableNear(Vec place) const;
    /// Whether no wall is between two points.
    bool isClear(Vec from, Vec to) const;

private:
    Terrain m_terrain;
    TileGrid m_covered; ///< Not 0 where a solid entity overlaps the cell.
};

/// Moves a body, sliding along what it meets. Its velocity becomes the distance that it really moved.
void walk(const Terrain& terrain, Body& body, Vec way);

/// Converts a speed from tiles a second to units a tick.
constexpr Fixed perTick(Fixed tilesPerSecond) {
    return tilesPerSecond.scaled(unitsPerTile, ticksPerSecond);
}

inline Vec centreOf(const Entity& entity) {
    return entity.body().box().centre();
}

/// Returns a copy of a prefab with its centre at `centre`, on the level in play. It is not added to the world.
Entity makeEntityAt(const Content& content, const World& world, const char* prefab, Vec centre);

} // namespace fuseyard::topdown
