#include "gamecore/games/platformer/rules/abilities.h"

namespace fuseyard::platformer {
namespace {

/// The level's own edges give no grip, or they would lead over everything.
bool hasWallAt(const HeroMotion& motion, int side) {
    const Box box = motion.body.box();
    const Box moved = box.moved({wallGrip * side, 0_u});
    const bool isAtEdge = moved.x < 0_u || moved.right() > tileLength * motion.terrain.size().width;
    return !isAtEdge && motion.terrain.sweepX(box, wallGrip * side).abs() < wallGrip;
}

/// Returns the side on which the hero touches a wall, or 0. Between two walls, it is the side that the hero faces.
int wallSideOf(const HeroMotion& motion) {
    const int facing = offsetOf(motion.body.facing).x;
    for (const int side : {facing, -facing})
        if (hasWallAt(motion, side))
            return side;
    return 0;
}

} // namespace

bool grantAbility(Hero& hero, Ability ability) {
    bool& owned = ability == Ability::DoubleJump ? hero.hasDoubleJump : hero.hasWallJump;
    const bool isNew = !owned;
    owned = true;
    return isNew;
}

void jumpInTheAir(HeroMotion& motion) {
    Hero& hero = motion.hero;
    const PlatformerSettings& settings = motion.settings;
    if (!motion.wantsJump())
        return;
    const int wall = hero.hasWallJump ? wallSideOf(motion) : 0;
    if (wall != 0) {
        motion.jumpAt(settings.jumpSpeed);
        motion.face(-wall);
        motion.body.vx = std::min(settings.runSpeed, settings.airSpeed) * -wall;
        hero.drift = 0_u;
        hero.steersAgainAt = motion.now + wallJumpTicks;
        motion.result.wallJumped = true;
    } else if (hero.hasDoubleJump && !hero.usedAirJump && has(motion.pressed, Action::Jump)) {
        // It never slows a faster flight, such as that from a spring.
        motion.jumpAt(std::max(settings.jumpSpeed.scaled(settings.airJumpPercent, 100), -motion.body.vy));
        hero.usedAirJump = true;
        motion.result.airJumped = true;
    }
}

void slideDownWall(HeroMotion& motion) {
    Body& body = motion.body;
    const bool isFalling = !body.grounded && body.vy > 0_u;
    motion.hero.wallSliding = isFalling && motion.side() != 0 && hasWallAt(motion, motion.side());
    if (motion.hero.wallSliding)
        body.vy = std::min(body.vy, wallSlideSpeed);
}

} // namespace fuseyard::platformer
