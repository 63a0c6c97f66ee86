#pragma once

#include "gamecore/formats/import/import_target.h"
#include "gamecore/physics/terrain.h"

namespace fuseyard {

/// Returns a map with only that level.
Map withOnlyLevel(Map map, int level);

/// What bodies would collide with in one level of an imported map. Its bottom edge is no floor.
class LevelGround {
public:
    LevelGround(const Map& map, int level, std::span<const Prefab> prefabs);
    Q_DISABLE_COPY_MOVE(LevelGround)
    ~LevelGround() = default;

    const Terrain& terrain() const { return m_terrain; }
    /// Whether the middle of the box is inside a wall or outside the level.
    bool buries(const Box& box) const;
    /// Whether the box stands on a floor or sinks into one, give or take `slack`.
    bool supports(const Box& box, Fixed slack) const;
    /// Whether a body that falls from there meets a floor or water.
    bool catches(const Box& box) const;

private:
    Map m_map;
    std::vector<Collision> m_collisions;
    Terrain m_terrain;
};

/// Moves the prefabs that stand in for figures out of the walls, by means of their implied shifts. Pictures often have
/// wide margins, and other games' bodies have other sizes. An item or an enemy for which there is no room nearby
/// becomes a plain figure again.
void settleObjects(Map& map, int level, std::span<const Prefab> prefabs, bool hasGravity);

} // namespace fuseyard
