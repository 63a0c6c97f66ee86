#include "gamecore/rules/tick_context.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

namespace fuseyard {

void TickContext::spawn(Entity entity) {
    if (countOf(world.entities) + countOf(m_spawned) >= limits::entities)
        return;
    entity.id = world.match.nextEntity++;
    m_spawned.push_back(std::move(entity));
}

void TickContext::commitEntities() {
    std::erase_if(world.entities, [](const Entity& entity) { return entity.markedForRemoval; });
    world.entities.insert(world.entities.end(), std::make_move_iterator(m_spawned.begin()),
                          std::make_move_iterator(m_spawned.end()));
    m_spawned.clear();
}

void TickContext::emitEvent(EventKind kind, const Entity& subject, PlayerId cause) {
    events.push_back(
        {kind, subject.body().level, subject.body().box().centre(), subject.prefab, playerIdOf(subject), cause});
}

void TickContext::emitEvent(EventKind kind, int level, Cell cell) {
    events.push_back({kind, level, boxOf(cell).centre()});
}

} // namespace fuseyard
