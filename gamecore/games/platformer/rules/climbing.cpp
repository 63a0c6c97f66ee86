#include "gamecore/games/platformer/rules/climbing.h"

namespace fuseyard::platformer {
namespace {

bool hasLadderAt(const Terrain& terrain, Vec point) {
    return terrain.hasMedium(cellAt(point), Collision::Ladder);
}

bool hasLadderBelow(const Terrain& terrain, const Box& box) {
    return hasLadderAt(terrain, {box.centre().x, box.bottom()});
}

/// `way` is -1 for up, 1 for down, or 0.
bool holdsLadder(const HeroMotion& motion, int way) {
    const Box box = motion.body.box();
    if (motion.stunned || (way == 0 && (!motion.hero.climbing || motion.body.grounded)))
        return false;
    if (way > 0 && motion.body.grounded)
        return hasLadderBelow(motion.terrain, box) && motion.terrain.sweepY(box, 1_u, true) > 0_u;
    // A hero who flies past a ladder takes hold only once it has slowed to the speed of climbing.
    const bool isSlowEnough = motion.hero.climbing || motion.body.vy >= -motion.settings.climbSpeed;
    return isSlowEnough && isOnLadder(motion.terrain, box);
}

/// Returns the upward step, which is shortened so that the hero's feet end level with the ladder's top.
Fixed upwardStep(const HeroMotion& motion, Fixed speed) {
    const Box box = motion.body.box();
    if (isOnLadder(motion.terrain, box.moved({0_u, -speed})))
        return speed;
    const Fixed rowTop = tileLength * cellIndex(box.bottom() - Fixed::fromRaw(1));
    return std::min(speed, box.bottom() - rowTop);
}

} // namespace

bool isOnLadder(const Terrain& terrain, const Box& box) {
    return hasLadderAt(terrain, {box.centre().x, box.bottom() - Fixed::fromRaw(1)}) ||
           hasLadderAt(terrain, box.centre());
}

bool climb(HeroMotion& motion) {
    Body& body = motion.body;
    Hero& hero = motion.hero;
    const int way = int{has(motion.held, Action::Down)} - int{has(motion.held, Action::Up)};
    const bool wasClimbing = hero.climbing;
    hero.climbing = holdsLadder(motion, way);
    if (hero.climbing && motion.wantsJump())
        hero.climbing = false;
    if (!hero.climbing) {
        // For a moment after letting go, the hero can still jump off the ladder.
        if (wasClimbing && !motion.stunned) {
            body.vy = 0_u;
            hero.mayJumpUntil = motion.now + motion.settings.graceTicks + 1;
        }
        return false;
    }

    const Fixed speed = motion.intoxicated ? motion.settings.climbSpeed / 2 : motion.settings.climbSpeed;
    const Vec centre = body.box().centre();
    const Fixed toMiddle = boxOf(cellAt(centre)).centre().x - centre.x;
    // While it climbs up or down it stays on the ladder, even if a side is still held from walking there.
    const int side = way == 0 ? motion.side() : 0;
    motion.face(motion.side());
    body.vx = way == 0 ? speed * side : std::clamp(toMiddle, -speed, speed);
    body.vy = way < 0 ? -upwardStep(motion, speed) : speed * way;
    body.grounded = false;
    hero.rising = false;
    motion.endFlight();
    motion.dropping = way > 0 && hasLadderBelow(motion.terrain, body.box().moved({0_u, speed}));
    motion.result.passedRung = cellIndex(body.y) != cellIndex(body.y + body.vy);
    return true;
}

} // namespace fuseyard::platformer
