#include "gamecore/games/platformer/rules/combat.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/boss.h"
#include "gamecore/games/platformer/rules/modes.h"
#include "gamecore/rules/teams.h"

namespace fuseyard::platformer {
namespace {

void awardPoints(TickContext& context, PlayerId id, int points) {
    if (id == 0)
        return;
    if (Entity* player = context.world.findPlayer(id))
        player->get<Player>().points += points;
}

bool isInvincible(const Entity& fighter, Tick now) {
    return fighter.getOrDefault<Player>().invincible || now < fighter.getOrDefault<Hero>().invincibleUntil;
}

void knockBack(const PlatformerSettings& settings, Entity& target, int side) {
    Body& body = target.body();
    Hero* hero = target.tryGet<Hero>();
    if (!hero) {
        body.vx = enemyKnockBack(settings) * side;
        return;
    }
    body.vx = settings.knockBack * side;
    body.vy = -(side == 0 ? upwardHitLift(settings) : sideHitLift(settings));
    body.grounded = false;
    hero->rising = false;
    hero->climbing = false;
    hero->drift = 0_u;
}

template <typename Component>
Fighters indexFighters(TickContext& context) {
    std::vector<Fighters::Entry> entries;
    entries.reserve(32);
    context.forEachOnLevel<Component>([&](Entity& entity, const Component&) {
        if (inPlay(entity))
            entries.push_back({entity.body().box(), &entity});
    });
    return Fighters(std::move(entries));
}

bool isDeflected(const Entity& target, const Hit& hit, Tick now) {
    if (!hit.isWeapon)
        return false;
    if (now < target.getOrDefault<Player>().protectedUntil)
        return true;
    if (target.has<Boss>() && !isVulnerable(target.get<Boss>()))
        return true;
    // A hit from behind pushes the target the way that it faces.
    return target.has<Shielded>() && hit.side != offsetOf(target.body().facing).x;
}

void hurtByTouch(TickContext& context, Entity& hero, const Hit& hit) {
    if (beginTouchProof(context.now(), hero.get<Hero>()))
        hurt(context, hero, hit);
}

/// It kills all but an invincible hero.
Hit deadlyHit(const Entity& hero, EntityId source = 0) {
    return {.damage = hero.get<Health>().current, .source = source};
}

} // namespace

Fighters fightersOf(TickContext& context) {
    return indexFighters<Health>(context);
}

Fighters heroesOf(TickContext& context) {
    return indexFighters<Hero>(context);
}

bool canBeHurtBy(const Content& content, const World& world, const Entity& target, PlayerId attacker) {
    return !target.has<Hero>() || (modeOf(content).hasFriendlyFire() && !areTeammates(world, target, attacker));
}

void hurt(TickContext& context, Entity& target, const Hit& hit) {
    if (!inPlay(target) || isInvincible(target, context.now()))
        return;
    if (hit.isWeapon && !canBeHurtBy(context.content, context.world, target, hit.attacker))
        return;
    if (isDeflected(target, hit, context.now())) {
        context.emitEvent(EventKind::Deflect, target);
        return;
    }
    const PlatformerSettings& settings = settingsOf(context.content);
    const auto& health = target.get<Health>();
    context.noteHurt(target, hit.damage, hit.attacker, hit.source);
    awardPoints(context, hit.attacker, settings.pointsPerHit);
    if (hit.damage >= health.current) {
        awardPoints(context, hit.attacker, target.has<Player>() ? settings.playerPoints : settings.enemyPoints);
        kill(context, target, hit.attacker);
        return;
    }
    sufferHit(settings, context.now(), target, hit);
    context.emitEvent(EventKind::Hurt, target, hit.attacker);
}

void sufferHit(const PlatformerSettings& settings, Tick now, Entity& target, const Hit& hit) {
    auto& health = target.get<Health>();
    Q_ASSERT(hit.damage < health.current);
    health.current -= hit.damage;
    health.stunnedUntil = now + stunTicks;
    if (Special* special = target.tryGet<Special>())
        special->endsAt = 0;
    if (!target.has<Boss>())
        knockBack(settings, target, hit.side);
}

Hit hitOfHazard(const Entity& hazard, const Box& place, const Entity& hero) {
    const int side = hero.body().box().centre().x < place.centre().x ? -1 : 1;
    return {.damage = hazard.get<Hazard>().damage, .side = side, .source = hazard.id};
}

bool beginTouchProof(Tick now, Hero& hero) {
    if (now < hero.spikeProofUntil)
        return false;
    hero.spikeProofUntil = now + touchProofTicks;
    return true;
}

void hurtByTile(TickContext& context, Entity& hero, Collision danger) {
    if (danger == Collision::Lava)
        hurt(context, hero, deadlyHit(hero));
    else
        hurtByTouch(context, hero, {.damage = settingsOf(context.content).spikeDamage});
}

void hurtByHazard(TickContext& context, Entity& hero, const Entity& hazard) {
    if (hazard.get<Hazard>().deadly)
        hurt(context, hero, deadlyHit(hero, hazard.id));
    else
        hurtByTouch(context, hero, hitOfHazard(hazard, hazard.body().box(), hero));
}

void kill(TickContext& context, Entity& target, PlayerId killer) {
    auto& health = target.get<Health>();
    health.current = 0;
    health.returnsAt = context.now() + health.returnTicks;
    target.body().vx = 0_u;
    target.body().vy = 0_u;
    if (Player* player = target.tryGet<Player>())
        player->out = true;
    context.emitEvent(EventKind::Death, target, killer);
    if (target.has<Boss>())
        onBossDefeated(context, target);
    modeOf(context.content).onDeath(context, target, killer);
}

Box specialAttackArea(const Entity& hero) {
    constexpr Fixed minRange = 10_u;
    const auto& special = hero.get<Special>();
    const Fixed forward = std::max(special.speed, minRange) * offsetOf(hero.body().facing).x;
    return hero.body().box().swept({forward, -special.lift});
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

void hitWithSpecial(TickContext& context, const Fighters& fighters, const Entity& hero, const Box& area) {
    const auto& special = hero.get<Special>();
    const Hit hit{.damage = special.damage,
                  .side = offsetOf(hero.body().facing).x,
                  .attacker = playerIdOf(hero),
                  .isWeapon = true};
    fighters.forEachOverlap(area, [&](Entity* target) {
        auto& health = target->get<Health>();
        if (target == &hero || context.now() < health.immuneUntil)
            return;
        health.immuneUntil = special.endsAt;
        hurt(context, *target, hit);
    });
}

} // namespace fuseyard::platformer
