#pragma once

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/abilities.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/interactables.h"
#include "gamecore/games/platformer/rules/movement.h"

namespace fuseyard::platformer {

/// The surroundings in which `runHeroTick` moves heroes. It says who takes part, and what follows from each contact.
///
/// There are three. Play has the whole world, and a client's prediction has only its own hero and bullets (both are in
/// world_tick.cpp). The route search and the bots have one hero in a level without enemies (simulated_tick.cpp).
template <typename T>
concept HeroEnvironment = requires(T environment, Entity& hero, Entity& object, const Box& area,
                                   void (*visitHero)(Entity&), void (*visitContact)(Entity&, Entity&)) {
    { environment.settings() } -> std::same_as<const PlatformerSettings&>;
    { environment.terrain() } -> std::same_as<const Terrain&>;
    { environment.now() } -> std::same_as<Tick>;

    // These decide who takes part in a phase.
    environment.forEachMovingHero(visitHero);
    environment.forEachAttackingHero(visitHero);
    environment.forEachContact(visitContact);
    { environment.isExposedToDanger(hero) } -> std::same_as<bool>;
    { environment.isItemPresent(object) } -> std::same_as<bool>;

    // These move everything that is not a hero.
    environment.movePlatformsAndRiders();
    environment.moveEnemiesAndBullets();
    environment.attackWithEnemies();
    environment.runMechanisms();

    // These apply the consequences of what a hero did, as far as the environment knows them.
    environment.onMoved(hero, MovementResult());
    environment.onDanger(hero, Collision::Spikes);
    environment.onFallenOut(hero);
    environment.onHazard(object, hero);
    environment.onAbility(object, hero);
    environment.onSpecialAttack(hero, area);
    environment.onItem(object, hero);
    environment.onSpring(object, hero);
    environment.onCheckpoint(object, hero);
    environment.onGoal(object, hero);
};

/// Runs the phases of one tick. Play, prediction, the route search and the bots all call this function, so they cannot
/// disagree about how a hero moves. Each phase is finished for all heroes before the next begins.
///
/// To add a mechanic:
/// 1. Write what it does to a hero's movement here, or in `moveHero` if it depends only on the terrain and the input.
///    If it is an object that heroes touch, also add its component to `interactableBits`. If it is one that opens,
///    shuts or leads somewhere, it belongs in mechanisms.cpp instead.
/// 2. If it has other consequences, such as points or events, add a hook for them to `HeroEnvironment`.
/// 3. Declare what it adds to the upper bound of a hero's reach in analysis/mechanics.cpp.
template <HeroEnvironment Environment>
void runHeroTick(Environment& environment) {
    const Tick now = environment.now();

    environment.movePlatformsAndRiders();

    environment.forEachMovingHero([&](Entity& hero) {
        const MovementResult result = moveHero(environment.settings(), environment.terrain(), now, hero);
        environment.onMoved(hero, result);
        if (!environment.isExposedToDanger(hero))
            return;
        const Box box = hero.body().box();
        if (const Collision danger = environment.terrain().dangerAt(box); danger != Collision::None)
            environment.onDanger(hero, danger);
        else if (environment.terrain().hasFallenOut(box))
            environment.onFallenOut(hero);
    });

    environment.moveEnemiesAndBullets();

    environment.forEachAttackingHero([&](Entity& hero) {
        if (now < hero.get<Special>().endsAt)
            environment.onSpecialAttack(hero, specialAttackArea(hero));
    });

    environment.attackWithEnemies();

    // The search shares its objects between threads and passes them as const, hence the `auto`.
    environment.forEachContact([&](auto& object, Entity& hero) {
        const Entity& touched = object;
        if (touched.has<Item>() && environment.isItemPresent(object))
            environment.onItem(object, hero);
        if (touched.has<Spring>() && hero.body().vy >= 0_u) {
            launchFromSpring(touched.get<Spring>(), hero);
            environment.onSpring(object, hero);
        }
        if (touched.has<PowerUp>() && grantAbility(hero.get<Hero>(), touched.get<PowerUp>().ability))
            environment.onAbility(object, hero);
        if (touched.has<Hazard>())
            environment.onHazard(object, hero);
        if (touched.has<Checkpoint>())
            environment.onCheckpoint(object, hero);
        if (touched.has<Goal>())
            environment.onGoal(object, hero);
    });

    environment.runMechanisms();
}

} // namespace fuseyard::platformer
