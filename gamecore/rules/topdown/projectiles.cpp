#include "gamecore/rules/topdown/projectiles.h"

#include "gamecore/physics/ray.h"
#include "gamecore/rules/topdown/pilots.h"

namespace fuseyard::topdown {
namespace {

bool isAlive(const Entity& entity) {
    return entity.get<Pilot>().health > 0 || entity.get<Creep>().health > 0;
}

bool mayHit(const Turn& turn, const Projectile& projectile, const Entity& target) {
    if (projectile.owner == 0)
        return target.has<Pilot>();
    return target.has<Creep>() || (isArena(turn.content) && target.get<Player>().id != projectile.owner);
}

void explode(Turn& turn, const Targets& targets, const Entity& missile, const Entity* struck) {
    const TopdownSettings& settings = turn.content.settings.topdown;
    const auto& projectile = missile.get<Projectile>();
    const Vec middle = middleOf(missile);
    const Fixed radius = settings.blastRadius * unitsPerTile;
    const Box around{middle.x - radius - tileLength, middle.y - radius - tileLength, (radius + tileLength) * 2,
                     (radius + tileLength) * 2};
    targets.forEachOverlap(around, [&](Entity* target) {
        if (target == struck || lengthOf(middleOf(*target) - middle) <= radius)
            hurt(turn, *target,
                 target->has<Pilot>() ? projectile.damage * settings.friendlyPercent / 100 : projectile.damage,
                 projectile.owner);
    });
    Entity blast = madeAt(turn.content, turn.world, "blast", middle);
    blast.get<Blast>().beganAt = turn.now();
    turn.announce(EventKind::Explosion, blast);
    turn.spawn(blast);
}

} // namespace

Targets targetsOf(Turn& turn) {
    std::vector<Targets::Entry> entries;
    for (Entity& entity : turn.world.entities)
        if ((entity.has<Pilot>() || entity.has<Creep>()) && isAlive(entity))
            entries.push_back({entity.body().box(), &entity});
    return Targets(std::move(entries));
}

int shotsOf(const World& world, PlayerId player) {
    return static_cast<int>(std::ranges::count_if(world.entities, [player](const Entity& entity) {
        return entity.has<Projectile>() && !entity.doomed && entity.get<Projectile>().owner == player;
    }));
}

void launch(Turn& turn, const Entity& shooter, const char* prefab, int degrees, int damage) {
    // It starts inside the shooter's hitbox, so it never starts beyond a wall.
    Entity shot = madeAt(turn.content, turn.world, prefab, middleOf(shooter) + headingOf(degrees, 4_u));
    auto& projectile = shot.get<Projectile>();
    projectile.owner = shooter.get<Player>().id;
    projectile.firedAt = turn.now();
    projectile.damage = damage;
    const Vec speed = headingOf(degrees, perTick(projectile.speed));
    shot.body().vx = speed.x;
    shot.body().vy = speed.y;
    turn.announce(EventKind::Shoot, shot, projectile.owner);
    turn.spawn(shot);
}

Entity* fly(Turn& turn, const Ground& ground, const Targets& targets, Entity& shot) {
    Body& body = shot.body();
    const auto& projectile = shot.get<Projectile>();
    const Ray way{middleOf(shot), middleOf(shot) + Vec{body.vx, body.vy}};
    std::optional<int> nearest = way.meets(ground.terrain());
    Entity* struck = nearest ? &shot : nullptr;
    targets.forEachOverlap(body.box().swept({body.vx, body.vy}), [&](Entity* target) {
        const Box box = target->body().box();
        const auto along = way.meets(
            Box{box.x - body.width / 2, box.y - body.height / 2, box.width + body.width, box.height + body.height});
        if (along && (!nearest || *along < *nearest) && isAlive(*target) && mayHit(turn, projectile, *target)) {
            nearest = along;
            struck = target;
        }
    });
    body.moveTo(body.box().moved(way.pointAt(nearest.value_or(Ray::whole)) - way.from));
    shot.doomed = struck != nullptr || turn.now() >= projectile.firedAt + projectile.lifeTicks;
    return struck;
}

void moveProjectiles(Turn& turn, const Ground& ground, const Targets& targets) {
    turn.forEach<Blast>(
        [&](Entity& entity, const Blast& blast) { entity.doomed = turn.now() >= blast.beganAt + Blast::ticks; });
    turn.forEach<Projectile>([&](Entity& shot, const Projectile& projectile) {
        Entity* struck = fly(turn, ground, targets, shot);
        if (projectile.explodes && shot.doomed)
            explode(turn, targets, shot, struck);
        else if (struck == &shot)
            turn.announce(EventKind::Impact, shot);
        else if (struck)
            hurt(turn, *struck, projectile.damage, projectile.owner);
    });
}

} // namespace fuseyard::topdown
