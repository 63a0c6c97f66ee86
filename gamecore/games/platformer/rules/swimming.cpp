#include "gamecore/games/platformer/rules/swimming.h"

namespace fuseyard::platformer {
namespace {

constexpr Fixed strokeAcceleration = 0.375_u;
constexpr Fixed sinkAcceleration = 0.125_u;

Fixed swimTowards(Fixed speed, Fixed wanted, Fixed topSpeed, Fixed acceleration) {
    return approach(speed, wanted, speed.abs() > topSpeed ? waterDrag : acceleration);
}

bool hasHeadAboveWater(const HeroMotion& motion) {
    const Box box = motion.body.box();
    const Cell cell = cellAt({box.centre().x, box.y});
    return !motion.terrain.hasMedium(cell, Collision::Water);
}

} // namespace

bool isInWater(const Terrain& terrain, const Box& box) {
    return terrain.hasMedium(cellAt(box.centre()), Collision::Water);
}

bool swim(HeroMotion& motion) {
    Body& body = motion.body;
    Hero& hero = motion.hero;
    const bool isLeapingOut = hero.rising && body.vy < -motion.settings.swimSpeed && hasHeadAboveWater(motion);
    const bool wasSwimming = hero.swimming;
    hero.swimming = !isLeapingOut && isInWater(motion.terrain, body.box());
    if (!hero.swimming)
        return false;

    motion.result.splashed = !wasSwimming && body.vy > motion.settings.swimSpeed;
    motion.endFlight();
    hero.rising = false;
    const Fixed speed = motion.intoxicated ? motion.settings.swimSpeed / 2 : motion.settings.swimSpeed;
    motion.face(motion.side());
    body.vx = swimTowards(body.vx, speed * motion.side(), speed, strokeAcceleration);

    const bool holdsJump = has(motion.held, Action::Jump);
    const bool swimsUp = holdsJump || has(motion.held, Action::Up);
    if (holdsJump && !motion.intoxicated && body.vy <= 0_u && hasHeadAboveWater(motion)) {
        motion.jumpAt(motion.settings.jumpSpeed);
        motion.result.splashed = true;
    } else if (swimsUp) {
        body.vy = swimTowards(body.vy, -speed, speed, strokeAcceleration);
    } else if (has(motion.held, Action::Down)) {
        body.vy = swimTowards(body.vy, speed, speed, strokeAcceleration);
        motion.dropping = true;
    } else {
        body.vy = swimTowards(body.vy, speed / 2, speed, sinkAcceleration);
    }
    return true;
}

} // namespace fuseyard::platformer
