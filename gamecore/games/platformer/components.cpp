#include "gamecore/games/platformer/components.h"

namespace fuseyard::platformer {

Fields Hero::fields() {
    static constexpr std::array table{
        field<&Hero::shotAt>(0, "shot-at"),
        field<&Hero::nextShotAt>(1, "next-shot-at").serverOnly(),
        field<&Hero::rising>(2, "rising"),
        field<&Hero::mayJumpUntil>(3, "may-jump-until"),
        field<&Hero::wantsJumpUntil>(4, "wants-jump-until"),
        field<&Hero::ducking>(5, "ducking"),
        field<&Hero::lookingUp>(6, "looking-up"),
        field<&Hero::weapon>(7, "weapon").within(0, weaponCount - 1),
        field<&Hero::ammo1>(8, "ammo1"),
        field<&Hero::ammo2>(9, "ammo2"),
        field<&Hero::ammo3>(10, "ammo3"),
        field<&Hero::intoxicatedUntil>(11, "intoxicated-until"),
        field<&Hero::invincibleUntil>(12, "invincible-until"),
        field<&Hero::tauntingUntil>(13, "taunting-until"),
        field<&Hero::spikeProofUntil>(14, "spike-proof-until").serverOnly(),
        field<&Hero::checkpoint>(15, "checkpoint"),
        field<&Hero::crouch>(16, "crouch").within(0, 32).property("How much lower the hitbox is when ducking"),
        field<&Hero::climbing>(17, "climbing"),
        field<&Hero::swimming>(18, "swimming"),
        field<&Hero::wallSliding>(19, "wall-sliding"),
        field<&Hero::pushing>(20, "pushing"),
        field<&Hero::hasDoubleJump>(21, "double-jump").property("Whether it can jump again in the air"),
        field<&Hero::hasWallJump>(22, "wall-jump").property("Whether it can jump off walls"),
        field<&Hero::usedAirJump>(23, "used-air-jump"),
        field<&Hero::steersAgainAt>(24, "steers-again-at"),
        field<&Hero::drift>(25, "drift").within(-256, 256),
        field<&Hero::floorVx>(26, "floor-vx").within(-256, 256).serverOnly(),
        field<&Hero::floorVy>(27, "floor-vy").within(-256, 256).serverOnly(),
        field<&Hero::portal>(28, "portal"),
        field<&Hero::lastCheckpointTouched>(29, "last-checkpoint-touched").serverOnly(),
        field<&Hero::passedCheckpoints>(30, "passed-checkpoints").serverOnly(),
        field<&Hero::lives>(31, "lives").within(0, mostLives),
        field<&Hero::coins>(32, "coins"),
        field<&Hero::behindSecret>(33, "behind-secret").serverOnly(),
    };
    return table;
}

Fields Special::fields() {
    static constexpr std::array table{
        field<&Special::endsAt>(0, "special-ends-at"),
        field<&Special::readyAt>(1, "special-ready-at"),
        field<&Special::speed>(2, "special-speed").within(0, 256).property("Forward speed during the special"),
        field<&Special::lift>(3, "special-lift").within(0, 256).property("Upward speed as the special begins"),
        field<&Special::glides>(4, "special-glides").property("Whether the special ignores gravity"),
        field<&Special::ticks>(5, "special-ticks").within(1, 600).property("Length of the special"),
        field<&Special::cooldown>(6, "special-cooldown")
            .within(0, ticksPerHour)
            .property("Ticks of rest after the special"),
        field<&Special::damage>(7, "special-damage").within(0, 10000).property("Damage dealt by the special"),
    };
    return table;
}

Fields Enemy::fields() {
    static constexpr std::array table{
        field<&Enemy::charging>(0, "charging"),
        field<&Enemy::nextHitAt>(1, "next-hit-at").serverOnly(),
        field<&Enemy::speed>(2, "speed").within(0, 24).property("Units a tick on patrol"),
        field<&Enemy::chargeSpeed>(3, "charge-speed").within(0, 24).property("Units a tick towards a player"),
        field<&Enemy::patrol>(4, "patrol").within(0, 4096).property("Units that it walks to each side"),
        field<&Enemy::damage>(5, "damage").within(0, 10000).property("Damage dealt by its touch"),
        field<&Enemy::hitTicks>(6, "hit-ticks")
            .within(1, ticksPerHour)
            .property("Minimum ticks between two touches that hurt"),
    };
    return table;
}

Fields Item::fields() {
    static constexpr std::array table{
        field<&Item::returnsAt>(0, "returns-at"),
        field<&Item::effect>(1, "effect").oneOf(itemEffectNames),
        field<&Item::amount>(2, "amount").within(0, 10000).property("Points, health or rounds that it gives"),
        field<&Item::returnTicks>(3, "return-ticks").within(1, ticksPerHour).property("Ticks until the item returns"),
    };
    return table;
}

Fields Bullet::fields() {
    static constexpr std::array table{
        field<&Bullet::owner>(0, "owner"),
        field<&Bullet::expiresAt>(1, "expires-at").serverOnly(),
        field<&Bullet::damage>(2, "damage").within(0, 10000).property("Damage dealt by a hit"),
        field<&Bullet::speed>(3, "speed").within(1, 256).property("Units a tick"),
        field<&Bullet::reloadTicks>(4, "pause").within(1, ticksPerHour).property("Ticks between shots"),
        field<&Bullet::startAmmo>(5, "start-ammo").within(0, 9999).property("Rounds that a player starts with"),
        field<&Bullet::maxAmmo>(6, "most-ammo").within(0, 9999).property("Most rounds that can be carried"),
        field<&Bullet::lifeTicks>(7, "life-ticks").within(1, 1000).property("Ticks that a bullet flies"),
    };
    return table;
}

Fields Spring::fields() {
    static constexpr std::array table{
        field<&Spring::sprungUntil>(0, "sprung-until"),
        field<&Spring::strength>(1, "strength").within(1, 64).property("Upward speed that it gives"),
    };
    return table;
}

Fields Checkpoint::fields() {
    static constexpr std::array table{
        field<&Checkpoint::order>(0, "order")
            .within(0, 9999)
            .property("Its place along the way. With 0, that follows from where it stands"),
    };
    return table;
}

Fields Goal::fields() {
    static constexpr std::array table{
        field<&Goal::level>(0, "level")
            .as(FieldType::Level)
            .property("The level to which it leads in an adventure. Without one, that is the next"),
        field<&Goal::wins>(1, "wins").property("Whether it ends an adventure, though more levels follow"),
    };
    return table;
}

Fields Hazard::fields() {
    static constexpr std::array table{
        field<&Hazard::damage>(0, "damage").within(0, 10000).property("Health lost by touching it"),
        field<&Hazard::deadly>(1, "deadly").property("Whether a touch kills"),
    };
    return table;
}

Fields PowerUp::fields() {
    static constexpr std::array table{
        field<&PowerUp::ability>(0, "ability").oneOf(abilityNames),
    };
    return table;
}

Fields Sign::fields() {
    static constexpr std::array table{
        field<&Sign::text>(0, "text").as(FieldType::Text).property("What players read"),
    };
    return table;
}

} // namespace fuseyard::platformer
