#include "gamecore/rules/tick_context.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/rules/game.h"

namespace fuseyard {

bool TickContext::inMode(const char* name) const {
    return std::string_view(content.mode->name) == name;
}

void TickContext::spawn(Entity entity) {
    if (countOf(world.entities) + countOf(m_spawned) >= limits::entities)
        return;
    entity.id = world.match.nextEntity++;
    m_spawned.push_back(std::move(entity));
}

void TickContext::settle() {
    std::erase_if(world.entities, [](const Entity& entity) { return entity.doomed; });
    world.entities.insert(world.entities.end(), m_spawned.begin(), m_spawned.end());
    m_spawned.clear();
}

void TickContext::announce(EventKind kind, const Entity& subject, PlayerId cause) {
    events.push_back(
        {kind, subject.body().level, subject.body().box().centre(), subject.prefab, subject.get<Player>().id, cause});
}

void TickContext::announce(EventKind kind, int level, Cell cell) {
    events.push_back({kind, level, boxOf(cell).centre()});
}

} // namespace fuseyard
