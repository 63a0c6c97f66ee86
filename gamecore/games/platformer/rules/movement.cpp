#include "gamecore/games/platformer/rules/movement.h"

#include "gamecore/games/platformer/components.h"
#include "gamecore/games/platformer/rules/abilities.h"
#include "gamecore/games/platformer/rules/climbing.h"
#include "gamecore/games/platformer/rules/swimming.h"
#include "gamecore/rules/solids.h"

#include <algorithm>

namespace fuseyard::platformer {
namespace {

/// Returns the kind of a body's floor where that can matter, and otherwise nothing in particular.
Collision specialFloorOf(const Terrain& terrain, const Body& body) {
    const bool mayMatter =
        body.grounded && terrain.mayHave<Collision::Ice, Collision::ConveyorLeft, Collision::ConveyorRight>();
    return mayMatter ? terrain.floorUnder(body.box()) : Collision::None;
}

/// One tick of one hero's movement.
///
/// analysis/flight_envelope.h and analysis/bound/flight_phases.h derive from these rules how far a hero can fly, and
/// free_flight.h has a shortcut through them. Check all three when you change them.
class HeroMovement : private HeroMotion {
public:
    HeroMovement(const PlatformerSettings& rules, const Terrain& surroundings, Tick tick, Entity& entity)
        : HeroMotion(rules, surroundings, tick, entity), m_entity(entity), m_special(entity.get<Special>()),
          m_floor(specialFloorOf(surroundings, body)) {}

    MovementResult run() {
        const bool wasGrounded = body.grounded;
        chooseVelocity();
        const Fixed belt = body.grounded && !result.jumped ? beltSpeedOf(settings, m_floor) : 0_u;
        if (settings.stepHeight > 0_u && body.grounded && body.vy >= 0_u)
            climbStep();
        const Faces touched = moveBody(terrain, body, dropping, hero.drift - m_carriedAlready + belt);

        result.landed = body.grounded && !wasGrounded && !hero.climbing && !hero.swimming;
        const bool leftLedge = wasGrounded && !body.grounded && body.vy >= 0_u && !dropping;
        if (leftLedge)
            hero.mayJumpUntil = now + settings.graceTicks + 1;
        if (body.grounded)
            endFlight();
        if (touched.left || touched.right)
            hero.drift = 0_u;
        hero.floorVx = 0_u;
        hero.floorVy = 0_u;
        return result;
    }

private:
    /// A body rises only by as much as it advances, so a slow one needs a lift onto a step that a walker would take.
    void climbStep() {
        const Fixed onTheFlat = terrain.sweepX(body.box(), body.vx);
        if (onTheFlat == body.vx)
            return;
        const Fixed lift = terrain.sweepY(body.box(), -std::min(settings.stepHeight, settings.walkSpeed));
        const Box raised = body.box().moved({0_u, lift});
        const Fixed further = terrain.sweepX(raised, body.vx);
        if (further.abs() > onTheFlat.abs())
            body.y += lift + terrain.sweepY(raised.moved({further, 0_u}), -lift);
    }

    void chooseVelocity() {
        result.beganSpecial = beginSpecial();
        hero.wallSliding = false;
        hero.pushing =
            hero.pushing && body.grounded && side() != 0 && terrain.sweepX(body.box(), 4_u * side()).abs() < 4_u;
        if (now < m_special.endsAt) {
            updatePosture(false);
            hero.climbing = false;
            hero.swimming = false;
            body.vx = m_special.speed * offsetOf(body.facing).x;
            if (!m_special.glides)
                applyGravity(settings, m_entity);
            return;
        }
        if (has(pressed, Action::Jump))
            hero.wantsJumpUntil = now + settings.graceTicks + 1;
        if (terrain.mayHave<Collision::Ladder>() && climb(*this)) {
            hero.swimming = false;
            updatePosture(false);
            hero.lookingUp = false;
        } else if (terrain.mayHave<Collision::Water>() && swim(*this)) {
            updatePosture(false);
        } else {
            updatePosture(true);
            steer();
            cutJumpShort(settings, held, hero.rising, body.vy);
            jump();
            applyGravity(settings, m_entity);
            if (hero.hasWallJump)
                slideDownWall(*this);
        }
    }

    bool beginSpecial() {
        if (!has(pressed, Action::Special) || now < m_special.readyAt || intoxicated || !settings.specials)
            return false;
        face(side());
        m_special.endsAt = now + m_special.ticks;
        m_special.readyAt = m_special.endsAt + m_special.cooldown;
        body.vy = -m_special.lift;
        hero.rising = false;
        hero.mayJumpUntil = 0;
        return true;
    }

    /// Ducks or stands up. A hero stays ducked while there is no room to stand.
    void updatePosture(bool mayDuck) {
        const bool duck = has(held, Action::Down) && body.grounded && mayDuck;
        if (duck != hero.ducking) {
            const Fixed shrink = duck ? hero.crouch : -hero.crouch;
            const Box box{body.x, body.y + shrink, body.width, body.height - shrink};
            if (duck || !terrain.blocks(box)) {
                hero.ducking = duck;
                body.y = box.y;
                body.height = box.height;
            }
        }
        hero.lookingUp = has(held, Action::Up) && !hero.ducking;
    }

    void steer() {
        if (now < hero.steersAgainAt)
            return;
        face(side());
        Fixed topSpeed = topSpeedOf(settings, held, body.grounded);
        if (hero.ducking)
            topSpeed = settings.walkSpeed / 3;
        if (intoxicated)
            topSpeed = topSpeed / 2;

        Fixed rate = body.grounded ? settings.friction : settings.airAcceleration;
        if (body.grounded && side() != 0) {
            const bool reverses = body.vx.sign() == -side();
            rate = settings.acceleration + (reverses ? settings.friction : 0_u);
        }
        if (m_floor == Collision::Ice)
            rate = rate.scaled(settings.iceGripPercent, 100);
        // A hero who was knocked into the air keeps its speed.
        if (!stunned || body.grounded)
            body.vx = approach(body.vx, topSpeed * side(), rate);
    }

    /// A jump keeps the speed of its floor. With the down key held, the hero drops through a one-way platform instead.
    void jump() {
        if (!wantsJump())
            return;
        if (!body.grounded && now >= hero.mayJumpUntil) {
            jumpInTheAir(*this);
            return;
        }
        dropping = body.grounded && has(held, Action::Down) && terrain.sweepY(body.box(), 1_u, true) > 0_u;
        if (dropping) {
            hero.wantsJumpUntil = 0;
            hero.mayJumpUntil = 0;
            return;
        }
        jumpAt(settings.jumpSpeed + std::max(-hero.floorVy, 0_u));
        hero.drift = hero.floorVx + beltSpeedOf(settings, m_floor);
        // The platform has already carried the hero in this tick, so its speed counts only from the next.
        m_carriedAlready = hero.floorVx;
        result.jumped = true;
    }

    Entity& m_entity;
    Special& m_special;
    Collision m_floor;
    Fixed m_carriedAlready;
};

} // namespace

Terrain terrainOf(const Content& content, const World& world) {
    return solidsOf(content, world, world.match.level);
}

[[gnu::flatten]] MovementResult moveHero(const PlatformerSettings& settings, const Terrain& terrain, Tick now,
                                         Entity& hero) {
    return HeroMovement(settings, terrain, now, hero).run();
}

void applyGravity(const PlatformerSettings& settings, Entity& entity) {
    const Fixed gravity = entity.has<Physics>() ? entity.get<Physics>().gravity : settings.gravity;
    entity.body().vy = speedAfterGravity(settings, gravity, entity.body().vy);
}

Fixed beltSpeedOf(const PlatformerSettings& settings, Collision floor) {
    if (floor == Collision::ConveyorLeft)
        return -settings.conveyorSpeed;
    return floor == Collision::ConveyorRight ? settings.conveyorSpeed : 0_u;
}

Faces moveBody(const Terrain& terrain, Body& body, bool dropping, Fixed drift) {
    const Motion motion = slide(terrain, body.box(), {body.vx + drift, body.vy}, {body.grounded, dropping});
    body.moveTo(motion.box);
    body.grounded = motion.touched.bottom;
    // A body that a belt presses against a wall can still gather speed away from it.
    if ((motion.touched.left && body.vx < 0_u) || (motion.touched.right && body.vx > 0_u))
        body.vx = 0_u;
    if (motion.touched.top || motion.touched.bottom)
        body.vy = 0_u;
    return motion.touched;
}

} // namespace fuseyard::platformer
