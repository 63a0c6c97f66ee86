#include "gamecore/games/platformer/rules/platforms.h"

#include "gamecore/games/platformer/enemy_components.h"
#include "gamecore/games/platformer/mechanism_components.h"
#include "gamecore/games/platformer/rules/crates.h"
#include "gamecore/games/platformer/rules/movement.h"

namespace fuseyard::platformer {
namespace {

bool isLoop(const Path* path, const Mover& mover) {
    return path != nullptr && mover.loops;
}

/// A hero on a ladder and a flying enemy are not picked up.
bool canRide(const Entity& entity) {
    return !entity.has<Flying>() && !entity.getOrDefault<Hero>().climbing;
}

using Ride = std::pair<Entity*, Vec>;

/// Adds the bodies that something carries as it moves from `before` to `after`.
void addRiders(World& world, const Entity& carrier, const Box& before, const Box& after, std::vector<Ride>& rides) {
    for (Entity& rider : world.entities) {
        if (!rider.hasAny<Health, Crate>() || rider.body().level != carrier.body().level || &rider == &carrier)
            continue;
        const std::optional<Vec> travel = riderTravel(rider.body(), before, after);
        // A body that stands on two platforms rides on the first.
        if (travel && canRide(rider) && std::ranges::count(rides, &rider, &Ride::first) == 0)
            rides.emplace_back(&rider, *travel);
    }
}

/// What stands on a crate rides along with it. Whatever is in front moves first, and so makes room for the rest.
void carryWithCrates(TickContext& context, std::vector<Ride> rides) {
    for (std::size_t next = 0; next < rides.size(); ++next) {
        const auto [rider, travel] = rides[next];
        if (rider->has<Crate>())
            addRiders(context.world, *rider, rider->body().box(), rider->body().box().moved(travel), rides);
    }
    const auto leadOf = [](const Ride& ride) {
        const Vec centre = ride.first->body().box().centre();
        return centre.x * ride.second.x.sign() + centre.y * ride.second.y.sign();
    };
    std::ranges::stable_sort(rides, std::greater(), leadOf);
    for (const auto& [rider, travel] : rides)
        carryRider(rider->has<Crate>() ? terrainForCrates(context) : terrainOf(context.content, context.world), *rider,
                   travel);
}

} // namespace

Tick moverPeriod(const Content& content, const Mover& mover) {
    return isLoop(content.texts.path(mover.path), mover) ? mover.travelTicks : 2 * mover.travelTicks;
}

Box moverBox(const Content& content, const Entity& entity, Tick now) {
    const auto& home = entity.get<Home>();
    const auto& mover = entity.get<Mover>();
    const Path* path = mover.path != 0 ? content.texts.path(mover.path) : nullptr;
    const bool loops = isLoop(path, mover);
    const Tick period = loops ? mover.travelTicks : 2 * mover.travelTicks;
    const Tick phase = (now + mover.headStart + period) % period;
    const Tick ticksFromHome = loops ? phase : std::min(phase, period - phase);
    const Box atHome{home.x, home.y, entity.body().width, entity.body().height};
    if (path)
        return atHome.moved(path->pointAt(ticksFromHome, mover.travelTicks, loops));
    return atHome.moved({mover.travelX.scaled(ticksFromHome, mover.travelTicks),
                         mover.travelY.scaled(ticksFromHome, mover.travelTicks)});
}

Box moverSweep(const Content& content, const Entity& entity) {
    const auto& home = entity.get<Home>();
    const auto& mover = entity.get<Mover>();
    const Box atHome{home.x, home.y, entity.body().width, entity.body().height};
    const Path* path = content.texts.path(mover.path);
    if (!path)
        return atHome.swept({mover.travelX, mover.travelY});
    const Box bounds = path->bounds();
    return atHome.moved({bounds.x, bounds.y}).swept({bounds.width, bounds.height});
}

void movePlatforms(TickContext& context) {
    std::vector<Ride> rides;
    context.forEachOnLevel<Mover>([&](Entity& entity, const Mover& mover) {
        Body& platform = entity.body();
        const Box before = platform.box();
        const Box after = moverBox(context.content, entity, context.now());
        // A platform that a script enables again jumps to its place, which may be further than a velocity can hold.
        constexpr Fixed maxSpeed = 1024_u;
        platform.vx = std::clamp(after.x - before.x, -maxSpeed, maxSpeed);
        platform.vy = std::clamp(after.y - before.y, -maxSpeed, maxSpeed);
        platform.moveTo(after);
        if (mover.carries)
            addRiders(context.world, entity, before, after, rides);
    });
    if (rides.empty())
        return;
    if (std::ranges::any_of(rides, [](const Ride& ride) { return ride.first->has<Crate>(); })) {
        carryWithCrates(context, std::move(rides));
        return;
    }
    const Terrain terrain = terrainOf(context.content, context.world);
    for (const auto& [rider, travel] : rides)
        carryRider(terrain, *rider, travel);
}

std::optional<Vec> riderTravel(const Body& body, const Box& before, const Box& after) {
    const Box box = body.box();
    const bool overlapsSideways = box.x < before.right() && before.x < box.right();
    const bool feetMeetTop = box.bottom() <= before.y && box.bottom() >= std::min(before.y, after.y);
    if (body.vy < 0_u || !overlapsSideways || !feetMeetTop)
        return std::nullopt;
    return Vec{after.x - before.x, after.y - box.bottom()};
}

void carryRider(const Terrain& terrain, Entity& rider, Vec travel) {
    Body& body = rider.body();
    if (Hero* hero = rider.tryGet<Hero>()) {
        hero->floorVx = std::clamp(travel.x, -fastestKeptSpeed, fastestKeptSpeed);
        hero->floorVy = std::clamp(travel.y, -fastestKeptSpeed, fastestKeptSpeed);
    }
    body.x += terrain.sweepX(body.box(), travel.x);
    body.y += terrain.sweepY(body.box(), travel.y);
}

} // namespace fuseyard::platformer
