#pragma once

#include "gamecore/rules/content.h"
#include "gamecore/world/event.h"

namespace fuseyard {

/// A call of a script's function that the rules ask for. It is made once the rules have finished their part of the
/// tick.
struct ScriptCall {
    EntityId entity = 0;
    const char* script = "";
    const char* function = "";
    bool argument = false;
};

/// What the rules work on during one step: the content, the world, and the events so far. Entities are added and
/// removed only in `commitEntities`, so references to them hold until then.
class TickContext {
public:
    TickContext(const Content& content, World& world) : content(content), world(world) {}

    const Content& content;
    World& world;
    Events events;
    /// What scripts have yet to be told of. It stays empty in a map without scripts.
    std::vector<script::Damage> damages;
    std::vector<ScriptCall> scriptCalls;

    Tick now() const { return world.tick; }

    /// Gives the entity an id, and queues it for `commitEntities`. Does nothing once the world is full.
    void spawn(Entity entity);
    /// Adds the entities that were spawned, and removes those that are marked for removal.
    void commitEntities();

    /// Call it wherever an entity loses health, and before its death. The attacker is `source`, or else `player`.
    void noteHurt(const Entity& victim, int amount, PlayerId player, EntityId source = 0);

    /// The event of a death also notes that death in `damages`.
    void emitEvent(EventKind kind, const Entity& subject, PlayerId cause = 0);
    void emitEvent(EventKind kind, int level, Cell cell);

    /// Visits the entities that have a `Component` and are not marked for removal, oldest first.
    template <class Component, class Visit>
    void forEach(Visit visit) {
        for (Entity& entity : world.entities)
            if (Component* component = entity.tryGet<Component>(); component && !entity.markedForRemoval)
                visit(entity, *component);
    }

    /// Like `forEach`, but only for the entities on the match's level.
    template <class Component, class Visit>
    void forEachOnLevel(Visit visit) {
        forEach<Component>([&](Entity& entity, Component& component) {
            if (entity.body().level == world.match.level)
                visit(entity, component);
        });
    }

    template <class Test>
    int countPlayers(Test test) {
        int count = 0;
        forEach<Player>([&](Entity&, const Player& player) { count += test(player) ? 1 : 0; });
        return count;
    }

private:
    void noteDeath(const Entity& victim, PlayerId killer);

    std::vector<Entity> m_spawned;
};

} // namespace fuseyard
