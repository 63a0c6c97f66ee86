#pragma once

#include "gamecore/physics/terrain.h"
#include "gamecore/rules/tick_context.h"

namespace fuseyard {

/// How scripts take hold of the things of one game. Like the rules, it has no state.
class ScriptAdapter {
public:
    virtual ~ScriptAdapter() = default;

    /// Without any entities.
    virtual Terrain tilesOf(const Content& content, const World& world, int level) const;
    virtual bool acceptsTile(const Content& content, int layer, TileValue value) const;

    /// Whether the rules move it.
    virtual bool moves(const Entity& entity) const = 0;
    /// False while a living entity is out of play, as an item is between being taken and coming back.
    virtual bool isPresent(const Entity&, Tick /*now*/) const { return true; }
    /// Nothing for what has no health; 0 for the dead.
    virtual std::optional<int> healthOf(const Entity& entity) const = 0;
    /// These two get only the living.
    virtual void hurt(TickContext& context, Entity& entity, int amount, PlayerId attacker) const = 0;
    virtual void heal(TickContext& context, Entity& entity, int amount) const = 0;

    virtual void setVelocity(Entity& entity, Vec velocity) const;
    /// `place` is inside the level.
    virtual void relocate(TickContext& context, Entity& entity, const Box& place) const = 0;
    /// Readies a copy of a prefab that has just been given its place.
    virtual void initSpawned(TickContext& context, Entity& entity) const = 0;
    /// Takes all players to the match's level, which has just changed.
    virtual void travel(TickContext& context) const = 0;

protected:
    /// Replaces all but the players, and what they carry, with the objects of the match's level.
    static void repopulate(TickContext& context);
};

} // namespace fuseyard
