#pragma once

#include "gamecore/games/platformer/components.h"

namespace fuseyard::platformer {

/// Makes an enemy hover about its home, and swoop at heroes who come near.
struct Flying {
    static constexpr ComponentInfo info{.number = 49,
                                        .name = "flying",
                                        .presence = Presence::Optional,
                                        .behaviourOf = &Enemy::info,
                                        .description = "Hovers, and swoops at players who come near"};
    static Fields fields();

    Fixed bob = 16_u;
    Fixed swoopRange = 160_u;

    bool operator==(const Flying&) const = default;
};

/// Makes an enemy move in hops, with a rest before each.
struct Hopping {
    static constexpr ComponentInfo info{.number = 50,
                                        .name = "hopping",
                                        .presence = Presence::Optional,
                                        .behaviourOf = &Enemy::info,
                                        .description = "Moves in hops"};
    static Fields fields();

    Tick hopsAt = 0; ///< It is 0 while the enemy is in the air.
    Fixed hopSpeed = 9_u;
    Tick restTicks = 50;

    bool operator==(const Hopping&) const = default;
};

/// Makes an enemy shoot at the heroes that it can see, after a warning.
struct Shooting {
    static constexpr ComponentInfo info{.number = 51,
                                        .name = "shooting",
                                        .presence = Presence::Optional,
                                        .behaviourOf = &Enemy::info,
                                        .description = "Shoots at players that it can see"};
    static Fields fields();

    Tick firesAt = 0; ///< It is 0 unless the enemy is winding up.
    Tick firedAt = 0;
    Fixed range = 320_u;
    Tick restTicks = 100;
    Fixed shotSpeed = 4_u;
    int shotDamage = 15;
    bool aims = true;

    bool operator==(const Shooting&) const = default;
};

/// Makes an enemy proof against shots and specials from anywhere but behind. It turns to a hero only after a delay.
struct Shielded {
    static constexpr ComponentInfo info{.number = 52,
                                        .name = "shielded",
                                        .presence = Presence::Optional,
                                        .behaviourOf = &Enemy::info,
                                        .description = "Is hurt only from behind"};
    static Fields fields();

    Tick turnsAt = 0; ///< It is 0 unless a hero is behind the enemy.
    Tick turnTicks = 70;

    bool operator==(const Shielded&) const = default;
};

enum class BossState : std::uint8_t { Asleep, Roaring, Resting, WindingUp, Attacking, Dizzy };
enum class BossAttack : std::uint8_t { Charge, Volley, Leap };

/// Makes an enemy a boss. It announces each attack, and fights harder in each phase of its health.
struct Boss {
    static constexpr ComponentInfo info{.number = 53,
                                        .name = "boss",
                                        .presence = Presence::Optional,
                                        .behaviourOf = &Enemy::info,
                                        .description = "Has a health bar, announced attacks and phases"};
    static Fields fields();

    BossState state = BossState::Asleep;
    BossAttack attack = BossAttack::Charge;
    Tick stateEndsAt = 0;
    int phase = 0; ///< It counts from 0.
    int attacksMade = 0;
    TextKey title = 0;
    int phases = 3;
    Fixed wakeRange = 288_u;
    Tick warningTicks = 54;
    Tick restTicks = 60;
    TextKey gate = 0;

    bool operator==(const Boss&) const = default;
};

/// Something that an enemy has fired. It flies straight, and hurts only heroes.
struct EnemyShot {
    static constexpr ComponentInfo info{54, "enemy-shot"};
    static Fields fields();

    Tick expiresAt = 0;
    int damage = 0;

    bool operator==(const EnemyShot&) const = default;
};

} // namespace fuseyard::platformer
