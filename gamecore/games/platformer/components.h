#pragma once

#include "gamecore/world/components/health.h"
#include "gamecore/world/components/solids.h"

namespace fuseyard::platformer {

inline constexpr int weaponCount = 4;

/// A character's own attack.
struct Special {
    static constexpr ComponentInfo info{8, "special", Presence::Fixed, {&Player::info, &Health::info}};
    static Fields fields();

    Tick endsAt = 0;
    Tick readyAt = 0;
    Fixed speed;
    Fixed lift;
    bool glides = false;
    Tick ticks = 20;
    Tick cooldown = 90;
    int damage = 50;

    bool operator==(const Special&) const = default;
};

/// The character that a player steers.
struct Hero {
    static constexpr ComponentInfo info{2, "hero", Presence::Fixed, {&Player::info, &Health::info, &Special::info}};
    static Fields fields();

    Tick shotAt = 0;
    Tick nextShotAt = 0;
    bool rising = false; ///< In a jump that letting go would cut short.
    Tick mayJumpUntil = 0;
    Tick wantsJumpUntil = 0;
    bool ducking = false;
    bool lookingUp = false;
    int weapon = 0;
    int ammo1 = 0;
    int ammo2 = 0;
    int ammo3 = 0;
    Tick intoxicatedUntil = 0;
    Tick invincibleUntil = 0;
    Tick tauntingUntil = 0;
    Tick spikeProofUntil = 0;
    EntityId checkpoint = 0;
    Fixed crouch = 16_u; ///< How much lower the hitbox is when ducking.

    bool operator==(const Hero&) const = default;

    /// For weapons 1 to 3. Weapon 0 never runs out.
    int& ammo(int slot) { return slot == 1 ? ammo1 : slot == 2 ? ammo2 : ammo3; }
};

struct Enemy {
    static constexpr ComponentInfo info{4, "enemy", Presence::Optional, {&Home::info, &Health::info}};
    static Fields fields();

    bool charging = false;
    Tick nextHitAt = 0;
    Fixed speed = 1_u;
    Fixed chargeSpeed = 2_u;
    Fixed patrol = 96_u;
    int damage = 20;
    Tick hitTicks = 60;

    bool operator==(const Enemy&) const = default;
};

enum class ItemEffect : std::uint8_t { Points, Health, Ammo1, Ammo2, Ammo3, Gamble };

struct Item {
    static constexpr ComponentInfo info{9, "item", Presence::Optional};
    static Fields fields();

    Tick returnsAt = 0;
    ItemEffect effect = ItemEffect::Points;
    int amount = 10;
    Tick returnTicks = 300;

    bool operator==(const Item&) const = default;
};

/// A bullet in flight. The prefabs weapon0 to weapon3 also hold their weapon's numbers here.
struct Bullet {
    static constexpr ComponentInfo info{5, "bullet"};
    static Fields fields();

    PlayerId owner = 0;
    Tick expiresAt = 0;
    int damage = 0;
    Fixed speed;
    Tick pause = 1;
    int startAmmo = 0;
    int mostAmmo = 0;
    Tick lifeTicks = 120;

    bool operator==(const Bullet&) const = default;
};

struct Spring {
    static constexpr ComponentInfo info{12, "spring", Presence::Optional};
    static Fields fields();

    Tick sprungUntil = 0;
    Fixed strength = 17_u;

    bool operator==(const Spring&) const = default;
};

struct Checkpoint : Tag {
    static constexpr ComponentInfo info{14, "checkpoint", Presence::Optional};
};

struct Goal : Tag {
    static constexpr ComponentInfo info{15, "goal", Presence::Optional};
};

} // namespace fuseyard::platformer
