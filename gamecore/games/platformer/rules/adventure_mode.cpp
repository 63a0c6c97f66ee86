#include "gamecore/games/platformer/rules/adventure_mode.h"

#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/platformer/rules/adventure_state.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/heroes.h"
#include "gamecore/games/platformer/rules/movement.h"
#include "gamecore/games/platformer/rules/passages.h"
#include "gamecore/games/platformer/rules/secrets.h"
#include "gamecore/map/own_prefabs.h"

namespace fuseyard::platformer {
namespace {

constexpr Tick respawnTicks = 90;
constexpr Tick celebrationTicks = 70;
/// How long the first player at a goal waits for the others.
constexpr Tick waitingTicks = 10 * ticksPerSecond;

/// A world that a server or a damaged file supplied may lack the entity. Changes then go nowhere.
Adventure& adventureOf(TickContext& context) {
    thread_local Adventure discarded;
    discarded = {};
    Adventure* adventure = findAdventure(context.world);
    return adventure ? *adventure : discarded;
}

bool isAnyoneInPlay(TickContext& context) {
    return context.countPlayers([](const Player& player) { return !player.out; }) > 0;
}

void shareAbilities(TickContext& context, Adventure& adventure) {
    context.forEach<Hero>([&](const Entity&, const Hero& hero) {
        adventure.hasDoubleJump |= hero.hasDoubleJump;
        adventure.hasWallJump |= hero.hasWallJump;
    });
    context.forEach<Hero>([&](const Entity&, Hero& hero) {
        hero.hasDoubleJump = adventure.hasDoubleJump;
        hero.hasWallJump = adventure.hasWallJump;
    });
}

/// Takes everyone to the match's level, through the door `entrance` or else to its spawn points. A player who had no
/// lives left gets one. Those who come through a door keep their health and ammunition.
void arrive(TickContext& context, const Entity* entrance) {
    Adventure& adventure = adventureOf(context);
    adventure.exit = 0;
    adventure.entrance = entrance ? entrance->id : 0;
    adventure.enteredAt = context.now();
    if (!entrance)
        context.world.match.countdown = titleCardTicks;
    for (Entity& entity : context.world.entities) {
        entity.markedForRemoval |= entity.hasAny<Bullet, EnemyShot>();
        // A snapshot expects a body to move at its velocity, and would have to correct a frozen one in every tick.
        if (entity.hasAny<Enemy, Mover, Crate>() && entity.body().level != context.world.match.level) {
            entity.body().vx = 0_u;
            entity.body().vy = 0_u;
        }
    }

    const Terrain terrain = terrainOf(context.content, context.world);
    context.forEach<Hero>([&](Entity& entity, Hero& hero) {
        setReturnPoint(hero, adventure.entrance);
        hero.lives = std::max(hero.lives, 1);
        entity.get<Player>().finishedAt = 0;
        if (entrance && inPlay(entity))
            comeOutAt(context, entity, *entrance);
        else
            spawnHero(context, terrain, entity, SpawnChoice::First);
        context.emitEvent(EventKind::Door, entity);
    });
}

void leaveLevel(TickContext& context, Adventure& adventure) {
    MatchState& match = context.world.match;
    // A script may have removed the exit meanwhile. The level then begins again.
    const Entity* exit = context.world.find(adventure.exit);
    const Entity* entrance = exit && exit->has<Door>() ? otherEndOf(context.world, *exit) : nullptr;
    if (entrance) {
        match.level = entrance->body().level;
    } else if (exit && !exit->has<Door>() && !exit->has<Inactive>()) {
        const std::optional<int> next = levelAfter(context.content, *exit);
        if (!next) {
            match.status = Status::Won;
            return;
        }
        match.level = *next;
    }
    arrive(context, entrance);
}

bool isGameOver(TickContext& context) {
    bool isOver = !context.world.roster.empty();
    context.forEach<Hero>([&](const Entity& entity, const Hero& hero) {
        const auto& health = entity.get<Health>();
        isOver = isOver && health.current == 0 && hero.lives == 0 && context.now() >= health.returnsAt;
    });
    return isOver;
}

} // namespace

AdventureMode::AdventureMode()
    : PlatformerMode({.name = "adventure",
                      .label = QT_TRANSLATE_NOOP("Fuseyard", "Adventure"),
                      .goal = QT_TRANSLATE_NOOP(
                          "Fuseyard", "Find the way through every level, alone or together. Press Up to enter a door."),
                      .localPlayers = 4,
                      .matchSettings = "platformer.lives platformer.specials",
                      .isCooperative = true}) {}

bool AdventureMode::suits(const Map& map) const {
    const auto isGoal = [&](const Object& object) { return basePrefabOf(map, object) == "goal"; };
    const auto hasGoal = [&](const Level& level) { return std::ranges::any_of(*level.objects, isGoal); };
    return map.levels.size() > 1 && std::ranges::any_of(map.levels, hasGoal);
}

bool AdventureMode::mayRespawn(const Entity& hero) const {
    return hero.get<Hero>().lives > 0;
}

void AdventureMode::onPopulated(TickContext& context) const {
    Entity shared = context.content.archetype(QLatin1String("adventure"));
    shared.get<Adventure>().enteredAt = context.now();
    context.spawn(shared);
    spawnSecrets(context);
}

void AdventureMode::onJoin(TickContext& context, Entity& hero) const {
    auto& state = hero.get<Hero>();
    state.lives = settingsOf(context.content).lives;
    setReturnPoint(state, adventureOf(context).entrance);
}

void AdventureMode::onDeath(TickContext& context, Entity& fighter, PlayerId) const {
    auto& health = fighter.get<Health>();
    Hero* hero = fighter.tryGet<Hero>();
    if (!hero) {
        health.returnsAt = neverTick;
        return;
    }
    hero->lives = std::max(0, hero->lives - 1);
    health.returnTicks = std::min(health.returnTicks, respawnTicks);
    health.returnsAt = context.now() + health.returnTicks;
    ++adventureOf(context).deaths;
}

void AdventureMode::onItemTaken(TickContext& context, Entity& item, Entity& hero) const {
    item.get<Item>().returnsAt = neverTick;
    if (item.get<Item>().effect != ItemEffect::Points)
        return;
    auto& state = hero.get<Hero>();
    ++state.coins;
    const int coinsPerLife = settingsOf(context.content).coinsPerLife;
    if (coinsPerLife > 0 && state.coins % coinsPerLife == 0 && state.lives < mostLives) {
        ++state.lives;
        context.emitEvent(EventKind::ExtraLife, hero);
    }
}

void AdventureMode::onGoal(TickContext& context, const Entity& goal, Entity& hero) const {
    auto& player = hero.get<Player>();
    player.out = true;
    hero.body().vx = 0_u;
    Adventure& adventure = adventureOf(context);
    if (adventure.exit == 0) {
        adventure.exit = goal.id;
        adventure.leavesAt = context.now() + waitingTicks;
    }
    if (!levelAfter(context.content, goal))
        player.finishedAt = context.now();
    context.emitEvent(EventKind::Goal, hero);
}

void AdventureMode::onDoorToAnotherLevel(TickContext& context, const Entity& door) const {
    Adventure& adventure = adventureOf(context);
    if (adventure.exit != 0)
        return;
    adventure.exit = door.id;
    adventure.leavesAt = context.now();
}

void AdventureMode::enterLevel(TickContext& context) const {
    arrive(context, nullptr);
}

void AdventureMode::advance(TickContext& context) const {
    Adventure& adventure = adventureOf(context);
    shareAbilities(context, adventure);
    findSecrets(context);
    if (adventure.exit == 0) {
        if (isGameOver(context))
            context.world.match.status = Status::Lost;
        return;
    }
    if (!isAnyoneInPlay(context))
        adventure.leavesAt = std::min(adventure.leavesAt, context.now() + celebrationTicks);
    if (context.now() >= adventure.leavesAt)
        leaveLevel(context, adventure);
}

void AdventureMode::continueMatch(TickContext& context) const {
    Adventure& adventure = adventureOf(context);
    ++adventure.continues;
    const int lives = settingsOf(context.content).lives;
    context.forEach<Hero>([lives](const Entity&, Hero& hero) { hero.lives = lives; });
    const Entity* entrance = context.world.find(adventure.entrance);
    arrive(context, entrance && entrance->body().level == context.world.match.level ? entrance : nullptr);
    context.world.match.countdown = titleCardTicks;
}

} // namespace fuseyard::platformer
