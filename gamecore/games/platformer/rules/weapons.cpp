#include "gamecore/games/platformer/rules/weapons.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/rules/seen_targets.h"

namespace fuseyard::platformer {
namespace {

void launchBullet(TickContext& context, const Entity& shooter, Entity bullet) {
    const auto& hero = shooter.get<Hero>();
    const Box from = shooter.body().box();
    auto& shot = bullet.get<Bullet>();
    shot.owner = playerIdOf(shooter);
    shot.expiresAt = context.now() + shot.lifeTicks;

    // A bullet starts inside the shooter's hitbox, so it never starts beyond a wall.
    Body& body = bullet.body();
    body.level = shooter.body().level;
    body.facing = hero.lookingUp ? Direction::Up : shooter.body().facing;
    body.x = shooter.body().facing == Direction::Right ? from.right() - body.width : from.x;
    body.y = hero.lookingUp ? from.y : from.centre().y - body.height / 2;
    body.vx = shot.speed * offsetOf(body.facing).x;
    body.vy = shot.speed * offsetOf(body.facing).y;
    context.emitEvent(EventKind::Shoot, bullet, shot.owner);
    context.spawn(bullet);
}

/// Returns the first fighter that a bullet meets on its way, or null. It passes its owner and that player's team.
Entity* firstInTheWay(TickContext& context, const Fighters& fighters, const Body& bullet, Vec travel, PlayerId owner) {
    Entity* first = nullptr;
    Fixed nearest;
    const auto consider = [&](Entity& target, const Box& seen) {
        const bool isSpared = target.has<Player>() && (playerIdOf(target) == owner ||
                                                       !canBeHurtBy(context.content, context.world, target, owner));
        const Cell heading = offsetOf(bullet.facing);
        const Fixed distance = seen.centre().x * heading.x + seen.centre().y * heading.y;
        if (isSpared || !target.has<Health>() || !inPlay(target) || (first && distance >= nearest))
            return;
        first = &target;
        nearest = distance;
    };
    forEachTargetSeenBy(owner, context.world, bullet.level, fighters, bullet.box().swept(travel), consider);
    return first;
}

} // namespace

const Entity& weaponOf(const Content& content, int weapon) {
    static constexpr std::array<const char*, weaponCount> names{"weapon0", "weapon1", "weapon2", "weapon3"};
    return content.archetype(QLatin1String(at(names, weapon)));
}

void useWeapon(TickContext& context, Entity& hero) {
    auto& state = hero.get<Hero>();
    const auto& player = hero.get<Player>();
    const auto needsAmmo = [&] { return state.weapon != 0 && !player.endlessAmmunition; };
    const auto isEmpty = [&] { return needsAmmo() && state.ammo(state.weapon) <= 0; };
    if (has(player.pressed, Action::Weapon)) {
        do {
            state.weapon = (state.weapon + 1) % weaponCount;
        } while (isEmpty());
    }
    if (!has(player.held, Action::Shoot))
        return;
    const Tick now = context.now();
    const Tick readyAt = std::max({state.nextShotAt, state.intoxicatedUntil, hero.get<Special>().endsAt});
    if (now < readyAt)
        return;
    if (isEmpty())
        state.weapon = 0;
    if (needsAmmo())
        --state.ammo(state.weapon);
    const Entity& bullet = weaponOf(context.content, state.weapon);
    hero.get<Player>().protectedUntil = 0;
    state.shotAt = now;
    state.nextShotAt = now + bullet.get<Bullet>().reloadTicks;
    launchBullet(context, hero, bullet);
}

void moveBullets(TickContext& context, const Terrain& terrain, const Fighters& fighters) {
    context.forEach<Bullet>([&](Entity& entity, const Bullet& bullet) {
        Body& body = entity.body();
        // A bullet flies along one axis.
        const Vec travel{body.vx != 0_u ? terrain.sweepX(body.box(), body.vx) : 0_u,
                         body.vy != 0_u ? terrain.sweepY(body.box(), body.vy) : 0_u};
        Entity* target = firstInTheWay(context, fighters, body, travel, bullet.owner);
        body.moveTo(body.box().moved(travel));
        const bool stopped = travel != Vec{body.vx, body.vy};
        if (target)
            hurt(context, *target,
                 {.damage = bullet.damage, .side = body.vx.sign(), .attacker = bullet.owner, .isWeapon = true});
        else if (stopped)
            context.emitEvent(EventKind::Impact, entity);
        entity.markedForRemoval = target != nullptr || stopped || context.now() >= bullet.expiresAt;
    });
}

} // namespace fuseyard::platformer
