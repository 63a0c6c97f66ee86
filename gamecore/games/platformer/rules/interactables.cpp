#include "gamecore/games/platformer/rules/interactables.h"

#include "gamecore/games/platformer/rules/item_effects.h"
#include "gamecore/games/platformer/rules/modes.h"

namespace fuseyard::platformer {

void launchFromSpring(const Spring& spring, Entity& hero) {
    hero.body().vy = -spring.strength;
    hero.body().grounded = false;
    auto& state = hero.get<Hero>();
    state.rising = false;
    state.climbing = false;
    state.usedAirJump = false;
    state.drift = 0_u;
    state.mayJumpUntil = 0;
}

void animateSpring(TickContext& context, Entity& spring, const Entity& hero) {
    constexpr Tick animationTicks = 12;
    spring.get<Spring>().sprungUntil = context.now() + animationTicks;
    context.emitEvent(EventKind::Spring, spring, playerIdOf(hero));
}

void pickUpItem(TickContext& context, Entity& item, Entity& hero) {
    auto& state = item.get<Item>();
    infoOf(state.effect).apply(context, hero, state.amount);
    state.returnsAt = context.now() + state.returnTicks;
    context.emitEvent(EventKind::Pickup, item, playerIdOf(hero));
    modeOf(context.content).onItemTaken(context, item, hero);
}

QString signTextAt(const Content& content, const World& world, const Entity& hero) {
    constexpr Fixed readingDistance = 24_u;
    const Box range = grown(hero.body().box(), readingDistance);
    for (const Entity& entity : world.entities)
        if (entity.has<Sign>() && entity.body().level == hero.body().level && entity.body().box().overlaps(range))
            return content.texts.text(entity.get<Sign>().text);
    return {};
}

} // namespace fuseyard::platformer
