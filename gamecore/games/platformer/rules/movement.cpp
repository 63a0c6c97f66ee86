#include "gamecore/games/platformer/rules/movement.h"

#include "gamecore/games/platformer/components.h"
#include "gamecore/rules/solids.h"

#include <algorithm>

namespace fuseyard::platformer {
namespace {

/// One tick of one hero's movement. A stunned hero ignores its input.
///
/// analysis/flight_envelope.h derives how far a hero can fly from these rules. Check it when you change them.
class HeroMovement {
public:
    HeroMovement(const PlatformerSettings& settings, const Terrain& terrain, Tick now, Entity& entity)
        : m_settings(settings), m_terrain(terrain), m_now(now), m_entity(entity), m_body(entity.body()),
          m_hero(entity.get<Hero>()), m_special(entity.get<Special>()),
          m_stunned(now < entity.get<Health>().stunnedUntil), m_intoxicated(now < m_hero.intoxicatedUntil),
          m_held(m_stunned ? Actions::None : entity.get<Player>().held),
          m_pressed(m_stunned ? Actions::None : entity.get<Player>().pressed) {}

    MovementResult run() {
        MovementResult result;
        result.beganSpecial = beginSpecial();
        const bool inSpecial = m_now < m_special.endsAt;
        updatePosture(inSpecial);
        if (inSpecial) {
            m_body.vx = m_special.speed * offsetOf(m_body.facing).x;
        } else {
            steer();
            cutJumpShort();
            result.jumped = jump();
        }
        if (!inSpecial || !m_special.glides)
            applyGravity(m_settings, m_entity);

        const bool wasGrounded = m_body.grounded;
        moveBody(m_terrain, m_body, m_dropping);
        result.landed = m_body.grounded && !wasGrounded;
        const bool leftLedge = wasGrounded && !m_body.grounded && m_body.vy >= 0_u && !m_dropping;
        if (leftLedge)
            m_hero.mayJumpUntil = m_now + m_settings.graceTicks + 1;
        return result;
    }

private:
    bool beginSpecial() {
        if (!has(m_pressed, Action::Special) || m_now < m_special.readyAt || m_intoxicated)
            return false;
        turnToInput();
        m_special.endsAt = m_now + m_special.ticks;
        m_special.readyAt = m_special.endsAt + m_special.cooldown;
        m_body.vy = -m_special.lift;
        m_hero.rising = false;
        m_hero.mayJumpUntil = 0;
        return true;
    }

    /// Ducks or stands up. A hero stays ducked while there is no room to stand.
    void updatePosture(bool inSpecial) {
        const bool duck = has(m_held, Action::Down) && m_body.grounded && !inSpecial;
        if (duck != m_hero.ducking) {
            const Fixed shrink = duck ? m_hero.crouch : -m_hero.crouch;
            const Box box{m_body.x, m_body.y + shrink, m_body.width, m_body.height - shrink};
            if (duck || !m_terrain.blocks(box)) {
                m_hero.ducking = duck;
                m_body.y = box.y;
                m_body.height = box.height;
            }
        }
        m_hero.lookingUp = has(m_held, Action::Up) && !m_hero.ducking;
    }

    /// Returns the side that the player steers to: -1 for left, 1 for right, or 0.
    int turnToInput() {
        const int side = int{has(m_held, Action::Right)} - int{has(m_held, Action::Left)};
        if (side != 0)
            m_body.facing = side > 0 ? Direction::Right : Direction::Left;
        return side;
    }

    void steer() {
        const int side = turnToInput();
        Fixed topSpeed = has(m_held, Action::Run) ? m_settings.runSpeed : m_settings.walkSpeed;
        if (!m_body.grounded)
            topSpeed = std::min(topSpeed, m_settings.airSpeed);
        if (m_hero.ducking)
            topSpeed = m_settings.walkSpeed / 3;
        if (m_intoxicated)
            topSpeed = topSpeed / 2;

        Fixed rate = m_body.grounded ? m_settings.friction : m_settings.airAcceleration;
        if (m_body.grounded && side != 0) {
            const bool reverses = m_body.vx.sign() == -side;
            rate = m_settings.acceleration + (reverses ? m_settings.friction : 0_u);
        }
        // A hero who was knocked into the air keeps its speed.
        if (!m_stunned || m_body.grounded)
            m_body.vx = approach(m_body.vx, topSpeed * side, rate);
    }

    /// Releasing the jump key on the way up takes away part of the upward speed.
    void cutJumpShort() {
        if (!m_hero.rising || (m_body.vy < 0_u && has(m_held, Action::Jump)))
            return;
        m_hero.rising = false;
        if (m_body.vy < 0_u)
            m_body.vy = m_body.vy.scaled(m_settings.shortJumpPercent, 100);
    }

    /// Returns whether the hero jumped. With the down key held, it drops through a one-way platform instead.
    bool jump() {
        if (has(m_pressed, Action::Jump))
            m_hero.wantsJumpUntil = m_now + m_settings.graceTicks + 1;
        const bool wantsJump = m_now < m_hero.wantsJumpUntil;
        const bool hasGround = m_body.grounded || m_now < m_hero.mayJumpUntil;
        if (!wantsJump || !hasGround || m_intoxicated || m_stunned)
            return false;
        m_hero.wantsJumpUntil = 0;
        m_hero.mayJumpUntil = 0;
        m_dropping = m_body.grounded && has(m_held, Action::Down) && m_terrain.sweepY(m_body.box(), 1_u, true) > 0_u;
        if (m_dropping)
            return false;
        m_body.vy = -m_settings.jumpSpeed;
        m_hero.rising = true;
        return true;
    }

    const PlatformerSettings& m_settings;
    const Terrain& m_terrain;
    Tick m_now;
    Entity& m_entity;
    Body& m_body;
    Hero& m_hero;
    Special& m_special;
    bool m_stunned;
    bool m_intoxicated;
    Actions m_held;
    Actions m_pressed;
    bool m_dropping = false;
};

} // namespace

Terrain terrainOf(const Content& content, const World& world) {
    return solidsOf(content, world, world.match.level);
}

MovementResult moveHero(const PlatformerSettings& settings, const Terrain& terrain, Tick now, Entity& hero) {
    return HeroMovement(settings, terrain, now, hero).run();
}

void applyGravity(const PlatformerSettings& settings, Entity& entity) {
    constexpr Fixed maxRiseSpeed = 256_u;
    const Fixed gravity = entity.has<Physics>() ? entity.get<Physics>().gravity : settings.gravity;
    entity.body().vy = std::clamp(entity.body().vy + gravity, -maxRiseSpeed, settings.fallSpeed);
}

Faces moveBody(const Terrain& terrain, Body& body, bool dropping) {
    const Motion motion = slide(terrain, body.box(), {body.vx, body.vy}, {body.grounded, dropping});
    body.moveTo(motion.box);
    body.grounded = motion.touched.bottom;
    if (motion.touched.left || motion.touched.right)
        body.vx = 0_u;
    if (motion.touched.top || motion.touched.bottom)
        body.vy = 0_u;
    return motion.touched;
}

} // namespace fuseyard::platformer
