#pragma once

#include "gamecore/world/components/common.h"

/// Designers set speeds in tiles a second, and distances in tiles.
namespace fuseyard::topdown {

/// What a player of a defence can improve. The last two are also the kinds of trap.
enum class Skill : std::uint8_t { Missile, Needle, Ice };
inline constexpr std::array allSkills{Skill::Missile, Skill::Needle, Skill::Ice};
inline constexpr std::array skillNames{"missile", "needle", "ice"};
inline constexpr int topSkill = 10;
/// The one skill that is not a trap stands for an empty hand.
inline constexpr Skill noTrap = Skill::Missile;

/// The name of a skill, which for a trap is also that of its prefab and of the order that lays it.
constexpr const char* nameOf(Skill skill) {
    return skillNames[static_cast<std::size_t>(skill)];
}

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
    Skill trapInHand = noTrap;
    int best = 0; ///< The best score of earlier matches.
    int seat = 0; ///< Chooses the spawn point. No two players have the same.

    bool operator==(const Pilot&) const = default;

    /// The level of a skill, from 1.
    int& skill(Skill which) { return this->*memberFor(which); }
    int skill(Skill which) const { return this->*memberFor(which); }

private:
    static int Pilot::* memberFor(Skill which) {
        constexpr std::array members{&Pilot::missileSkill, &Pilot::needleSkill, &Pilot::iceSkill};
        return members[static_cast<std::size_t>(which)];
    }
};

/// A monster, which walks to the nearest player and strikes or throws once it is in reach.
struct Monster {
    static constexpr ComponentInfo info{28, "creep"};
    static Fields fields();

    int heading = 0;
    int health = 0;
    Tick hurtAt = 0;
    Tick attackedAt = 0;
    bool chilled = false; ///< Whether ice slows it at present.
    EntityId target = 0;  ///< The player who was in reach when it last looked, or 0.
    int fullHealth = 100;
    Fixed speed = 4_u;
    int damage = 10;
    Tick attackTicks = 30;
    Fixed reach = 1_u;
    bool throws = false;
    int score = 20;
    int money = 5;
    int experience = 10;

    bool operator==(const Monster&) const = default;
};

/// A bullet, missile or pumpkin, which flies straight until it hits something or its time is up.
struct Projectile {
    static constexpr ComponentInfo info{29, "projectile"};
    static Fields fields();

    PlayerId owner = 0; ///< It is 0 if a monster threw it.
    Tick firedAt = 0;
    int damage = 0;
    bool explodes = false;
    Fixed speed = 20_u;
    Tick lifeTicks = 120;

    bool operator==(const Projectile&) const = default;
};

/// The visible effect of an explosion. It does no damage.
struct Blast {
    static constexpr ComponentInfo info{30, "blast"};
    static constexpr Tick ticks = 16;
    static Fields fields();

    Tick beganAt = 0;

    bool operator==(const Blast&) const = default;
};

/// Needles that stab the monsters on their cell, or ice that slows them.
struct Trap {
    static constexpr ComponentInfo info{31, "trap"};
    static Fields fields();

    Tick struckAt = 0;
    PlayerId owner = 0;
    int skill = 1;
    bool freezes = false;

    bool operator==(const Trap&) const = default;
};

/// A repair kit, which heals the player who touches it.
struct Kit {
    static constexpr ComponentInfo info{32, "kit"};
    static Fields fields();

    int amount = 20;

    bool operator==(const Kit&) const = default;
};

/// A place where the monsters of a wave come out.
struct MonsterGate : Tag {
    static constexpr ComponentInfo info{33, "lair"};
};

/// The order in which players take a spawn point, and the angle at which they start there.
struct NumberedSpawn {
    static constexpr ComponentInfo info{34, "pad"};
    static Fields fields();

    int number = 1;
    int facing = 0;

    bool operator==(const NumberedSpawn&) const = default;
};

/// The mode's schedule of waves or repair kits. Each world has one.
struct Director {
    static constexpr ComponentInfo info{35, "director"};
    static Fields fields();

    int wave = 0;
    int released = 0; ///< How many monsters of this wave have come out.
    int toCome = 0;   ///< How many have yet to come out.
    Tick nextAt = 0;  ///< When the next monster, wave or kit is due, or 0 if none is.

    bool operator==(const Director&) const = default;
};

} // namespace fuseyard::topdown
