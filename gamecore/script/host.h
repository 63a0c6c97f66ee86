#pragma once

#include "gamecore/map/map.h"
#include "gamecore/physics/terrain.h"
#include "gamecore/world/event.h"
#include "gamecore/world/world.h"

#include <deque>

namespace fuseyard::script {

/// What the designer wrote about an entity, in its object or in its prefab.
struct EntityOrigin {
    QString object; ///< The id of its object. It is empty for an entity that was made from a prefab alone.
    QString name;
    QString sheet; ///< The sprite sheet of its prefab.
    Properties properties;
};

/// A loss of health, a death, or both.
struct Damage {
    EntityId victim = 0;
    int amount = 0;        ///< It is 0 for a death that no hit caused.
    EntityId attacker = 0; ///< It is 0 if there is none, or it is not known.
    bool fatal = false;
};

/// What a name means on a built-in component, if it is not that of a property. Each such member takes or gives one
/// flag.
enum class MemberKind : std::uint8_t { None, ReadOnlyFlag, Flag, Method };

/// What scripts need from the rules. The rules implement it, so that this layer knows no game.
class Host {
public:
    virtual ~Host() = default;

    virtual const Map& map() const = 0;
    virtual const char* mode() const = 0;
    virtual const EntityOrigin& originOf(const Entity& entity) const = 0;
    /// The name of each bit of `ScriptControls::buttons`.
    virtual const QStringList& buttonNames() const = 0;

    /// Whether it can be touched: it is not dead, inactive or a mere marker.
    virtual bool isTangible(const Entity& entity) const = 0;
    /// Whether the rules move it while it is active.
    virtual bool movesByItself(const Entity& entity) const = 0;
    /// Returns 0 for an entity that cannot be hurt.
    virtual int healthOf(const Entity& entity) const = 0;
    /// `attacker` may be null.
    virtual void hurt(Entity& entity, int amount, const Entity* attacker) = 0;
    virtual void heal(Entity& entity, int amount) = 0;
    virtual void relocate(Entity& entity, Vec centre) = 0;
    virtual void setVelocity(Entity& entity, Vec velocity) = 0;
    /// Returns a copy of a prefab, or nothing if scripts cannot spawn it.
    virtual std::optional<Entity> make(const QString& name, int level, Vec centre) = 0;

    /// Returns the text that a field's key stands for.
    virtual QString textOf(TextKey key) const = 0;
    /// Call it when a script has added a component and set its first values.
    virtual void onComponentAdded(Entity& entity, const ComponentType& type) = 0;
    virtual MemberKind memberKind(const ComponentType& type, std::string_view name) const = 0;
    /// The member must be a flag.
    virtual bool readMember(const Entity& entity, const ComponentType& type, std::string_view name) const = 0;
    /// Sets a member that is a `Flag`, or calls one that is a `Method`.
    virtual void useMember(Entity& entity, const ComponentType& type, std::string_view name, bool value) = 0;

    /// The obstacles of a level, without any entities.
    virtual Terrain tilesOf(int level) const = 0;
    virtual bool acceptsTile(int layer, TileValue value) const = 0;
    virtual void emitEvent(const Event& event) = 0;
};

/// What scripts have asked for, to be done at the end of the tick.
struct Requests {
    std::deque<Entity> spawned; ///< They already have their ids, in rising order.
    std::vector<EntityId> removed;
    std::optional<int> level;
    std::optional<Status> status;
};

} // namespace fuseyard::script
