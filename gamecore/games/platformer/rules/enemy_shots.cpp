#include "gamecore/games/platformer/rules/enemy_shots.h"

#include "gamecore/base/angle.h"
#include "gamecore/games/platformer/rules/enemy_motion.h"
#include "gamecore/physics/ray.h"

namespace fuseyard::platformer {
namespace {

/// Returns the nearest hero in range if no wall hides it, or null.
const Entity* targetOf(const Terrain& terrain, const Fighters& fighters, const Entity& entity) {
    const auto& shooting = entity.get<Shooting>();
    const Box box = entity.body().box();
    const Box level{box.x - shooting.range, box.y, box.width + shooting.range * 2, box.height};
    const Entity* hero = nearestHeroIn(fighters, shooting.aims ? grown(box, shooting.range) : level, entity);
    if (!hero || Ray{box.centre(), hero->body().box().centre()}.meets(terrain))
        return nullptr;
    return hero;
}

void fire(TickContext& context, Entity& entity, const Entity* hero) {
    auto& shooting = entity.get<Shooting>();
    const Vec muzzle = entity.body().box().centre();
    const Vec ahead{shooting.shotSpeed * offsetOf(entity.body().facing).x, 0_u};
    const Vec toHero = hero ? hero->body().box().centre() - muzzle : Vec();
    const bool aims = shooting.aims && toHero != Vec() && toHero.x.sign() != -ahead.x.sign();
    fireEnemyShot(context, QLatin1String("enemy-shot"), muzzle, aims ? scaledTo(toHero, shooting.shotSpeed) : ahead,
                  shooting.shotDamage);
    shooting.firesAt = 0;
    shooting.firedAt = context.now();
}

} // namespace

void fireEnemyShot(TickContext& context, QLatin1String prefab, Vec from, Vec velocity, int damage) {
    constexpr Tick lifeTicks = 240;
    Entity shot = context.content.archetype(prefab);
    shot.get<EnemyShot>() = {.expiresAt = context.now() + lifeTicks, .damage = damage};
    Body& body = shot.body();
    body.level = context.world.match.level;
    body.x = from.x - body.width / 2;
    body.y = from.y - body.height / 2;
    body.vx = velocity.x;
    body.vy = velocity.y;
    body.facing = velocity.x < 0_u ? Direction::Left : Direction::Right;
    context.emitEvent(EventKind::Shoot, shot);
    context.spawn(shot);
}

bool shootAtHeroes(TickContext& context, const Terrain& terrain, const Fighters& fighters, Entity& entity) {
    // Looking through walls is costly, so an idle enemy looks only now and then.
    constexpr Tick ticksBetweenLooks = 6;
    const Tick now = context.now();
    auto& shooting = entity.get<Shooting>();
    if (shooting.firesAt != 0) {
        if (now >= shooting.firesAt)
            fire(context, entity, targetOf(terrain, fighters, entity));
        return true;
    }
    const bool isRested = shooting.firedAt == 0 || now >= shooting.firedAt + shooting.restTicks - shotWarningTicks;
    const Entity* hero = isRested && now % ticksBetweenLooks == 0 ? targetOf(terrain, fighters, entity) : nullptr;
    if (!hero || !turnTo(now, entity, *hero))
        return false;
    shooting.firesAt = now + shotWarningTicks;
    context.emitEvent(EventKind::Warning, entity);
    return true;
}

void moveEnemyShots(TickContext& context, const Terrain& terrain, const Fighters& fighters) {
    context.forEach<EnemyShot>([&](Entity& entity, const EnemyShot& shot) {
        Body& body = entity.body();
        const Vec travel{terrain.sweepX(body.box(), body.vx), terrain.sweepY(body.box(), body.vy, true)};
        const bool stopped = travel != Vec{body.vx, body.vy};
        bool hasHit = false;
        fighters.forEachOverlap(body.box().swept(travel), [&](Entity* target) {
            if (hasHit || !target->has<Hero>() || !inPlay(*target))
                return;
            hasHit = true;
            hurt(context, *target, {.damage = shot.damage, .side = body.facing == Direction::Left ? -1 : 1});
        });
        body.moveTo(body.box().moved(travel));
        if (stopped)
            context.emitEvent(EventKind::Impact, entity);
        entity.markedForRemoval = hasHit || stopped || context.now() >= shot.expiresAt;
    });
}

} // namespace fuseyard::platformer
