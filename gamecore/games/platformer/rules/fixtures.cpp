#include "gamecore/games/platformer/rules/fixtures.h"

#include "gamecore/games/platformer/rules/movement.h"
#include "gamecore/games/platformer/settings.h"

namespace fuseyard::platformer {
namespace {

constexpr Tick sprungTicks = 12;

Vec platformPlace(const Home& home, const Mover& mover, Tick now) {
    const Tick phase = now % (2 * mover.travelTicks);
    const Tick along = std::min(phase, 2 * mover.travelTicks - phase);
    return {home.x + mover.travelX.scaled(along, mover.travelTicks),
            home.y + mover.travelY.scaled(along, mover.travelTicks)};
}

void gamble(TickContext& context, Hero& hero) {
    const PlatformerSettings& settings = settingsOf(context.content);
    const bool lucky = context.world.match.random.below(2) == 0;
    // The tick of eating is over, so the effect counts from the next.
    hero.invincibleUntil = lucky ? context.now() + 1 + settings.invincibleTicks : 0;
    hero.intoxicatedUntil = lucky ? 0 : context.now() + 1 + settings.intoxicatedTicks;
}

void take(TickContext& context, Entity& entity, Item& item, Entity& hero) {
    auto& health = hero.get<Health>();
    if (item.effect == ItemEffect::Points) {
        hero.get<Player>().points += item.amount;
    } else if (item.effect == ItemEffect::Health) {
        health.current = std::min(health.current + item.amount, health.full);
    } else if (item.effect == ItemEffect::Gamble) {
        gamble(context, hero.get<Hero>());
    } else {
        const int weapon = 1 + static_cast<int>(item.effect) - static_cast<int>(ItemEffect::Ammo1);
        int& ammo = hero.get<Hero>().ammo(weapon);
        ammo = std::max(ammo, std::min(ammo + item.amount, weaponOf(context.content, weapon).get<Bullet>().mostAmmo));
    }
    item.returnsAt = context.now() + item.returnTicks;
    context.emitEvent(EventKind::Pickup, entity, hero.get<Player>().id);
}

void bounce(TickContext& context, Entity& entity, Spring& spring, Entity& hero) {
    launch(spring, hero);
    spring.sprungUntil = context.now() + sprungTicks;
    context.emitEvent(EventKind::Spring, entity, hero.get<Player>().id);
}

void finish(TickContext& context, Entity& hero) {
    hero.get<Player>().finishedAt = context.now();
    hero.get<Player>().out = true;
    hero.body().vx = 0_u;
    if (context.world.match.endsAt == 0)
        context.world.match.endsAt = context.now() + context.content.settings.match.graceSeconds * ticksPerSecond;
    context.emitEvent(EventKind::Goal, hero);
}

void touch(TickContext& context, Entity& fixture, Entity& hero) {
    if (fixture.has<Item>() && context.now() >= fixture.get<Item>().returnsAt)
        take(context, fixture, fixture.get<Item>(), hero);
    if (fixture.has<Spring>() && hero.body().vy >= 0_u)
        bounce(context, fixture, fixture.get<Spring>(), hero);
    if (fixture.has<Checkpoint>() && std::exchange(hero.get<Hero>().checkpoint, fixture.id) != fixture.id)
        context.emitEvent(EventKind::Checkpoint, fixture, hero.get<Player>().id);
    if (fixture.has<Goal>())
        finish(context, hero);
}

} // namespace

Box platformBox(const Entity& platform, Tick now) {
    const Vec corner = platformPlace(platform.get<Home>(), platform.get<Mover>(), now);
    return {corner.x, corner.y, platform.body().width, platform.body().height};
}

/// A rising platform also catches feet that it would pass in this tick.
std::optional<Vec> carriage(const Body& body, const Box& before, const Box& after) {
    const Box box = body.box();
    const bool rides = body.vy >= 0_u && box.x < before.right() && before.x < box.right() && box.bottom() <= before.y &&
                       box.bottom() >= std::min(before.y, after.y);
    return rides ? std::optional(Vec{after.x - before.x, after.y - box.bottom()}) : std::nullopt;
}

void carry(const Terrain& terrain, Body& body, Vec travel) {
    body.x += terrain.sweepX(body.box(), travel.x);
    body.y += terrain.sweepY(body.box(), travel.y);
}

void launch(const Spring& spring, Entity& hero) {
    hero.body().vy = -spring.strength;
    hero.body().grounded = false;
    hero.get<Hero>().rising = false;
    hero.get<Hero>().mayJumpUntil = 0;
}

void movePlatforms(TickContext& context) {
    std::vector<std::pair<Body*, Vec>> riders;
    context.forEach<Mover>([&](Entity& entity, const Mover& mover) {
        Body& platform = entity.body();
        const Box before = platform.box();
        const Vec travel = platformPlace(entity.get<Home>(), mover, context.now()) - Vec{before.x, before.y};
        // One that a script enables again jumps to its place, which may be further than a body's speed can say.
        constexpr Fixed fastest = 1024_u;
        platform.vx = std::clamp(travel.x, -fastest, fastest);
        platform.vy = std::clamp(travel.y, -fastest, fastest);
        platform.moveTo(before.moved(travel));
        context.forEach<Health>([&](Entity& rider, const Health&) {
            Body& body = rider.body();
            const auto carried = carriage(body, before, platform.box());
            if (carried && std::ranges::count(riders, &body, &std::pair<Body*, Vec>::first) == 0)
                riders.emplace_back(&body, *carried);
        });
    });
    if (riders.empty())
        return;
    const Terrain terrain = terrainOf(context.content, context.world);
    for (const auto& [body, travel] : riders)
        carry(terrain, *body, travel);
}

void touchSprings(TickContext& context, Entity& hero) {
    context.forEach<Spring>([&](Entity& fixture, const Spring&) {
        if (inPlay(hero) && fixture.body().box().overlaps(hero.body().box()))
            touch(context, fixture, hero);
    });
}

void touchFixtures(TickContext& context, const Fighters& fighters) {
    for (Entity& fixture : context.world.entities) {
        if (!fixture.has<Item>() && !fixture.has<Spring>() && !fixture.has<Checkpoint>() && !fixture.has<Goal>())
            continue;
        fighters.forEachOverlap(fixture.body().box(), [&](Entity* other) {
            if (other->has<Hero>() && inPlay(*other))
                touch(context, fixture, *other);
        });
    }
}

} // namespace fuseyard::platformer
