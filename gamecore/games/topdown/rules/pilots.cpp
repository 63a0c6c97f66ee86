#include "gamecore/games/topdown/rules/pilots.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/topdown/components.h"
#include "gamecore/games/topdown/rules/projectiles.h"
#include "gamecore/games/topdown/rules/skills.h"
#include "gamecore/games/topdown/settings.h"
#include "gamecore/nav/grid_search.h"
#include "gamecore/rules/game.h"

namespace fuseyard::topdown {
namespace {

constexpr int richest = 1'000'000'000;

/// Helicopters are in each other's way, and people on foot are not.
Terrain terrainFor(const TickContext& context, const Ground& ground, const Entity& player) {
    Terrain terrain = ground.terrain();
    for (const Entity& other : isArena(context.content) ? std::span(context.world.entities) : std::span<Entity>())
        if (other.has<Pilot>() && other.id != player.id && !other.get<Player>().out)
            terrain.add({other.body().box()});
    return terrain;
}

std::vector<const Entity*> padsOf(const TickContext& context) {
    std::vector<const Entity*> pads;
    for (const Entity& spawn : context.content.spawns)
        if (spawn.body().level == context.world.match.level)
            pads.push_back(&spawn);
    std::ranges::stable_sort(pads, {}, [](const Entity* pad) { return pad->getOrDefault<Pad>().number; });
    return pads;
}

void reward(TickContext& context, Entity& killer, const Entity& victim) {
    auto& pilot = killer.get<Pilot>();
    int& points = killer.get<Player>().points;
    if (isArena(context.content)) {
        points += victim.has<Pilot>() && &victim != &killer ? 1 : 0;
        return;
    }
    if (!victim.has<Creep>())
        return;
    const auto& creep = victim.get<Creep>();
    const int level = levelOf(pilot);
    points = std::min(points + creep.score, richest);
    pilot.money = std::min(pilot.money + creep.money, richest);
    pilot.experience = std::min(pilot.experience + creep.experience, richest);
    if (levelOf(pilot) > level)
        context.emitEvent(EventKind::LevelUp, killer);
}

void fell(TickContext& context, Entity& player) {
    player.get<Player>().out = true;
    player.get<Pilot>().placing = Skill::Missile;
    player.body().vx = player.body().vy = 0_u;
    if (isArena(context.content))
        context.forEach<Projectile>([&](Entity& shot, const Projectile& projectile) {
            shot.markedForRemoval = projectile.owner == player.get<Player>().id;
        });
}

void fireRocket(TickContext& context, Entity& player) {
    const TopdownSettings& settings = settingsOf(context.content);
    const auto& controls = player.get<Player>();
    auto& pilot = player.get<Pilot>();
    if ((!has(controls.held, Action::Shoot) && !has(controls.held, Action::Special)) ||
        context.now() < pilot.nextShotAt || context.world.roster.size() < 2 ||
        (shotsOf(context.world, controls.id) >= settings.arenaMissiles && !controls.endlessAmmunition))
        return;
    pilot.shotAt = context.now();
    pilot.nextShotAt = context.now() + settings.arenaMissileTicks;
    launch(context, player, "rocket", controls.aim, settings.arenaMissileDamage);
}

} // namespace

bool isArena(const Content& content) {
    return std::string_view(content.mode->name) == "arena";
}

void standPilot(const TickContext& context, const Ground& ground, Entity& player, Vec place) {
    const Terrain terrain = terrainFor(context, ground, player);
    Body& body = player.body();
    const auto around = [&](Vec middle) { return body.box().moved(middle - body.box().centre()); };
    const Cell wanted = cellAt(place);
    const Cell inside = ground.size().clamped(wanted);
    const auto fits = [&](Cell cell) { return !terrain.blocks(around(boxOf(cell).centre())); };
    body.moveTo(around(terrain.blocks(around(place))
                           ? boxOf(nearestCell(ground.size(), inside, fits).value_or(inside)).centre()
                           : place));
    body.vx = body.vy = 0_u;
    body.level = context.world.match.level;
}

void enterPilot(TickContext& context, const Ground& ground, Entity& player) {
    auto& pilot = player.get<Pilot>();
    const std::vector<const Entity*> pads = padsOf(context);
    const Entity* pad = pads.empty() ? nullptr : at(pads, pilot.seat % countOf(pads));
    standPilot(context, ground, player,
               pad ? middleOf(*pad) : boxOf(Cell{ground.size().width / 2, ground.size().height / 2}).centre());
    player.get<Player>().aim = pad ? pad->getOrDefault<Pad>().facing : 0;
    player.get<Player>().out = false;
    pilot.health = settingsOf(context.content).health;
    pilot.hurtAt = 0;
}

void movePlayer(TickContext& context, const Ground& ground, Entity& player) {
    const TopdownSettings& settings = settingsOf(context.content);
    const Actions held = player.get<Player>().held;
    const Vec way{1_u * (int{has(held, Action::Right)} - int{has(held, Action::Left)}),
                  1_u * (int{has(held, Action::Down)} - int{has(held, Action::Up)})};
    const Fixed speed = perTick(isArena(context.content) ? settings.flyingSpeed : settings.speed);
    walk(terrainFor(context, ground, player), player.body(), scaledTo(way, speed));
}

void useWeapons(TickContext& context, Entity& player) {
    if (isArena(context.content))
        return fireRocket(context, player);
    const TopdownSettings& settings = settingsOf(context.content);
    const auto& controls = player.get<Player>();
    auto& pilot = player.get<Pilot>();
    if (has(controls.pressed, Action::Trap))
        pilot.placing = static_cast<Skill>((static_cast<int>(pilot.placing) + 1) % countOf(skillNames));
    if (has(controls.held, Action::Shoot) && pilot.placing == Skill::Missile && context.now() >= pilot.nextShotAt) {
        pilot.shotAt = context.now();
        pilot.nextShotAt = context.now() + settings.gunTicks;
        launch(context, player, "bullet", controls.aim, settings.gunDamage);
    }
    if (has(controls.held, Action::Special) && context.now() >= pilot.nextMissileAt) {
        pilot.shotAt = context.now();
        pilot.nextMissileAt = context.now() + (controls.endlessAmmunition ? settings.gunTicks : settings.missileTicks);
        launch(context, player, "missile", controls.aim, effectOf(settings, Skill::Missile, pilot.missileSkill));
    }
}

void hurt(TickContext& context, Entity& target, int damage, PlayerId attacker) {
    const bool isPilot = target.has<Pilot>();
    int& health = isPilot ? target.get<Pilot>().health : target.get<Creep>().health;
    if (health == 0 || damage == 0 || target.getOrDefault<Player>().invincible)
        return;
    health = std::max(0, health - damage);
    (isPilot ? target.get<Pilot>().hurtAt : target.get<Creep>().hurtAt) = context.now();
    context.emitEvent(health == 0 ? EventKind::Death : isPilot ? EventKind::Hurt : EventKind::Impact, target, attacker);
    if (health > 0)
        return;
    if (Entity* killer = attacker != 0 ? context.world.findPlayer(attacker) : nullptr)
        reward(context, *killer, target);
    if (isPilot)
        fell(context, target);
    else
        target.markedForRemoval = true;
}

} // namespace fuseyard::topdown
