#pragma once

#include "gamecore/physics/terrain.h"
#include "gamecore/rules/content.h"

namespace fuseyard {

inline bool isPlatform(const Entity& entity) {
    return entity.has<Mover>() && entity.get<Mover>().carries;
}

/// Whether other bodies collide with the entity, at least from above.
inline bool isSolid(const Entity& entity) {
    return entity.has<Solid>() || isPlatform(entity);
}

/// The tiles of a level, with its blocks and platforms as they stand now.
Terrain solidsOf(const Content& content, const World& world, int level);

} // namespace fuseyard
