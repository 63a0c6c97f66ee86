#include "gamecore/rules/topdown/pilots.h"

#include "gamecore/base/indexing.h"
#include "gamecore/nav/grid_search.h"
#include "gamecore/rules/game.h"
#include "gamecore/rules/topdown/projectiles.h"
#include "gamecore/rules/topdown/skills.h"

namespace fuseyard::topdown {
namespace {

constexpr int richest = 1'000'000'000;

/// Helicopters are in each other's way, and people on foot are not.
Terrain terrainFor(const Turn& turn, const Ground& ground, const Entity& player) {
    Terrain terrain = ground.terrain();
    for (const Entity& other : isArena(turn.content) ? std::span(turn.world.entities) : std::span<Entity>())
        if (other.has<Pilot>() && other.id != player.id && !other.get<Player>().out)
            terrain.add({other.body().box()});
    return terrain;
}

std::vector<const Entity*> padsOf(const Turn& turn) {
    std::vector<const Entity*> pads;
    for (const Entity& spawn : turn.content.spawns)
        if (spawn.body().level == turn.world.match.level)
            pads.push_back(&spawn);
    std::ranges::stable_sort(pads, {}, [](const Entity* pad) { return pad->get<Pad>().number; });
    return pads;
}

void reward(Turn& turn, Entity& killer, const Entity& victim) {
    auto& pilot = killer.get<Pilot>();
    int& points = killer.get<Player>().points;
    if (isArena(turn.content)) {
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
        turn.announce(EventKind::LevelUp, killer);
}

void fell(Turn& turn, Entity& player) {
    player.get<Player>().out = true;
    player.get<Pilot>().placing = Skill::Missile;
    player.body().vx = player.body().vy = 0_u;
    if (isArena(turn.content))
        turn.forEach<Projectile>([&](Entity& shot, const Projectile& projectile) {
            shot.doomed = projectile.owner == player.get<Player>().id;
        });
}

void fireRocket(Turn& turn, Entity& player) {
    const TopdownSettings& settings = turn.content.settings.topdown;
    const auto& controls = player.get<Player>();
    auto& pilot = player.get<Pilot>();
    if ((!has(controls.held, Action::Shoot) && !has(controls.held, Action::Special)) || turn.now() < pilot.nextShotAt ||
        turn.world.roster.size() < 2 ||
        (shotsOf(turn.world, controls.id) >= settings.arenaMissiles && !controls.endlessAmmunition))
        return;
    pilot.shotAt = turn.now();
    pilot.nextShotAt = turn.now() + settings.arenaMissileTicks;
    launch(turn, player, "rocket", controls.aim, settings.arenaMissileDamage);
}

} // namespace

bool isArena(const Content& content) {
    return std::string_view(content.mode->name) == "arena";
}

void standPilot(const Turn& turn, const Ground& ground, Entity& player, Vec place) {
    const Terrain terrain = terrainFor(turn, ground, player);
    Body& body = player.body();
    const auto around = [&](Vec middle) { return body.box().moved(middle - body.box().centre()); };
    const Cell wanted = cellAt(place);
    const Cell inside = ground.size().clamped(wanted);
    const auto fits = [&](Cell cell) { return !terrain.blocks(around(boxOf(cell).centre())); };
    body.moveTo(around(terrain.blocks(around(place))
                           ? boxOf(nearestCell(ground.size(), inside, fits).value_or(inside)).centre()
                           : place));
    body.vx = body.vy = 0_u;
    body.level = turn.world.match.level;
}

void enterPilot(Turn& turn, const Ground& ground, Entity& player) {
    auto& pilot = player.get<Pilot>();
    const std::vector<const Entity*> pads = padsOf(turn);
    const Entity* pad = pads.empty() ? nullptr : at(pads, pilot.seat % countOf(pads));
    standPilot(turn, ground, player,
               pad ? middleOf(*pad) : boxOf(Cell{ground.size().width / 2, ground.size().height / 2}).centre());
    player.get<Player>().aim = pad ? pad->get<Pad>().facing : 0;
    player.get<Player>().out = false;
    pilot.health = turn.content.settings.topdown.health;
    pilot.hurtAt = 0;
}

void movePlayer(Turn& turn, const Ground& ground, Entity& player) {
    const TopdownSettings& settings = turn.content.settings.topdown;
    const Actions held = player.get<Player>().held;
    const Vec way{1_u * (int{has(held, Action::Right)} - int{has(held, Action::Left)}),
                  1_u * (int{has(held, Action::Down)} - int{has(held, Action::Up)})};
    const Fixed speed = perTick(isArena(turn.content) ? settings.flyingSpeed : settings.speed);
    walk(terrainFor(turn, ground, player), player.body(), scaledTo(way, speed));
}

void useWeapons(Turn& turn, Entity& player) {
    if (isArena(turn.content))
        return fireRocket(turn, player);
    const TopdownSettings& settings = turn.content.settings.topdown;
    const auto& controls = player.get<Player>();
    auto& pilot = player.get<Pilot>();
    if (has(controls.pressed, Action::Trap))
        pilot.placing = static_cast<Skill>((static_cast<int>(pilot.placing) + 1) % countOf(skillNames));
    if (has(controls.held, Action::Shoot) && pilot.placing == Skill::Missile && turn.now() >= pilot.nextShotAt) {
        pilot.shotAt = turn.now();
        pilot.nextShotAt = turn.now() + settings.gunTicks;
        launch(turn, player, "bullet", controls.aim, settings.gunDamage);
    }
    if (has(controls.held, Action::Special) && turn.now() >= pilot.nextMissileAt) {
        pilot.shotAt = turn.now();
        pilot.nextMissileAt = turn.now() + (controls.endlessAmmunition ? settings.gunTicks : settings.missileTicks);
        launch(turn, player, "missile", controls.aim, effectOf(settings, Skill::Missile, pilot.missileSkill));
    }
}

void hurt(Turn& turn, Entity& target, int damage, PlayerId attacker) {
    const bool isPilot = target.has<Pilot>();
    int& health = isPilot ? target.get<Pilot>().health : target.get<Creep>().health;
    if (health == 0 || damage == 0 || target.get<Player>().invincible)
        return;
    health = std::max(0, health - damage);
    (isPilot ? target.get<Pilot>().hurtAt : target.get<Creep>().hurtAt) = turn.now();
    turn.announce(health == 0 ? EventKind::Death : isPilot ? EventKind::Hurt : EventKind::Impact, target, attacker);
    if (health > 0)
        return;
    if (Entity* killer = attacker != 0 ? turn.world.findPlayer(attacker) : nullptr)
        reward(turn, *killer, target);
    if (isPilot)
        fell(turn, target);
    else
        target.doomed = true;
}

} // namespace fuseyard::topdown
