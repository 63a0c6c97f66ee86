#include "gamecore/games/platformer/rules/crates.h"

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/platformer/rules/combat.h"
#include "gamecore/games/platformer/rules/movement.h"

namespace fuseyard::platformer {
namespace {

/// Returns the side to which a hero pushes the box, or 0.
int pushOf(const Entity& hero, const Box& crate) {
    constexpr Fixed reach = 2_u;
    constexpr Fixed leastOverlap = 8_u;
    const Actions held = hero.get<Player>().held;
    const int side = int{has(held, Action::Right)} - int{has(held, Action::Left)};
    const Box box = hero.body().box();
    const Fixed gap = side > 0 ? crate.x - box.right() : box.x - crate.right();
    const Fixed overlap = std::min(box.bottom(), crate.bottom()) - std::max(box.y, crate.y);
    const bool pushes = hero.body().grounded && gap >= 0_u && gap <= reach && overlap >= leastOverlap;
    return pushes ? side : 0;
}

/// Returns the side to which the heroes together push the crate. Those who push keep pace with it.
int sumPushes(TickContext& context, const Entity& crate) {
    int sum = 0;
    context.forEachOnLevel<Hero>([&](Entity& entity, Hero& hero) {
        const bool isAble = inPlay(entity) && context.now() >= entity.get<Health>().stunnedUntil;
        const int side = isAble ? pushOf(entity, crate.body().box()) : 0;
        if (side == 0)
            return;
        sum += side;
        hero.pushing = true;
        entity.body().vx = crate.get<Crate>().pushSpeed * side;
    });
    return std::clamp(sum, -1, 1);
}

void returnHome(TickContext& context, const Terrain& terrain, Entity& crate) {
    Body& body = crate.body();
    const auto& home = crate.get<Home>();
    body.moveTo(terrain.nearestFree({home.x, home.y, body.width, body.height}));
    body.vy = 0_u;
    body.grounded = false;
    context.emitEvent(EventKind::Appear, crate);
}

} // namespace

Terrain terrainForCrates(TickContext& context) {
    Terrain terrain = terrainOf(context.content, context.world);
    context.forEachOnLevel<Health>([&](const Entity& fighter, const Health&) {
        if (inPlay(fighter))
            terrain.add({fighter.body().box()});
    });
    return terrain;
}

void moveCrates(TickContext& context) {
    constexpr Tick ticksBetweenScrapes = 16;
    const PlatformerSettings& settings = settingsOf(context.content);
    std::optional<Terrain> terrain;
    context.forEachOnLevel<Crate>([&](Entity& entity, const Crate& crate) {
        if (!terrain)
            terrain = terrainForCrates(context);
        Body& body = entity.body();
        const Box before = body.box();
        const int side = body.grounded ? sumPushes(context, entity) : 0;
        const Fixed belt = body.grounded ? beltSpeedOf(settings, terrain->floorUnder(before)) : 0_u;
        body.vx = crate.pushSpeed * side;
        applyGravity(settings, entity);
        moveBody(*terrain, body, false, belt);
        if (body.vx != 0_u && context.now() % ticksBetweenScrapes == 0)
            context.emitEvent(EventKind::Push, entity);
        if (terrain->hasFallenOut(body.box()) || terrain->dangerAt(body.box()) == Collision::Lava)
            returnHome(context, *terrain, entity);
        if (body.box() != before)
            terrain.reset();
    });
}

} // namespace fuseyard::platformer
