#include "gamecore/games/platformer/rules/interactables.h"

#include "gamecore/games/platformer/rules/item_effects.h"

namespace fuseyard::platformer {

void launchFromSpring(const Spring& spring, Entity& hero) {
    hero.body().vy = -spring.strength;
    hero.body().grounded = false;
    hero.get<Hero>().rising = false;
    hero.get<Hero>().mayJumpUntil = 0;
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
}

void reachCheckpoint(TickContext& context, const Entity& checkpoint, Entity& hero) {
    auto& state = hero.get<Hero>();
    if (state.checkpoint == checkpoint.id)
        return;
    state.checkpoint = checkpoint.id;
    context.emitEvent(EventKind::Checkpoint, checkpoint, playerIdOf(hero));
}

void reachGoal(TickContext& context, Entity& hero) {
    auto& player = hero.get<Player>();
    player.finishedAt = context.now();
    player.out = true;
    hero.body().vx = 0_u;
    if (context.world.match.endsAt == 0)
        context.world.match.endsAt = context.now() + context.content.settings.match.graceSeconds * ticksPerSecond;
    context.emitEvent(EventKind::Goal, hero);
}

} // namespace fuseyard::platformer
