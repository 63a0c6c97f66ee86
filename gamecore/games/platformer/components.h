#pragma once

#include "gamecore/world/components/common.h"

namespace fuseyard::platformer {

inline constexpr int weaponCount = 4;

/// What can be hurt, dies and comes back.
struct Vitals {
    static constexpr auto name = "vitals";
    static Fields<Vitals> fields();

    int health = 0;
    Tick stunnedUntil = 0;
    Tick returnsAt = 0;
    Tick specialProofUntil = 0; ///< So that one special hits it once.
    int fullHealth = 100;
    Tick returnTicks = 250;

    bool operator==(const Vitals&) const = default;
};

struct Hero {
    static constexpr auto name = "hero";
    static Fields<Hero> fields();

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

/// A character's own attack.
struct Special {
    static constexpr auto name = "special";
    static Fields<Special> fields();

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

struct Enemy {
    static constexpr auto name = "enemy";
    static Fields<Enemy> fields();

    bool charging = false;
    Tick nextHitAt = 0;
    Fixed speed = 1_u;
    Fixed chargeSpeed = 2_u;
    Fixed patrol = 96_u;
    int damage = 20;
    Tick hitTicks = 60;

    bool operator==(const Enemy&) const = default;
};

/// Where an entity was placed, for those that leave it.
struct Home {
    static constexpr auto name = "home";
    static Fields<Home> fields();

    Fixed x;
    Fixed y;

    bool operator==(const Home&) const = default;
};

enum class ItemEffect : std::uint8_t { Points, Health, Ammo1, Ammo2, Ammo3, Gamble };

struct Item {
    static constexpr auto name = "item";
    static Fields<Item> fields();

    Tick returnsAt = 0;
    ItemEffect effect = ItemEffect::Points;
    int amount = 10;
    Tick returnTicks = 300;

    bool operator==(const Item&) const = default;
};

/// A bullet in flight. The prefabs weapon0 to weapon3 also hold their weapon's numbers here.
struct Bullet {
    static constexpr auto name = "bullet";
    static Fields<Bullet> fields();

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

struct Block : Tag<Block> {
    static constexpr auto name = "block";
};

/// A one-way platform that shuttles between its home and a point at an offset from it.
struct Mover {
    static constexpr auto name = "mover";
    static Fields<Mover> fields();

    Fixed travelX = 128_u;
    Fixed travelY;
    Tick travelTicks = 120;

    bool operator==(const Mover&) const = default;
};

struct Spring {
    static constexpr auto name = "spring";
    static Fields<Spring> fields();

    Tick sprungUntil = 0;
    Fixed strength = 17_u;

    bool operator==(const Spring&) const = default;
};

struct Checkpoint : Tag<Checkpoint> {
    static constexpr auto name = "checkpoint";
};

struct Goal : Tag<Goal> {
    static constexpr auto name = "goal";
};

} // namespace fuseyard::platformer
