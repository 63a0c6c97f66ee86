#include "gamecore/games/platformer/rules/combat.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/settings.h"

namespace fuseyard::platformer {
namespace {

constexpr Tick stunTicks = 14;

void award(TickContext& context, PlayerId id, int points) {
    if (Entity* player = id != 0 ? context.world.findPlayer(id) : nullptr)
        player->get<Player>().points += points;
}

void launchBullet(TickContext& context, const Entity& shooter, Entity bullet) {
    const auto& hero = shooter.get<Hero>();
    const Box from = shooter.body().box();
    auto& shot = bullet.get<Bullet>();
    shot.owner = shooter.get<Player>().id;
    shot.expiresAt = context.now() + shot.lifeTicks;

    // It starts inside the shooter's hitbox, so it never starts beyond a wall.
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

/// The fighter that a bullet meets first on its way.
Entity* firstInTheWay(const Fighters& fighters, const Body& bullet, Vec travel, PlayerId owner) {
    const Cell heading = offsetOf(bullet.facing);
    const auto distance = [&](const Entity* target) {
        const Vec centre = target->body().box().centre();
        return centre.x * heading.x + centre.y * heading.y;
    };
    Entity* first = nullptr;
    fighters.forEachOverlap(bullet.box().swept(travel), [&](Entity* target) {
        const bool isOwner = target->has<Player>() && target->get<Player>().id == owner;
        if (!isOwner && inPlay(*target) && (!first || distance(target) < distance(first)))
            first = target;
    });
    return first;
}

void breakTiles(TickContext& context, const Terrain& terrain, int level, const Box& area) {
    const auto& layers = at(context.content.map.levels, level).layers;
    forEachCell(area, [&](Cell cell) {
        for (std::size_t layer = 0; layer < layers.size(); ++layer) {
            TileGrid& grid = at(context.world.tiles, level)[layer];
            if (layers[layer].solid && terrain.kindOf(grid.at(cell)) == Collision::Breakable) {
                grid.set(cell, 0);
                context.emitEvent(EventKind::Break, level, cell);
            }
        }
    });
}

} // namespace

Fighters fightersOf(TickContext& context) {
    std::vector<Fighters::Entry> entries;
    entries.reserve(32);
    context.forEach<Health>([&](Entity& entity, const Health&) {
        if (inPlay(entity))
            entries.push_back({entity.body().box(), &entity});
    });
    return Fighters(std::move(entries));
}

bool inPlay(const Entity& fighter) {
    return fighter.get<Health>().current > 0 && !fighter.getOrDefault<Player>().out;
}

void hurt(TickContext& context, Entity& target, const Blow& blow) {
    if (!inPlay(target) || target.getOrDefault<Player>().invincible ||
        context.now() < target.getOrDefault<Hero>().invincibleUntil)
        return;
    const PlatformerSettings& settings = settingsOf(context.content);
    auto& health = target.get<Health>();
    award(context, blow.attacker, settings.pointsPerHit);
    if (blow.damage >= health.current) {
        award(context, blow.attacker, target.has<Player>() ? settings.playerPoints : settings.enemyPoints);
        kill(context, target, blow.attacker);
        return;
    }
    health.current -= blow.damage;
    health.stunnedUntil = context.now() + stunTicks;
    if (target.has<Special>())
        target.get<Special>().endsAt = 0;
    // Enemies are heavier, and stay on the ground: thrown up, they would sail over the next shot.
    Body& body = target.body();
    body.vx = (target.has<Hero>() ? settings.knockBack : settings.knockBack / 2) * blow.side;
    if (target.has<Hero>()) {
        body.vy = -(blow.side == 0 ? settings.knockBack * 2 : settings.knockBack / 2);
        body.grounded = false;
        target.get<Hero>().rising = false;
    }
    context.emitEvent(EventKind::Hurt, target, blow.attacker);
}

void kill(TickContext& context, Entity& target, PlayerId killer) {
    auto& health = target.get<Health>();
    health.current = 0;
    health.returnsAt = context.now() + health.returnTicks;
    target.body().vx = target.body().vy = 0_u;
    if (target.has<Player>())
        target.get<Player>().out = true;
    context.emitEvent(EventKind::Death, target, killer);
}

const Entity& weaponOf(const Content& content, int weapon) {
    static constexpr std::array<const char*, weaponCount> names{"weapon0", "weapon1", "weapon2", "weapon3"};
    return content.archetype(QLatin1String(at(names, weapon)));
}

void useWeapon(TickContext& context, Entity& hero) {
    auto& state = hero.get<Hero>();
    const auto& player = hero.get<Player>();
    const auto loaded = [&] { return state.weapon == 0 || player.endlessAmmunition || state.ammo(state.weapon) > 0; };
    if (has(player.pressed, Action::Weapon)) {
        do
            state.weapon = (state.weapon + 1) % weaponCount;
        while (!loaded());
    }
    const Tick now = context.now();
    if (!has(player.held, Action::Shoot) ||
        now < std::max({state.nextShotAt, state.intoxicatedUntil, hero.get<Special>().endsAt}))
        return;
    if (!loaded())
        state.weapon = 0;
    const Entity& weapon = weaponOf(context.content, state.weapon);
    if (state.weapon != 0 && !player.endlessAmmunition)
        --state.ammo(state.weapon);
    state.shotAt = now;
    state.nextShotAt = now + weapon.get<Bullet>().pause;
    launchBullet(context, hero, weapon);
}

void moveBullets(TickContext& context, const Terrain& terrain, const Fighters& fighters) {
    context.forEach<Bullet>([&](Entity& entity, const Bullet& bullet) {
        Body& body = entity.body();
        const Vec travel{terrain.sweepX(body.box(), body.vx), terrain.sweepY(body.box(), body.vy)};
        Entity* target = firstInTheWay(fighters, body, travel, bullet.owner);
        body.moveTo(body.box().moved(travel));
        const bool stopped = travel != Vec{body.vx, body.vy};
        if (target)
            hurt(context, *target, {bullet.damage, body.vx.sign(), bullet.owner});
        else if (stopped)
            context.emitEvent(EventKind::Impact, entity);
        entity.markedForRemoval = target != nullptr || stopped || context.now() >= bullet.expiresAt;
    });
}

/// As far as the next tick's move, so tiles break before they can stop it.
Box reachOfSpecial(const Entity& hero) {
    const auto& special = hero.get<Special>();
    return hero.body().box().swept({std::max(special.speed, 10_u) * offsetOf(hero.body().facing).x, -special.lift});
}

void strikeWithSpecials(TickContext& context, const Terrain& terrain, const Fighters& fighters) {
    context.forEach<Special>([&](Entity& entity, const Special& special) {
        if (context.now() >= special.endsAt || !inPlay(entity))
            return;
        const Body& body = entity.body();
        const int side = offsetOf(body.facing).x;
        const Box reach = reachOfSpecial(entity);
        breakTiles(context, terrain, body.level, reach);
        fighters.forEachOverlap(reach, [&](Entity* target) {
            auto& health = target->get<Health>();
            if (target == &entity || context.now() < health.immuneUntil)
                return;
            health.immuneUntil = special.endsAt;
            hurt(context, *target, {special.damage, side, entity.get<Player>().id});
        });
    });
}

} // namespace fuseyard::platformer
