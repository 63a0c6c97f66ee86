#pragma once

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/settings.h"

/// The parts of `moveHero` that act in the air. The route search spends most of its ticks in empty air, and there calls
/// them without the rest.
namespace fuseyard::platformer {

/// How far from a wall a hero with the wall jump gets a grip on it.
inline constexpr Fixed wallGrip = 3_u;

/// Returns -1 if the keys steer to the left, 1 to the right, or 0.
inline int sideOf(Actions held) {
    return int{has(held, Action::Right)} - int{has(held, Action::Left)};
}

inline Fixed topSpeedOf(const PlatformerSettings& settings, Actions held, bool grounded) {
    const Fixed speed = has(held, Action::Run) ? settings.runSpeed : settings.walkSpeed;
    return grounded ? speed : std::min(speed, settings.airSpeed);
}

/// Releasing the jump key on the way up takes away part of the upward speed.
inline void cutJumpShort(const PlatformerSettings& settings, Actions held, bool& rising, Fixed& vy) {
    if (!rising || (vy < 0_u && has(held, Action::Jump)))
        return;
    rising = false;
    if (vy < 0_u)
        vy = vy.scaled(settings.shortJumpPercent, 100);
}

inline Fixed speedAfterGravity(const PlatformerSettings& settings, Fixed gravity, Fixed vy) {
    constexpr Fixed maxRiseSpeed = 256_u;
    return std::clamp(vy + gravity, -maxRiseSpeed, settings.fallSpeed);
}

/// Whether the hero's next ticks are those of `steerInFreeFlight`, for as long as it touches nothing, and presses
/// neither jump nor special. With the wall jump, it must also keep clear of walls by `wallGrip`.
inline bool isInFreeFlight(const Entity& entity, Tick now) {
    const auto& hero = entity.get<Hero>();
    const Tick busyUntil = std::max({entity.get<Special>().endsAt, entity.get<Health>().stunnedUntil,
                                     hero.intoxicatedUntil, hero.steersAgainAt, hero.wantsJumpUntil});
    return !entity.body().grounded && now + 1 >= busyUntil && !hero.ducking && !hero.climbing && !hero.swimming &&
           !hero.pushing && !entity.has<Physics>();
}

/// Gives a body the velocity of its next tick of free flight.
inline void steerInFreeFlight(const PlatformerSettings& settings, Actions held, bool& rising, Body& body) {
    const int side = sideOf(held);
    if (side != 0)
        body.facing = side > 0 ? Direction::Right : Direction::Left;
    body.vx = approach(body.vx, topSpeedOf(settings, held, false) * side, settings.airAcceleration);
    cutJumpShort(settings, held, rising, body.vy);
    body.vy = speedAfterGravity(settings, settings.gravity, body.vy);
}

} // namespace fuseyard::platformer
