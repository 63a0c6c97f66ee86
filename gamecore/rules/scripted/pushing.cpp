#include "gamecore/rules/scripted/pushing.h"

namespace fuseyard {
namespace {

/// The shortest way for one box to leave another.
struct Separation {
    bool isVertical = false;
    int sign = 1; ///< It is 1 if that way leads right or down, and otherwise -1.
    Fixed depth;

    Fixed Body::* speed() const { return isVertical ? &Body::vy : &Body::vx; }
    bool leadsUp() const { return isVertical && sign < 0; }
};

Separation separationOf(const Box& box, const Box& other) {
    const Fixed right = other.right() - box.x;
    const Fixed left = box.right() - other.x;
    const Fixed down = other.bottom() - box.y;
    const Fixed up = box.bottom() - other.y;
    if (std::min(up, down) < std::min(left, right))
        return {true, up <= down ? -1 : 1, std::min(up, down)};
    return {false, left <= right ? -1 : 1, std::min(left, right)};
}

/// Returns how much of the distance the walls allowed.
Fixed shiftBody(const Terrain& terrain, Body& body, bool isVertical, Fixed distance) {
    const Fixed moved = isVertical ? terrain.sweepY(body.box(), distance) : terrain.sweepX(body.box(), distance);
    body.moveTo(body.box().moved(isVertical ? Vec{0_u, moved} : Vec{moved, 0_u}));
    return moved.abs();
}

Fixed withinTopSpeed(Fixed speed) {
    constexpr Fixed top = 64_u;
    return std::clamp(speed, -top, top);
}

/// Moves `pushed` out of a body that stays where it is, and lets it rebound from that body.
void reboundFrom(const Terrain& terrain, Entity& pushed, const Body& pusher, Fixed bounce) {
    Body& body = pushed.body();
    const Separation way = separationOf(body.box(), pusher.box());
    shiftBody(terrain, body, way.isVertical, way.depth * way.sign);
    const Fixed relative = body.*way.speed() - pusher.*way.speed();
    if (relative * way.sign >= 0_u)
        return;
    const Fixed rebound = reboundSpeed(relative, bounce, way.isVertical ? pushed.get<Physics>().gravity : 0_u);
    body.*way.speed() = withinTopSpeed(pusher.*way.speed() + rebound);
    if (way.leadsUp())
        body.grounded = body.vy == 0_u;
}

} // namespace

Fixed reboundSpeed(Fixed speed, Fixed bounce, Fixed gravity) {
    const Fixed rebound = -speed.scaled(bounce.raw(), Fixed::scale);
    return rebound.abs() <= gravity.abs() * 2 ? 0_u : rebound;
}

void pushEachOther(const Terrain& terrain, Entity& first, Entity& second) {
    const auto& firstPhysics = first.get<Physics>();
    const auto& secondPhysics = second.get<Physics>();
    Q_ASSERT(firstPhysics.mass > 0_u && secondPhysics.mass > 0_u);
    const Fixed bounce = std::max(firstPhysics.bounce, secondPhysics.bounce);
    const Separation way = separationOf(first.body().box(), second.body().box());
    Entity& upper = way.leadsUp() ? first : second;
    const Body& lower = way.leadsUp() ? second.body() : first.body();
    if (way.isVertical && lower.grounded && upper.get<Physics>().gravity > 0_u) {
        reboundFrom(terrain, upper, lower, bounce);
        return;
    }

    // The lighter body gives way more, and each gives way for the other where a wall stops that one.
    const std::int64_t firstMass = firstPhysics.mass.raw();
    const std::int64_t secondMass = secondPhysics.mass.raw();
    const std::int64_t totalMass = firstMass + secondMass;
    Fixed remaining = way.depth;
    remaining -= shiftBody(terrain, first.body(), way.isVertical, remaining.scaled(secondMass, totalMass) * way.sign);
    remaining -= shiftBody(terrain, second.body(), way.isVertical, remaining * -way.sign);
    shiftBody(terrain, first.body(), way.isVertical, remaining * way.sign);

    // With the relative speed r and the bounce b, r must become -b * r. That is a change of (1 + b) * r, of which each
    // body takes the share that the other has of their mass.
    Fixed& firstSpeed = first.body().*way.speed();
    Fixed& secondSpeed = second.body().*way.speed();
    const Fixed relative = firstSpeed - secondSpeed;
    if (relative * way.sign >= 0_u)
        return;
    const Fixed change = relative.scaled((1_u + bounce).raw(), Fixed::scale);
    firstSpeed = withinTopSpeed(firstSpeed - change.scaled(secondMass, totalMass));
    secondSpeed = withinTopSpeed(secondSpeed + change.scaled(firstMass, totalMass));
}

void pushAway(const Terrain& terrain, Entity& pushed, const Body& pusher) {
    reboundFrom(terrain, pushed, pusher, pushed.get<Physics>().bounce);
}

} // namespace fuseyard
