#include "gamecore/games/platformer/rules/flags.h"

#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/movement.h"

namespace fuseyard::platformer {
namespace {

constexpr int pointsForACapture = 50;
constexpr int pointsForAReturn = 10;

void sendHome(Entity& entity) {
    auto& flag = entity.get<TeamFlag>();
    flag.carrier = 0;
    flag.returnsAt = 0;
    Body& body = entity.body();
    body.x = flag.homeX;
    body.y = flag.homeY;
    body.vx = 0_u;
    body.vy = 0_u;
}

void followCarrier(TickContext& context, Entity& entity) {
    constexpr Tick lyingTicks = 15 * ticksPerSecond;
    auto& flag = entity.get<TeamFlag>();
    Body& body = entity.body();
    const Entity* carrier = context.world.findPlayer(flag.carrier);
    if (!carrier || !inPlay(*carrier) || carrier->get<Player>().team == flag.team) {
        context.emitEvent(EventKind::FlagDropped, entity, std::exchange(flag.carrier, 0));
        flag.returnsAt = context.now() + lyingTicks;
        body.moveTo(terrainOf(context.content, context.world).nearestFree(body.box()));
        body.vx = 0_u;
        body.vy = 0_u;
        return;
    }
    const Box held = carrier->body().box();
    body.x = held.centre().x - body.width / 2;
    body.y = held.bottom() - body.height;
    body.vx = carrier->body().vx;
    body.vy = carrier->body().vy;
}

/// A flag goes home at once from where nobody could fetch it alive.
void letDroppedFlagFall(TickContext& context, Entity& entity) {
    const Terrain terrain = terrainOf(context.content, context.world);
    applyGravity(settingsOf(context.content), entity);
    moveBody(terrain, entity.body());
    const Box box = entity.body().box();
    const bool isLost = terrain.hasFallenOut(box) || terrain.dangerAt(box) != Collision::None;
    if (!isLost && context.now() < entity.get<TeamFlag>().returnsAt)
        return;
    sendHome(entity);
    context.emitEvent(EventKind::FlagReturned, entity);
}

void captureAt(TickContext& context, Entity& hero) {
    auto& player = hero.get<Player>();
    context.forEach<TeamFlag>([&](Entity& entity, const TeamFlag& flag) {
        if (flag.carrier != player.id)
            return;
        context.emitEvent(EventKind::FlagCaptured, entity, player.id);
        sendHome(entity);
        ++context.world.match.scoreOf(player.team);
        player.points += pointsForACapture;
    });
}

/// Nobody may be carrying the flag.
void touchFlag(TickContext& context, Entity& entity, Entity& hero) {
    auto& flag = entity.get<TeamFlag>();
    auto& player = hero.get<Player>();
    if (player.team != flag.team) {
        flag.carrier = player.id;
        flag.returnsAt = 0;
        player.protectedUntil = 0;
        context.emitEvent(EventKind::FlagTaken, entity, player.id);
    } else if (flag.isAtHome()) {
        captureAt(context, hero);
    } else {
        context.emitEvent(EventKind::FlagReturned, entity, player.id);
        sendHome(entity);
        player.points += pointsForAReturn;
    }
}

} // namespace

const Entity* findFlag(const World& world, Team team) {
    for (const Entity& entity : world.entities)
        if (entity.has<TeamFlag>() && entity.get<TeamFlag>().team == team)
            return &entity;
    return nullptr;
}

bool carriesAFlag(const World& world, const Entity& hero) {
    const PlayerId id = playerIdOf(hero);
    return hero.getOrDefault<Player>().team != Team::None &&
           std::ranges::any_of(world.entities,
                               [id](const Entity& entity) { return entity.getOrDefault<TeamFlag>().carrier == id; });
}

void updateFlags(TickContext& context) {
    constexpr Fixed grasp = 8_u;
    context.forEachOnLevel<TeamFlag>([&](Entity& entity, const TeamFlag& flag) {
        if (flag.carrier != 0)
            followCarrier(context, entity);
        else if (flag.returnsAt != 0)
            letDroppedFlagFall(context, entity);
        context.forEach<Hero>([&](Entity& hero, const Hero&) {
            if (flag.carrier == 0 && inPlay(hero) && grown(entity.body().box(), grasp).overlaps(hero.body().box()))
                touchFlag(context, entity, hero);
        });
    });
}

} // namespace fuseyard::platformer
