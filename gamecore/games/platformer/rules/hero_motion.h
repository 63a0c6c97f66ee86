#pragma once

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/free_flight.h"
#include "gamecore/games/platformer/rules/movement.h"

namespace fuseyard::platformer {

/// All that the rules of movement work on, for one hero in one tick. A stunned hero ignores its input.
struct HeroMotion {
    HeroMotion(const PlatformerSettings& rules, const Terrain& surroundings, Tick tick, Entity& entity)
        : settings(rules), terrain(surroundings), now(tick), body(entity.body()), hero(entity.get<Hero>()),
          stunned(tick < entity.get<Health>().stunnedUntil), intoxicated(tick < hero.intoxicatedUntil),
          held(stunned ? Actions::None : entity.get<Player>().held),
          pressed(stunned ? Actions::None : entity.get<Player>().pressed) {}

    /// Returns -1 if the player steers to the left, 1 to the right, or 0.
    int side() const { return sideOf(held); }
    void face(int towards) const {
        if (towards != 0)
            body.facing = towards > 0 ? Direction::Right : Direction::Left;
    }
    bool wantsJump() const { return now < hero.wantsJumpUntil && !intoxicated && !stunned; }
    /// Begins a jump that releasing the key will cut short.
    void jumpAt(Fixed speed) const {
        body.vy = -speed;
        hero.rising = true;
        hero.wantsJumpUntil = 0;
        hero.mayJumpUntil = 0;
    }
    /// Ends all that belongs to one flight through the air.
    void endFlight() const {
        hero.usedAirJump = false;
        hero.drift = 0_u;
        hero.steersAgainAt = 0;
    }

    const PlatformerSettings& settings;
    const Terrain& terrain;
    Tick now;
    Body& body;
    Hero& hero;
    bool stunned;
    bool intoxicated;
    Actions held;
    Actions pressed;
    bool dropping = false; ///< Whether it passes through one-way platforms in this tick.
    MovementResult result;
};

} // namespace fuseyard::platformer
