#include "gamecore/games/platformer/rules/enemies.h"

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/boss.h"
#include "gamecore/games/platformer/rules/enemy_motion.h"
#include "gamecore/games/platformer/rules/enemy_shots.h"
#include "gamecore/games/platformer/rules/movement.h"
#include "gamecore/games/platformer/settings.h"

namespace fuseyard::platformer {
namespace {

void revive(TickContext& context, Entity& entity) {
    entity.get<Health>().current = entity.get<Health>().full;
    entity.body().x = entity.get<Home>().x;
    entity.body().y = entity.get<Home>().y;
    entity.body().grounded = false;
    context.emitEvent(EventKind::Appear, entity);
}

/// An enemy's behaviours decide in this order: a boss's fight, shooting, and then one way of getting about.
void chooseEnemyVelocity(TickContext& context, const Terrain& terrain, const Fighters& fighters, Entity& entity) {
    Body& body = entity.body();
    if (entity.has<Boss>() && runBoss(context, terrain, fighters, entity))
        return;
    const bool isShooting = entity.has<Shooting>() && shootAtHeroes(context, terrain, fighters, entity);
    if (isShooting && entity.has<Flying>()) {
        body.vx = 0_u;
        body.vy = 0_u;
    } else if (isShooting && body.grounded) {
        body.vx = 0_u;
    } else if (entity.has<Flying>()) {
        fly(context, fighters, entity);
    } else if (entity.has<Hopping>()) {
        hop(context, terrain, fighters, entity);
    } else {
        walk(context, terrain, fighters, entity);
    }
}

void moveEnemy(TickContext& context, const Terrain& terrain, const Fighters& fighters, Entity& entity) {
    Body& body = entity.body();
    const bool flies = entity.has<Flying>();
    const bool stunned = context.now() < entity.get<Health>().stunnedUntil && !entity.has<Boss>();
    if (stunned) {
        body.vx = approach(body.vx, 0_u, 0.25_u);
        body.vy = flies ? 0_u : body.vy;
    } else {
        chooseEnemyVelocity(context, terrain, fighters, entity);
    }
    if (!flies)
        applyGravity(settingsOf(context.content), entity);
    const Faces touched = moveBody(terrain, body, flies);
    if ((touched.left || touched.right) && !stunned && !entity.get<Enemy>().charging)
        turnRound(body);
    const bool isInLava = !flies && terrain.hasMedium(cellAt(body.box().centre()), Collision::Lava);
    if (isInLava || terrain.hasFallenOut(body.box()))
        kill(context, entity, 0);
}

} // namespace

void moveEnemies(TickContext& context, const Terrain& terrain, const Fighters& fighters) {
    context.forEachOnLevel<Enemy>([&](Entity& entity, const Enemy&) {
        const auto& health = entity.get<Health>();
        if (health.current > 0)
            moveEnemy(context, terrain, fighters, entity);
        else if (context.now() >= health.returnsAt)
            revive(context, entity);
    });
}

void hitWithEnemies(TickContext& context, const Fighters& fighters) {
    context.forEachOnLevel<Enemy>([&](Entity& entity, Enemy& enemy) {
        const bool isDizzy = entity.has<Boss>() && entity.get<Boss>().state == BossState::Dizzy;
        if (!inPlay(entity) || isDizzy || context.now() < enemy.nextHitAt)
            return;
        const Box box = entity.body().box();
        fighters.forEachOverlap(box, [&](Entity* other) {
            if (!other->has<Hero>() || context.now() < other->get<Special>().endsAt)
                return;
            enemy.nextHitAt = context.now() + enemy.hitTicks;
            const int side = other->body().box().centre().x < box.centre().x ? -1 : 1;
            hurt(context, *other, {.damage = enemy.damage, .side = side, .source = entity.id});
        });
    });
}

} // namespace fuseyard::platformer
