#pragma once

#include "gamecore/world/components/common.h"

/// Speeds that designers set are tiles a second, and their distances are tiles.
namespace fuseyard::topdown {

enum class Skill : std::uint8_t { Missile, Needle, Ice };
inline constexpr std::array skillNames{"missile", "needle", "ice"};
inline constexpr int topSkill = 10;

/// A player, in a helicopter or on foot. It faces where its player aims.
struct Pilot {
    static constexpr ComponentInfo info{27, "pilot", Presence::Fixed, {&Player::info}};
    static Fields fields();

    int health = 0;
    Tick hurtAt = 0;
    Tick shotAt = 0;
    Tick nextShotAt = 0;
    Tick nextMissileAt = 0;
    int money = 0;
    int experience = 0;
    int missileSkill = 1;
    int needleSkill = 1;
    int iceSkill = 1;
    Skill placing = Skill::Missile; ///< The trap in hand; Missile for none.
    int best = 0;                   ///< Of earlier matches.
    int seat = 0;                   ///< Its place among the spawns.

    bool operator==(const Pilot&) const = default;

    int& skill(Skill which) {
        return which == Skill::Missile ? missileSkill : which == Skill::Needle ? needleSkill : iceSkill;
    }
    int skill(Skill which) const { return Pilot(*this).skill(which); }
};

/// A monster.
struct Creep {
    static constexpr ComponentInfo info{28, "creep"};
    static Fields fields();

    int heading = 0;
    int health = 0;
    Tick hurtAt = 0;
    Tick struckAt = 0;
    bool chilled = false;
    EntityId target = 0; ///< Within its reach, when it last planned.
    int fullHealth = 100;
    Fixed speed = 4_u;
    int damage = 10;
    Tick attackTicks = 30;
    Fixed reach = 1_u;
    bool throws = false;
    int score = 20;
    int money = 5;
    int experience = 10;

    bool operator==(const Creep&) const = default;
};

struct Projectile {
    static constexpr ComponentInfo info{29, "projectile"};
    static Fields fields();

    PlayerId owner = 0; ///< 0 for a monster's.
    Tick firedAt = 0;
    int damage = 0;
    bool explodes = false;
    Fixed speed = 20_u;
    Tick lifeTicks = 120;

    bool operator==(const Projectile&) const = default;
};

/// What is seen of an explosion.
struct Blast {
    static constexpr ComponentInfo info{30, "blast"};
    static constexpr Tick ticks = 16;
    static Fields fields();

    Tick beganAt = 0;

    bool operator==(const Blast&) const = default;
};

struct Trap {
    static constexpr ComponentInfo info{31, "trap"};
    static Fields fields();

    Tick struckAt = 0;
    PlayerId owner = 0;
    int skill = 1;
    bool freezes = false;

    bool operator==(const Trap&) const = default;
};

struct Kit {
    static constexpr ComponentInfo info{32, "kit"};
    static Fields fields();

    int amount = 20;

    bool operator==(const Kit&) const = default;
};

/// Where monsters come out.
struct Lair : Tag {
    static constexpr ComponentInfo info{33, "lair"};
};

/// What a spawn says beyond its place.
struct Pad {
    static constexpr ComponentInfo info{34, "pad"};
    static Fields fields();

    int number = 1;
    int facing = 0;

    bool operator==(const Pad&) const = default;
};

/// Each world has one, which brings the waves or the repair kits.
struct Director {
    static constexpr ComponentInfo info{35, "director"};
    static Fields fields();

    int wave = 0;
    int released = 0; ///< Of this wave's monsters, as is `toCome`.
    int toCome = 0;
    Tick nextAt = 0; ///< Of the next monster, wave or kit; 0 while none is due.

    bool operator==(const Director&) const = default;
};

} // namespace fuseyard::topdown
