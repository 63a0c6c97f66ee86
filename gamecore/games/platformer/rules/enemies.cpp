#include "gamecore/games/platformer/rules/enemies.h"

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/movement.h"
#include "gamecore/games/platformer/settings.h"

namespace fuseyard::platformer {
namespace {

/// Whether an enemy in `box` would still have ground under its front edge after one more step.
bool hasFloorAhead(const Terrain& terrain, const Box& box, int side, Fixed stride) {
    constexpr Fixed thin = Fixed::fromRaw(1);
    const Box toe{side > 0 ? box.right() + stride - thin : box.x - stride, box.y, thin, box.height};
    if (terrain.sweepY(toe, 8_u) < 8_u)
        return true;
    // On a slope a box rests on one corner, and the other hangs as high as the box is wide.
    bool onSlope = false;
    forEachCell(box.swept({stride * side, 1_u}), [&](Cell cell) {
        onSlope |= terrain.at(cell) == Collision::SlopeUp || terrain.at(cell) == Collision::SlopeDown;
    });
    const Fixed depth = box.width + stride * 2;
    return onSlope && (terrain.blocks(toe) || terrain.sweepY(toe, depth) < depth);
}

/// Returns the nearest hero who is inside the patrol range and at about the enemy's height, or null.
const Entity* noticedHero(const Fighters& fighters, const Entity& entity) {
    const Body& body = entity.body();
    const Fixed patrol = entity.get<Enemy>().patrol;
    const Box range{entity.get<Home>().x - patrol, body.y - 16_u, patrol * 2 + body.width, body.height + 16_u};
    const auto distance = [&](const Entity* other) { return (other->body().x - body.x).abs(); };
    const Entity* nearest = nullptr;
    fighters.forEachOverlap(range, [&](const Entity* other) {
        if (other->has<Hero>() && (!nearest || distance(other) < distance(nearest)))
            nearest = other;
    });
    return nearest;
}

void turnRound(Body& body) {
    body.facing = body.facing == Direction::Right ? Direction::Left : Direction::Right;
}

void walk(const Terrain& terrain, const Fighters& fighters, Entity& entity, Enemy& enemy) {
    Body& body = entity.body();
    const Entity* hero = noticedHero(fighters, entity);
    enemy.charging = hero != nullptr;
    if (hero) {
        const Fixed gap = hero->body().box().centre().x - body.box().centre().x;
        if (gap.abs() > body.width / 2)
            body.facing = gap > 0_u ? Direction::Right : Direction::Left;
    }

    const int side = offsetOf(body.facing).x;
    const Fixed stride = enemy.charging ? enemy.chargeSpeed : enemy.speed;
    const Fixed fromHome = body.x - entity.get<Home>().x;
    // An enemy that was knocked out of its range walks freely until it is back inside.
    const bool leavesRange = fromHome.abs() <= enemy.patrol && (fromHome + stride * side).abs() > enemy.patrol;
    const bool mustStop = leavesRange || !hasFloorAhead(terrain, body.box(), side, stride);
    body.vx = mustStop ? 0_u : stride * side;
    if (mustStop && !enemy.charging && enemy.patrol >= stride)
        turnRound(body);
}

void revive(TickContext& context, Entity& entity) {
    entity.get<Health>().current = entity.get<Health>().full;
    entity.body().x = entity.get<Home>().x;
    entity.body().y = entity.get<Home>().y;
    entity.body().grounded = false;
    context.emitEvent(EventKind::Appear, entity);
}

} // namespace

void moveEnemies(TickContext& context, const Terrain& terrain, const Fighters& fighters) {
    const PlatformerSettings& settings = settingsOf(context.content);
    context.forEach<Enemy>([&](Entity& entity, Enemy& enemy) {
        const auto& health = entity.get<Health>();
        if (health.current == 0) {
            if (context.now() >= health.returnsAt)
                revive(context, entity);
            return;
        }
        Body& body = entity.body();
        const bool stunned = context.now() < health.stunnedUntil;
        if (stunned)
            body.vx = approach(body.vx, 0_u, 0.25_u);
        else if (body.grounded)
            walk(terrain, fighters, entity, enemy);
        applyGravity(settings, entity);
        const Faces touched = moveBody(terrain, body);
        if ((touched.left || touched.right) && !stunned && !enemy.charging)
            turnRound(body);
    });
}

void hitWithEnemies(TickContext& context, const Fighters& fighters) {
    context.forEach<Enemy>([&](Entity& entity, Enemy& enemy) {
        if (!inPlay(entity) || context.now() < enemy.nextHitAt)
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
