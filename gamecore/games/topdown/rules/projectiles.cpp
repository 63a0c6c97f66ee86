#include "gamecore/games/topdown/rules/projectiles.h"

#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/modes.h"
#include "gamecore/games/topdown/rules/pilots.h"
#include "gamecore/games/topdown/settings.h"
#include "gamecore/physics/ray.h"
#include "gamecore/rules/seen_targets.h"

namespace fuseyard::topdown {
namespace {

bool isAlive(const Entity& entity) {
    return entity.getOrDefault<Pilot>().health > 0 || entity.getOrDefault<Monster>().health > 0;
}

bool mayHit(const TickContext& context, const Projectile& projectile, const Entity& target) {
    if (projectile.owner == 0)
        return target.has<Pilot>();
    return target.has<Monster>() ||
           (modeOf(context.content).traits.playersAreRivals && playerIdOf(target) != projectile.owner);
}

/// Hurts `struck`, which may be null, and every target whose centre is within the blast radius.
void explode(TickContext& context, const Targets& targets, const Entity& missile, const Entity* struck) {
    const TopdownSettings& settings = settingsOf(context.content);
    const auto& projectile = missile.get<Projectile>();
    const Vec centre = centreOf(missile);
    const Fixed radius = settings.blastRadius * unitsPerTile;
    const Box around{centre.x - radius - tileLength, centre.y - radius - tileLength, (radius + tileLength) * 2,
                     (radius + tileLength) * 2};
    targets.forEachOverlap(around, [&](Entity* target) {
        if (target != struck && lengthOf(centreOf(*target) - centre) > radius)
            return;
        const int damage =
            target->has<Pilot>() ? projectile.damage * settings.friendlyPercent / 100 : projectile.damage;
        hurt(context, *target, damage, projectile.owner);
    });
    Entity blast = makeEntityAt(context.content, context.world, "blast", centre);
    blast.get<Blast>().beganAt = context.now();
    context.emitEvent(EventKind::Explosion, blast);
    context.spawn(blast);
}

} // namespace

bool isTarget(const Entity& entity) {
    return entity.hasAny<Pilot, Monster>() && isAlive(entity);
}

Targets targetsOf(TickContext& context) {
    std::vector<Targets::Entry> entries;
    for (Entity& entity : context.world.entities)
        if (isTarget(entity))
            entries.push_back({entity.body().box(), &entity});
    return Targets(std::move(entries));
}

int shotsInFlight(const World& world, PlayerId player) {
    return static_cast<int>(std::ranges::count_if(world.entities, [player](const Entity& entity) {
        return entity.has<Projectile>() && !entity.markedForRemoval && entity.get<Projectile>().owner == player;
    }));
}

void launch(TickContext& context, const Entity& shooter, const char* prefab, int degrees, int damage) {
    // It starts inside the shooter's hitbox, so it never starts beyond a wall.
    Entity shot = makeEntityAt(context.content, context.world, prefab, centreOf(shooter) + vectorAtAngle(degrees, 4_u));
    auto& projectile = shot.get<Projectile>();
    projectile.owner = playerIdOf(shooter);
    projectile.firedAt = context.now();
    projectile.damage = damage;
    const Vec speed = vectorAtAngle(degrees, perTick(projectile.speed));
    shot.body().vx = speed.x;
    shot.body().vy = speed.y;
    context.emitEvent(EventKind::Shoot, shot, projectile.owner);
    context.spawn(shot);
}

ShotHit flyShot(TickContext& context, const Ground& ground, const Targets& targets, Entity& shot) {
    Body& body = shot.body();
    const auto& projectile = shot.get<Projectile>();
    const Ray way{centreOf(shot), centreOf(shot) + Vec{body.vx, body.vy}};
    std::optional<int> nearest = way.meets(ground.terrain());
    ShotHit hit{.wall = nearest.has_value()};
    const auto consider = [&](Entity& target, const Box& box) {
        // The shot touches a box exactly when its centre is inside that box grown by half the shot's size.
        const auto along = way.meets(
            Box{box.x - body.width / 2, box.y - body.height / 2, box.width + body.width, box.height + body.height});
        if (along && (!nearest || *along < *nearest) && isAlive(target) && mayHit(context, projectile, target)) {
            nearest = along;
            hit = {.target = &target};
        }
    };
    forEachTargetSeenBy(projectile.owner, context.world, body.level, targets, body.box().swept({body.vx, body.vy}),
                        consider);
    body.moveTo(body.box().moved(way.pointAt(nearest.value_or(Ray::whole)) - way.from));
    shot.markedForRemoval = nearest.has_value() || context.now() >= projectile.firedAt + projectile.lifeTicks;
    return hit;
}

void moveProjectiles(TickContext& context, const Ground& ground, const Targets& targets) {
    context.forEach<Blast>([&](Entity& entity, const Blast& blast) {
        entity.markedForRemoval = context.now() >= blast.beganAt + Blast::ticks;
    });
    context.forEach<Projectile>([&](Entity& shot, const Projectile& projectile) {
        const ShotHit hit = flyShot(context, ground, targets, shot);
        if (projectile.explodes && shot.markedForRemoval)
            explode(context, targets, shot, hit.target);
        else if (hit.wall)
            context.emitEvent(EventKind::Impact, shot);
        else if (hit.target)
            hurt(context, *hit.target, projectile.damage, projectile.owner);
    });
}

} // namespace fuseyard::topdown
