#include "gamecore/games/platformer/rules/enemy_motion.h"

#include "gamecore/base/angle.h"

namespace fuseyard::platformer {
namespace {

/// Looks for a hero who is inside the patrol range and at about the enemy's height, and turns to it.
void noticeHero(Tick now, const Fighters& fighters, Entity& entity, Fixed lookingUp) {
    const Body& body = entity.body();
    const Box patrolled = patrolAreaOf(entity);
    const Box range{patrolled.x, body.y - lookingUp, patrolled.width, body.height + lookingUp};
    const Entity* hero = nearestHeroIn(fighters, range, entity);
    if (Shielded* shield = entity.tryGet<Shielded>(); shield && !hero && now > shield->turnsAt)
        shield->turnsAt = 0;
    entity.get<Enemy>().charging = hero != nullptr && turnTo(now, entity, *hero);
}

bool isTurning(const Entity& entity) {
    return entity.has<Shielded>() && entity.get<Shielded>().turnsAt != 0;
}

/// Whether a hop of that length ends on ground that is about level with its start, and safe.
bool canLandAt(const Terrain& terrain, const Box& box, Fixed distance) {
    const Box landing = box.moved({terrain.sweepX(box.moved({0_u, -tileLength}), distance), -tileLength});
    const Box foot{landing.centre().x, landing.y, 1_u, landing.height};
    const Fixed drop = terrain.sweepY(foot, tileLength * 3);
    return drop < tileLength * 3 && terrain.dangerAt(landing.moved({0_u, drop})) == Collision::None;
}

} // namespace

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

Box patrolAreaOf(const Entity& enemy) {
    const auto& home = enemy.get<Home>();
    const Fixed patrol = enemy.get<Enemy>().patrol;
    return {home.x - patrol, home.y, patrol * 2 + enemy.body().width, enemy.body().height};
}

bool leavesPatrolArea(const Entity& enemy, Fixed step) {
    const Fixed fromHome = enemy.body().x - enemy.get<Home>().x;
    const Fixed patrol = enemy.get<Enemy>().patrol;
    return fromHome.abs() <= patrol && (fromHome + step).abs() > patrol;
}

const Entity* nearestHeroIn(const Fighters& fighters, const Box& area, const Entity& enemy) {
    const auto distance = [&](const Entity* other) { return (other->body().x - enemy.body().x).abs(); };
    const Entity* nearest = nullptr;
    fighters.forEachOverlap(area, [&](const Entity* other) {
        if (other->has<Hero>() && (!nearest || distance(other) < distance(nearest)))
            nearest = other;
    });
    return nearest;
}

void turnRound(Body& body) {
    body.facing = body.facing == Direction::Right ? Direction::Left : Direction::Right;
}

bool turnTo(Tick now, Entity& enemy, const Entity& hero) {
    Body& body = enemy.body();
    const Fixed gap = hero.body().box().centre().x - body.box().centre().x;
    const Direction wanted = gap > 0_u ? Direction::Right : Direction::Left;
    const bool isBehind = gap.abs() > body.width / 2 && body.facing != wanted;
    if (Shielded* shield = enemy.tryGet<Shielded>()) {
        if (isBehind && shield->turnsAt == 0)
            shield->turnsAt = now + shield->turnTicks;
        if (isBehind && now < shield->turnsAt)
            return false;
        shield->turnsAt = 0;
    }
    if (isBehind)
        body.facing = wanted;
    return true;
}

void walk(TickContext& context, const Terrain& terrain, const Fighters& fighters, Entity& entity) {
    Body& body = entity.body();
    if (!body.grounded)
        return;
    noticeHero(context.now(), fighters, entity, 16_u);
    if (isTurning(entity)) {
        body.vx = 0_u;
        return;
    }
    const auto& enemy = entity.get<Enemy>();
    const int side = offsetOf(body.facing).x;
    const Fixed stride = enemy.charging ? enemy.chargeSpeed : enemy.speed;
    const bool mustStop = leavesPatrolArea(entity, stride * side) || !hasFloorAhead(terrain, body.box(), side, stride);
    body.vx = mustStop ? 0_u : stride * side;
    if (mustStop && !enemy.charging && enemy.patrol >= stride)
        turnRound(body);
}

void hop(TickContext& context, const Terrain& terrain, const Fighters& fighters, Entity& entity) {
    Body& body = entity.body();
    auto& hopping = entity.get<Hopping>();
    if (!body.grounded)
        return;
    body.vx = 0_u;
    if (hopping.hopsAt == 0)
        hopping.hopsAt = context.now() + hopping.restTicks;
    noticeHero(context.now(), fighters, entity, tileLength * 3);
    if (context.now() < hopping.hopsAt)
        return;

    const auto& enemy = entity.get<Enemy>();
    const Fixed speed = enemy.charging ? enemy.chargeSpeed : enemy.speed;
    const Fixed gravity = std::max(settingsOf(context.content).gravity, 0.125_u);
    const Fixed length = speed * (2 * hopping.hopSpeed.raw() / gravity.raw());
    const auto canHop = [&] {
        const Fixed distance = length * offsetOf(body.facing).x;
        return !leavesPatrolArea(entity, distance) && canLandAt(terrain, body.box(), distance);
    };
    if (!canHop() && !enemy.charging)
        turnRound(body);
    body.vx = canHop() ? speed * offsetOf(body.facing).x : 0_u;
    body.vy = -hopping.hopSpeed;
    body.grounded = false;
    hopping.hopsAt = 0;
    context.emitEvent(EventKind::Jump, entity);
}

void fly(TickContext& context, const Fighters& fighters, Entity& entity) {
    constexpr Fixed agility = 0.125_u;
    constexpr int degreesPerTick = 3;
    Body& body = entity.body();
    auto& enemy = entity.get<Enemy>();
    const auto& flying = entity.get<Flying>();
    // After a hit it draws back until it can hit again.
    const bool hunts = flying.swoopRange > 0_u && context.now() >= enemy.nextHitAt;
    const Entity* hero =
        hunts ? nearestHeroIn(fighters, grown(patrolAreaOf(entity), flying.swoopRange), entity) : nullptr;
    enemy.charging = hero != nullptr && turnTo(context.now(), entity, *hero);

    Vec wanted;
    if (enemy.charging) {
        wanted = scaledTo(hero->body().box().centre() - body.box().centre(), enemy.chargeSpeed);
    } else {
        const auto& home = entity.get<Home>();
        const Fixed fromHome = body.x - home.x;
        if (fromHome.abs() > enemy.patrol && !isTurning(entity))
            body.facing = fromHome > 0_u ? Direction::Left : Direction::Right;
        const bool staysPut = enemy.patrol == 0_u && fromHome.abs() <= enemy.speed * 8;
        const Fixed height = home.y + vectorAtAngle(context.now() % fullTurn * degreesPerTick % fullTurn, flying.bob).y;
        const Fixed fastest = std::max(enemy.speed, enemy.chargeSpeed);
        wanted = {staysPut ? 0_u : enemy.speed * offsetOf(body.facing).x,
                  std::clamp((height - body.y) / 8, -fastest, fastest)};
    }
    body.vx = approach(body.vx, wanted.x, agility);
    body.vy = approach(body.vy, wanted.y, agility);
}

} // namespace fuseyard::platformer
