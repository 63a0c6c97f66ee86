#include "gamecore/games/platformer/rules/passages.h"

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/platformer/rules/heroes.h"
#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/games/platformer/rules/movement.h"
#include "gamecore/games/platformer/rules/neighbours.h"

namespace fuseyard::platformer {
namespace {

/// Returns whether the hero was moved.
bool useTeleporter(TickContext& context, const Entity& teleporter, Entity& hero) {
    const int level = teleporter.body().level;
    if (hero.get<Hero>().portal == teleporter.id || !hero.body().box().overlaps(teleporter.body().box()))
        return false;
    const Entity* exit = context.world.findLinked(teleporter.get<Teleporter>().target, level);
    if (!exit || exit->body().level != level)
        return false;
    comeOutAt(context, hero, *exit);
    context.emitEvent(EventKind::Teleport, hero);
    return true;
}

/// Returns whether the hero went through.
bool useDoor(TickContext& context, const Entity& door, Entity& hero) {
    const bool enters = has(hero.get<Player>().pressed, Action::Up) && isAtDoor(hero, door);
    if (!enters && !crossesEdge(hero, door, at(context.content.map.levels, door.body().level).size))
        return false;
    const Entity* exit = otherEndOf(context.world, door);
    if (!exit)
        return false;
    if (exit->body().level != door.body().level) {
        modeOf(context.content).onDoorToAnotherLevel(context, door);
        return true;
    }
    comeOutAt(context, hero, *exit);
    context.emitEvent(EventKind::Door, hero);
    return true;
}

} // namespace

const Entity* otherEndOf(const World& world, const Entity& door) {
    if (const TextKey target = door.get<Door>().target; target != 0)
        return world.findLinked(target, door.body().level);
    if (!door.has<LinkTarget>())
        return nullptr;
    for (const Entity& other : world.entities) {
        const Door* entrance = other.tryGet<Door>();
        const bool namesIt = entrance != nullptr && entrance->target == door.get<LinkTarget>().key;
        if (namesIt && !entrance->oneWay && world.findLinked(entrance->target, other.body().level) == &door)
            return &other;
    }
    return nullptr;
}

bool isAtDoor(const Entity& hero, const Entity& door) {
    const Box box = hero.body().box();
    const Box middle{box.centre().x - 4_u, box.y, 8_u, box.height};
    const bool isSteady = hero.body().grounded || hero.get<Hero>().swimming;
    return isSteady && hero.body().level == door.body().level && middle.overlaps(door.body().box());
}

void usePassages(TickContext& context, std::span<Entity* const> candidates, Entity& hero) {
    EntityId& portal = hero.get<Hero>().portal;
    const Entity* cameOutOf = portal != 0 ? context.world.find(portal) : nullptr;
    if (!cameOutOf || !cameOutOf->body().box().overlaps(hero.body().box()))
        portal = 0;
    for (const Entity* passage : candidates) {
        if (passage->has<Teleporter>() && passage->has<Trigger>() && useTeleporter(context, *passage, hero))
            return;
        if (passage->has<Door>() && useDoor(context, *passage, hero))
            return;
    }
}

void comeOutAt(TickContext& context, Entity& hero, const Entity& exit) {
    Q_ASSERT(exit.body().level == context.world.match.level);
    Body& body = hero.body();
    body.level = exit.body().level;
    body.vx = 0_u;
    body.vy = 0_u;
    placeHero(terrainOf(context.content, context.world), body, exit.body().box());
    auto& state = hero.get<Hero>();
    state.rising = false;
    state.climbing = false;
    state.drift = 0_u;
    state.portal = exit.id;
}

} // namespace fuseyard::platformer
