#pragma once

#include "gamecore/rules/content.h"
#include "gamecore/world/event.h"

namespace fuseyard {

/// One step in progress. Entities come and go only in `commitEntities`, so references to them hold until then.
class TickContext {
public:
    TickContext(const Content& content, World& world) : content(content), world(world) {}

    const Content& content;
    World& world;
    Events events;

    Tick now() const { return world.tick; }

    /// Past the limit on entities, nothing is made.
    void spawn(Entity entity);
    /// Adds what was spawned and removes what is doomed.
    void commitEntities();

    void emitEvent(EventKind kind, const Entity& subject, PlayerId cause = 0);
    void emitEvent(EventKind kind, int level, Cell cell);

    /// Visits the entities that have a `Component` and are not doomed, in the order of their making.
    template <class Component, class Visit>
    void forEach(Visit visit) {
        for (Entity& entity : world.entities)
            if (entity.has<Component>() && !entity.markedForRemoval)
                visit(entity, entity.get<Component>());
    }

    template <class Test>
    int countPlayers(Test test) {
        int count = 0;
        forEach<Player>([&](Entity&, const Player& player) { count += test(player) ? 1 : 0; });
        return count;
    }

private:
    std::vector<Entity> m_spawned;
};

} // namespace fuseyard
