#include "gamecore/games/platformer/rules/heroes.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/settings.h"

namespace fuseyard::platformer {
namespace {

constexpr Tick tauntTicks = 72;
constexpr Tick spikeRestTicks = 30;

/// Standing on the point counts for more than standing near it.
int crowdAt(TickContext& context, const Box& spawn) {
    constexpr Fixed margin = tileLength * 3;
    const Box around{spawn.x - margin, spawn.y - margin, spawn.width + margin * 2, spawn.height + margin * 2};
    int crowd = 0;
    context.forEach<Health>([&](const Entity& other, const Health&) {
        if (inPlay(other) && other.body().box().overlaps(spawn))
            crowd += 4;
        else if (inPlay(other) && other.has<Player>() && other.body().box().overlaps(around))
            ++crowd;
    });
    return crowd;
}

Box chooseSpawn(TickContext& context, SpawnChoice choice) {
    std::vector<Box> best;
    int leastCrowd = std::numeric_limits<int>::max();
    for (const Entity& spawn : context.content.spawns) {
        if (spawn.body().level != context.world.match.level)
            continue;
        const int crowd = crowdAt(context, spawn.body().box());
        if (crowd < leastCrowd)
            best.clear();
        leastCrowd = std::min(leastCrowd, crowd);
        if (crowd == leastCrowd)
            best.push_back(spawn.body().box());
    }
    if (best.empty())
        return boxOf(Cell{2, 2});
    return choice == SpawnChoice::First ? best.front() : at(best, context.world.match.random.below(countOf(best)));
}

void act(TickContext& context, const Terrain& terrain, Entity& entity, Hero& hero) {
    const PlatformerSettings& settings = settingsOf(context.content);
    const Moves moves = movePlayer(settings, terrain, context.now(), entity);
    if (moves.jumped)
        context.emitEvent(EventKind::Jump, entity);
    if (moves.landed)
        context.emitEvent(EventKind::Land, entity);
    if (moves.beganSpecial)
        context.emitEvent(EventKind::Special, entity);
    useWeapon(context, entity);

    const auto& player = entity.get<Player>();
    if (without(player.held, only(Action::Taunt)) != Actions::None) {
        hero.tauntingUntil = 0;
    } else if (has(player.pressed, Action::Taunt) && context.now() >= hero.tauntingUntil) {
        hero.tauntingUntil = context.now() + tauntTicks;
        context.emitEvent(EventKind::Taunt, entity);
    }
    if (context.now() >= hero.spikeProofUntil && terrain.touchesSpikes(entity.body().box())) {
        hero.spikeProofUntil = context.now() + spikeRestTicks;
        hurt(context, entity, {settings.spikeDamage});
    }
}

} // namespace

void enterHero(TickContext& context, const Terrain& terrain, Entity& hero, SpawnChoice choice) {
    const Entity* checkpoint = context.world.find(hero.get<Hero>().checkpoint);
    const Box place = checkpoint ? checkpoint->body().box() : chooseSpawn(context, choice);

    Entity fresh = at(*context.world.catalogue, hero.prefab).entity;
    fresh.id = hero.id;
    fresh.copyAttachmentsFrom(hero);
    fresh.get<Player>() = hero.get<Player>();
    fresh.get<Player>().out = false;
    fresh.get<Health>().current = fresh.get<Health>().full;
    auto& state = fresh.get<Hero>();
    state.checkpoint = hero.get<Hero>().checkpoint;
    state.weapon = hero.get<Hero>().weapon;
    for (int weapon = 1; weapon < weaponCount; ++weapon)
        state.ammo(weapon) = weaponOf(context.content, weapon).get<Bullet>().startAmmo;
    fresh.body().level = context.world.match.level;
    standHero(terrain, fresh.body(), place);
    hero = fresh;
}

void standHero(const Terrain& terrain, Body& body, const Box& place) {
    body.moveTo(terrain.nearestFree(
        {place.centre().x - body.width / 2, place.bottom() - body.height, body.width, body.height}));
    body.grounded = terrain.sweepY(body.box(), 1_u) == 0_u;
}

void predictHero(TickContext& context, const Terrain& terrain, Entity& entity) {
    auto& hero = entity.get<Hero>();
    if (hero.nextShotAt == 0 && hero.shotAt > 0)
        hero.nextShotAt = hero.shotAt + weaponOf(context.content, hero.weapon).get<Bullet>().pause;
    hero.spikeProofUntil = context.now() + 1;
    if (inPlay(entity)) {
        act(context, terrain, entity, hero);
    } else {
        applyGravity(settingsOf(context.content), entity);
        moveBody(terrain, entity.body());
    }
}

void moveHeroes(TickContext& context, const Terrain& terrain) {
    context.forEach<Hero>([&](Entity& entity, Hero& hero) {
        const auto& health = entity.get<Health>();
        if (inPlay(entity)) {
            act(context, terrain, entity, hero);
        } else if (health.current == 0 && context.now() >= health.returnsAt) {
            enterHero(context, terrain, entity, SpawnChoice::Random);
            context.emitEvent(EventKind::Appear, entity);
        } else {
            applyGravity(settingsOf(context.content), entity);
            moveBody(terrain, entity.body());
        }
    });
}

} // namespace fuseyard::platformer
