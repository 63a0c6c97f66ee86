#include "gamecore/games/platformer/rules/heroes.h"

#include "gamecore/base/indexing.h"
#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/weapons.h"
#include "gamecore/rules/teams.h"

namespace fuseyard::platformer {
namespace {

/// Measures how crowded a spawn point is. Anyone who stands on it counts for more than a player who is near it.
int crowdAt(TickContext& context, const Box& spawn) {
    constexpr Fixed margin = tileLength * 3;
    const Box around{spawn.x - margin, spawn.y - margin, spawn.width + margin * 2, spawn.height + margin * 2};
    int crowd = 0;
    context.forEachOnLevel<Health>([&](const Entity& other, const Health&) {
        if (inPlay(other) && other.body().box().overlaps(spawn))
            crowd += 4;
        else if (inPlay(other) && other.has<Player>() && other.body().box().overlaps(around))
            ++crowd;
    });
    return crowd;
}

Box chooseSpawn(TickContext& context, Team team, SpawnChoice choice) {
    const std::vector<const Entity*> spawns = spawnsOfTeam(context.content, context.world.match.level, team);
    // In a race, a death must not be a way to get further.
    if (choice == SpawnChoice::Random && context.content.mode->ranksByTime() && !spawns.empty())
        return spawns.front()->body().box();

    std::vector<Box> best;
    int leastCrowd = std::numeric_limits<int>::max();
    for (const Entity* spawn : spawns) {
        const int crowd = crowdAt(context, spawn->body().box());
        if (crowd < leastCrowd)
            best.clear();
        leastCrowd = std::min(leastCrowd, crowd);
        if (crowd == leastCrowd)
            best.push_back(spawn->body().box());
    }
    // An unfinished map can be played without a spawn point.
    if (best.empty())
        return boxOf(Cell{2, 2});
    if (choice == SpawnChoice::First)
        return best.front();
    return at(best, context.world.match.random.below(countOf(best)));
}

/// Copies what a hero does not lose by dying.
void keepProgress(const Hero& before, Hero& after) {
    after.checkpoint = before.checkpoint;
    after.lastCheckpointTouched = before.lastCheckpointTouched;
    after.passedCheckpoints = before.passedCheckpoints;
    after.weapon = before.weapon;
    after.hasDoubleJump = before.hasDoubleJump;
    after.hasWallJump = before.hasWallJump;
    after.lives = before.lives;
    after.coins = before.coins;
}

} // namespace

void setReturnPoint(Hero& hero, EntityId place) {
    hero.checkpoint = place;
    hero.lastCheckpointTouched = 0;
    hero.passedCheckpoints = 0;
}

void spawnHero(TickContext& context, const Terrain& terrain, Entity& hero, SpawnChoice choice) {
    const Entity* checkpoint = context.world.find(hero.get<Hero>().checkpoint);
    const Box place = checkpoint ? checkpoint->body().box() : chooseSpawn(context, hero.get<Player>().team, choice);

    Entity fresh = at(*context.world.catalogue, hero.prefab).entity;
    fresh.id = hero.id;
    fresh.copyAttachmentsFrom(hero);
    fresh.get<Player>() = hero.get<Player>();
    fresh.get<Player>().out = false;
    fresh.get<Health>().current = fresh.get<Health>().full;
    auto& state = fresh.get<Hero>();
    keepProgress(hero.get<Hero>(), state);
    for (int weapon = 1; weapon < weaponCount; ++weapon)
        state.ammo(weapon) = weaponOf(context.content, weapon).get<Bullet>().startAmmo;
    fresh.body().level = context.world.match.level;
    placeHero(terrain, fresh.body(), place);
    hero = fresh;
}

void placeHero(const Terrain& terrain, Body& body, const Box& place) {
    const Box wanted{place.centre().x - body.width / 2, place.bottom() - body.height, body.width, body.height};
    body.moveTo(terrain.nearestFree(wanted));
    body.grounded = terrain.sweepY(body.box(), 1_u) == 0_u;
}

void updateTaunt(TickContext& context, Entity& hero) {
    constexpr Tick tauntTicks = 72;
    const auto& player = hero.get<Player>();
    auto& state = hero.get<Hero>();
    if (without(player.held, only(Action::Taunt)) != Actions::None) {
        state.tauntingUntil = 0;
    } else if (has(player.pressed, Action::Taunt) && context.now() >= state.tauntingUntil) {
        state.tauntingUntil = context.now() + tauntTicks;
        context.emitEvent(EventKind::Taunt, hero);
    }
}

} // namespace fuseyard::platformer
