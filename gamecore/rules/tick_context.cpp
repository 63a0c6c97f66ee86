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

void TickContext::noteHurt(const Entity& victim, int amount, PlayerId player, EntityId source) {
    if (!content.scripts)
        return;
    const Entity* attacker = source == 0 && player != 0 ? world.findPlayer(player) : nullptr;
    damages.push_back({.victim = victim.id, .amount = amount, .attacker = attacker ? attacker->id : source});
}

void TickContext::noteDeath(const Entity& victim, PlayerId killer) {
    if (!content.scripts)
        return;
    const bool followsAHit = !damages.empty() && damages.back().victim == victim.id && !damages.back().fatal;
    if (!followsAHit)
        noteHurt(victim, 0, killer);
    damages.back().fatal = true;
}

void TickContext::emitEvent(EventKind kind, const Entity& subject, PlayerId cause) {
    if (kind == EventKind::Death)
        noteDeath(subject, cause);
    events.push_back(
        {kind, subject.body().level, subject.body().box().centre(), subject.prefab, playerIdOf(subject), cause});
}

void TickContext::emitEvent(EventKind kind, int level, Cell cell) {
    events.push_back({kind, level, boxOf(cell).centre()});
}

} // namespace fuseyard
