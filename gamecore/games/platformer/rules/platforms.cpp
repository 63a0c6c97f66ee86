#include "gamecore/games/platformer/rules/platforms.h"

#include "gamecore/games/platformer/rules/movement.h"

namespace fuseyard::platformer {

Box platformBox(const Entity& platform, Tick now) {
    const auto& home = platform.get<Home>();
    const auto& mover = platform.get<Mover>();
    const Tick period = 2 * mover.travelTicks;
    const Tick phase = now % period;
    const Tick ticksFromHome = std::min(phase, period - phase);
    return {home.x + mover.travelX.scaled(ticksFromHome, mover.travelTicks),
            home.y + mover.travelY.scaled(ticksFromHome, mover.travelTicks), platform.body().width,
            platform.body().height};
}

void movePlatforms(TickContext& context) {
    using Ride = std::pair<Body*, Vec>;
    std::vector<Ride> rides;
    context.forEach<Mover>([&](Entity& entity, const Mover&) {
        Body& platform = entity.body();
        const Box before = platform.box();
        const Box after = platformBox(entity, context.now());
        // A platform that a script enables again jumps to its place, which may be further than a velocity can hold.
        constexpr Fixed maxSpeed = 1024_u;
        platform.vx = std::clamp(after.x - before.x, -maxSpeed, maxSpeed);
        platform.vy = std::clamp(after.y - before.y, -maxSpeed, maxSpeed);
        platform.moveTo(after);
        context.forEach<Health>([&](Entity& rider, const Health&) {
            Body& body = rider.body();
            const std::optional<Vec> travel = riderTravel(body, before, after);
            // A body that stands on two platforms rides on the first.
            if (travel && std::ranges::count(rides, &body, &Ride::first) == 0)
                rides.emplace_back(&body, *travel);
        });
    });
    if (rides.empty())
        return;
    const Terrain terrain = terrainOf(context.content, context.world);
    for (const auto& [body, travel] : rides)
        carryRider(terrain, *body, travel);
}

std::optional<Vec> riderTravel(const Body& body, const Box& before, const Box& after) {
    const Box box = body.box();
    const bool overlapsSideways = box.x < before.right() && before.x < box.right();
    const bool feetMeetTop = box.bottom() <= before.y && box.bottom() >= std::min(before.y, after.y);
    if (body.vy < 0_u || !overlapsSideways || !feetMeetTop)
        return std::nullopt;
    return Vec{after.x - before.x, after.y - box.bottom()};
}

void carryRider(const Terrain& terrain, Body& body, Vec travel) {
    body.x += terrain.sweepX(body.box(), travel.x);
    body.y += terrain.sweepY(body.box(), travel.y);
}

} // namespace fuseyard::platformer
