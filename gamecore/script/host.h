#pragma once

#include "gamecore/map/map.h"
#include "gamecore/physics/terrain.h"
#include "gamecore/world/event.h"
#include "gamecore/world/world.h"

#include <deque>

namespace fuseyard::script {

/// What a designer said of an entity, through its object or its prefab.
struct Origin {
    QString object; ///< Its id; empty for a prefab.
    QString name;
    QString sheet; ///< Its prefab's.
    Properties properties;
};

/// What scripts need the rules for.
class Host {
public:
    virtual ~Host() = default;

    virtual const Map& map() const = 0;
    virtual const char* mode() const = 0;
    virtual const Origin& originOf(const Entity& entity) const = 0;

    /// Whether it can be touched: it is neither dead nor a mere marker.
    virtual bool isTangible(const Entity& entity) const = 0;
    /// Whether the rules move it.
    virtual bool movesByItself(const Entity& entity) const = 0;
    /// 0 for what cannot be hurt.
    virtual int healthOf(const Entity& entity) const = 0;
    virtual void hurt(Entity& entity, int amount, PlayerId attacker) = 0;
    virtual void heal(Entity& entity, int amount) = 0;
    virtual void relocate(Entity& entity, Vec middle) = 0;
    virtual void setVelocity(Entity& entity, Vec velocity) = 0;
    /// Nothing for a prefab that scripts cannot spawn.
    virtual std::optional<Entity> make(const QString& name, int level, Vec middle) = 0;

    virtual Terrain tilesOf(int level) const = 0;
    virtual bool acceptsTile(int layer, TileValue value) const = 0;
    virtual void emitEvent(const Event& event) = 0;
};

/// What scripts have asked for, to be done at the end of the tick.
struct Requests {
    std::deque<Entity> spawned; ///< With their ids, rising.
    std::vector<EntityId> removed;
    std::optional<int> level;
    std::optional<Status> status;
};

} // namespace fuseyard::script
