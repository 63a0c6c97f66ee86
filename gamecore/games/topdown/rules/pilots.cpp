#include "gamecore/games/topdown/rules/pilots.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/modes.h"
#include "gamecore/games/topdown/settings.h"
#include "gamecore/nav/grid_search.h"

namespace fuseyard::topdown {
namespace {

/// The obstacles for one player, which include the other players in a mode where they fly.
Terrain terrainFor(const TickContext& context, const Ground& ground, const Entity& player) {
    Terrain terrain = ground.terrain();
    if (!modeOf(context.content).traits.playersFly)
        return terrain;
    for (const Entity& other : context.world.entities)
        if (other.has<Pilot>() && other.id != player.id && !other.get<Player>().out)
            terrain.add({other.body().box()});
    return terrain;
}

/// Returns the spawn point for a seat, or null if the level in play has none.
const Entity* spawnPointFor(const TickContext& context, int seat) {
    std::vector<const Entity*> spawns;
    for (const Entity& spawn : context.content.spawns)
        if (spawn.body().level == context.world.match.level)
            spawns.push_back(&spawn);
    std::ranges::stable_sort(spawns, {},
                             [](const Entity* spawn) { return spawn->getOrDefault<NumberedSpawn>().number; });
    return spawns.empty() ? nullptr : at(spawns, seat % countOf(spawns));
}

void killPilot(TickContext& context, Entity& player) {
    player.get<Player>().out = true;
    player.get<Pilot>().trapInHand = noTrap;
    player.body().vx = player.body().vy = 0_u;
    modeOf(context.content).onPlayerDeath(context, player);
}

} // namespace

void placePilot(const TickContext& context, const Ground& ground, Entity& player, Vec place) {
    const Terrain terrain = terrainFor(context, ground, player);
    Body& body = player.body();
    const auto boxAround = [&](Vec centre) { return body.box().moved(centre - body.box().centre()); };
    if (terrain.blocks(boxAround(place))) {
        const Cell inside = ground.size().clamped(cellAt(place));
        const auto fits = [&](Cell cell) { return !terrain.blocks(boxAround(boxOf(cell).centre())); };
        place = boxOf(nearestCell(ground.size(), inside, fits).value_or(inside)).centre();
    }
    body.moveTo(boxAround(place));
    body.vx = body.vy = 0_u;
    body.level = context.world.match.level;
}

void spawnPilot(TickContext& context, const Ground& ground, Entity& player) {
    auto& pilot = player.get<Pilot>();
    const Entity* spawn = spawnPointFor(context, pilot.seat);
    const Cell levelCentre{ground.size().width / 2, ground.size().height / 2};
    placePilot(context, ground, player, spawn ? centreOf(*spawn) : boxOf(levelCentre).centre());
    player.get<Player>().aim = spawn ? spawn->getOrDefault<NumberedSpawn>().facing : 0;
    player.get<Player>().out = false;
    pilot.health = settingsOf(context.content).health;
    pilot.hurtAt = 0;
}

void revivePilot(TickContext& context, const Ground& ground, Entity& player) {
    spawnPilot(context, ground, player);
    context.emitEvent(EventKind::Appear, player);
}

void movePlayer(TickContext& context, const Ground& ground, Entity& player) {
    const Actions held = player.get<Player>().held;
    const Vec direction{1_u * (int{has(held, Action::Right)} - int{has(held, Action::Left)}),
                        1_u * (int{has(held, Action::Down)} - int{has(held, Action::Up)})};
    const Fixed speed = perTick(modeOf(context.content).playerSpeed(context.content));
    walk(terrainFor(context, ground, player), player.body(), scaledTo(direction, speed));
}

void takeKits(TickContext& context, Entity& player) {
    context.forEach<Kit>([&](Entity& entity, const Kit& kit) {
        if (!entity.body().box().overlaps(player.body().box()))
            return;
        int& health = player.get<Pilot>().health;
        health = std::min(health + kit.amount, settingsOf(context.content).health);
        entity.markedForRemoval = true;
        context.emitEvent(EventKind::Pickup, entity, player.get<Player>().id);
    });
}

void hurt(TickContext& context, Entity& target, int damage, PlayerId attacker, EntityId source) {
    const bool isPilot = target.has<Pilot>();
    int& health = isPilot ? target.get<Pilot>().health : target.get<Monster>().health;
    Tick& hurtAt = isPilot ? target.get<Pilot>().hurtAt : target.get<Monster>().hurtAt;
    if (health == 0 || damage == 0 || target.getOrDefault<Player>().invincible)
        return;
    if (attacker != 0 && context.now() < target.getOrDefault<Player>().protectedUntil)
        return;
    context.noteHurt(target, damage, attacker, source);
    health = std::max(0, health - damage);
    hurtAt = context.now();
    if (health > 0) {
        context.emitEvent(isPilot ? EventKind::Hurt : EventKind::Impact, target, attacker);
        return;
    }
    context.emitEvent(EventKind::Death, target, attacker);
    Entity* killer = attacker != 0 ? context.world.findPlayer(attacker) : nullptr;
    if (killer)
        modeOf(context.content).rewardKill(context, *killer, target);
    if (isPilot)
        killPilot(context, target);
    else
        target.markedForRemoval = true;
}

} // namespace fuseyard::topdown
