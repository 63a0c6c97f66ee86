#pragma once

#include "gamecore/physics/terrain.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard {

/// A member of a built-in component that scripts can use beside its properties. With only `use`, it is a method.
struct ComponentMember {
    const ComponentInfo* component = nullptr;
    std::string_view name;
    bool (*read)(const Entity&) = nullptr;
    void (*use)(TickContext&, Entity&, bool value) = nullptr;
};

/// Carries out, for one game, the parts of the Lua API that depend on its rules. Like the rules, it has no state.
class ScriptAdapter {
public:
    virtual ~ScriptAdapter() = default;

    /// The terrain of a level's tiles, without any entities.
    virtual Terrain tilesOf(const Content& content, const World& world, int level) const;
    /// Whether a script may put that value into a cell of that layer.
    virtual bool acceptsTile(const Content& content, int layer, TileValue value) const;

    /// Whether the rules move the entity. If not, a script can move it by giving it Physics.
    virtual bool moves(const Entity& entity) const = 0;
    /// False while a living entity is out of play, as an item is between being taken and coming back.
    virtual bool isPresent(const Entity&, Tick /*now*/) const { return true; }
    /// Returns 0 for a dead entity, and nothing for one that has no health.
    virtual std::optional<int> healthOf(const Entity& entity) const = 0;
    /// These two are called only for a living entity.
    virtual void hurt(TickContext& context, Entity& entity, int amount, PlayerId attacker) const = 0;
    virtual void heal(TickContext& context, Entity& entity, int amount) const = 0;

    virtual void setVelocity(Entity& entity, Vec velocity) const;
    /// Moves an entity to `place`, which is inside its level.
    virtual void relocate(TickContext& context, Entity& entity, const Box& place) const = 0;
    /// Prepares a new entity that has just been given its place.
    virtual void initSpawned(TickContext& context, Entity& entity) const = 0;
    /// Takes all players to the match's level, which has just changed.
    virtual void changeLevel(TickContext& context) const = 0;

    virtual std::span<const ComponentMember> componentMembers() const { return {}; }
    /// Prepares a component that an entity has gained in play.
    virtual void onComponentAdded(Entity&, const ComponentType&) const {}
    /// Gives a script component the state that the script of its name had in a game that release 1.0 saved. The
    /// component has the script's properties already.
    virtual void takeOverScript(World&, Entity&, const Behaviour&) const {}

protected:
    /// Replaces all but the players, and what they carry, with the objects of the match's level.
    static void repopulate(TickContext& context);
};

} // namespace fuseyard
