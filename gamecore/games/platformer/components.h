#pragma once

#include "gamecore/base/indexing.h"
#include "gamecore/world/components/health.h"
#include "gamecore/world/components/solids.h"

namespace fuseyard::platformer {

inline constexpr int weaponCount = 4;
inline constexpr int mostLives = 99;

/// A character's special attack, which also moves the character. components.cpp describes the properties of this and
/// of the other components.
struct Special {
    static constexpr ComponentInfo info{8, "special", Presence::Fixed, {&Player::info, &Health::info}};
    static Fields fields();

    Tick endsAt = 0;
    Tick readyAt = 0; ///< When it can be used again.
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
    bool rising = false;     ///< Whether it is in a jump that releasing the jump key would cut short.
    Tick mayJumpUntil = 0;   ///< Coyote time: until this tick it can jump although it has left the ground.
    Tick wantsJumpUntil = 0; ///< Jump buffer: until this tick an early press of the jump key still counts.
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
    EntityId checkpoint = 0; ///< Where it respawns, or 0 for a spawn point.
    Fixed crouch = 16_u;     ///< How much lower the hitbox is when ducking.
    bool climbing = false;
    bool swimming = false;
    bool wallSliding = false;
    bool pushing = false;
    bool hasDoubleJump = false;
    bool hasWallJump = false;
    bool usedAirJump = false;
    Tick steersAgainAt = 0; ///< A wall jump takes the steering away until this tick.
    Fixed drift;            ///< The sideways speed that a jump kept from the platform or the conveyor under it.
    Fixed floorVx;          ///< `floorVx` and `floorVy` are the speed of the platform that carried it in this tick.
    Fixed floorVy;
    EntityId portal = 0; ///< The teleporter out of which it came, until it has left that.
    EntityId lastCheckpointTouched = 0;
    int passedCheckpoints = 0; ///< A bit for each of the level's first checkpoints that it has touched.
    int lives = 0;             ///< `lives` and `coins` count only in an adventure.
    int coins = 0;
    bool behindSecret = false;

    bool operator==(const Hero&) const = default;

    /// Returns the rounds that are left for one of the weapons 1 to 3. Weapon 0 never runs out.
    int& ammo(int slot) {
        Q_ASSERT(slot >= 1 && slot < weaponCount);
        constexpr std::array counters{&Hero::ammo1, &Hero::ammo2, &Hero::ammo3};
        return this->*at(counters, slot - 1);
    }
};

/// Walks to and fro around its home, charges at heroes who come into that range, and hurts them by touch.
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

/// What an item does; see rules/item_effects.h. Snapshots store the number and files the name, so add only at the end.
enum class ItemEffect : std::uint8_t { Points, Health, Ammo1, Ammo2, Ammo3, Gamble };
inline constexpr std::array itemEffectNames{"points", "health", "ammo1", "ammo2", "ammo3", "gamble"};

/// A pickup, which returns some time after a hero has taken it.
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
    Tick reloadTicks = 1;
    int startAmmo = 0;
    int maxAmmo = 0;
    Tick lifeTicks = 120;

    bool operator==(const Bullet&) const = default;
};

/// Throws a hero upwards who touches it and is not already rising.
struct Spring {
    static constexpr ComponentInfo info{12, "spring", Presence::Optional};
    static Fields fields();

    Tick sprungUntil = 0; ///< When its animation ends.
    Fixed strength = 17_u;

    bool operator==(const Spring&) const = default;
};

/// A hero who has touched it respawns there, unless the hero has already reached a later one.
struct Checkpoint {
    static constexpr ComponentInfo info{14, "checkpoint", Presence::Optional};
    static Fields fields();

    int order = 0;

    bool operator==(const Checkpoint&) const = default;
};

/// The finish line of a race, or the end of one level of an adventure.
struct Goal {
    static constexpr ComponentInfo info{15, "goal", Presence::Optional};
    static Fields fields();

    TextKey level = 0;
    bool wins = false;

    bool operator==(const Goal&) const = default;
};

/// Hurts the heroes who touch it.
struct Hazard {
    static constexpr ComponentInfo info{39, "hazard", Presence::Optional};
    static Fields fields();

    int damage = 25;
    bool deadly = false;

    bool operator==(const Hazard&) const = default;
};

enum class Ability : std::uint8_t { DoubleJump, WallJump };
inline constexpr std::array abilityNames{"double-jump", "wall-jump"};

/// Gives an ability for good to each hero who touches it. It stays in place for the others.
struct PowerUp {
    static constexpr ComponentInfo info{43, "power-up", Presence::Optional};
    static Fields fields();

    Ability ability = Ability::DoubleJump;

    bool operator==(const PowerUp&) const = default;
};

inline bool hasAbility(const Hero& hero, Ability ability) {
    return ability == Ability::DoubleJump ? hero.hasDoubleJump : hero.hasWallJump;
}

/// Shows its text to a hero who stands in front of it.
struct Sign {
    static constexpr ComponentInfo info{38, "sign", Presence::Optional};
    static Fields fields();

    TextKey text = 0;

    bool operator==(const Sign&) const = default;
};

} // namespace fuseyard::platformer
