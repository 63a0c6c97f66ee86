#pragma once

#include "gamecore/physics/terrain.h"
#include "gamecore/rules/turn.h"

namespace fuseyard {

/// How scripts take hold of the things of one game. Like the rules, it has no state.
class Hands {
public:
    virtual ~Hands() = default;

    /// Without any entities.
    virtual Terrain tilesOf(const Content& content, const World& world, int level) const;
    virtual bool acceptsTile(const Content& content, int layer, TileValue value) const;

    /// Whether the rules move it.
    virtual bool moves(const Entity& entity) const = 0;
    /// Nothing for what has no health; 0 for the dead.
    virtual std::optional<int> healthOf(const Entity& entity) const = 0;
    /// These two get only the living.
    virtual void hurt(Turn& turn, Entity& entity, int amount, PlayerId attacker) const = 0;
    virtual void heal(Turn& turn, Entity& entity, int amount) const = 0;

    /// `place` is inside the level.
    virtual void relocate(Turn& turn, Entity& entity, const Box& place) const = 0;
    /// Readies a copy of a prefab that has just been given its place.
    virtual void enliven(Turn& turn, Entity& entity) const = 0;
    /// Takes all players to the match's level, which has just changed.
    virtual void travel(Turn& turn) const = 0;

protected:
    /// Replaces all but the players, and what they carry, with the objects of the match's level.
    static void repopulate(Turn& turn);
};

} // namespace fuseyard
