#include "gamecore/games/topdown/components.h"

namespace fuseyard::topdown {
namespace {

/// The upper bound of ticks and totals. Two such values can be added without overflow.
constexpr double plenty = 1e9;

} // namespace

Fields Pilot::fields() {
    static constexpr std::array table{
        field<&Pilot::health>(0, "health").within(0, 10000),
        field<&Pilot::hurtAt>(1, "hurt-at").within(0, plenty),
        field<&Pilot::shotAt>(2, "shot-at").within(0, plenty),
        field<&Pilot::nextShotAt>(3, "next-shot-at"),
        field<&Pilot::nextMissileAt>(4, "next-missile-at"),
        field<&Pilot::money>(5, "money").within(0, plenty),
        field<&Pilot::experience>(6, "experience").within(0, plenty),
        field<&Pilot::missileSkill>(7, "missile-skill").within(1, topSkill),
        field<&Pilot::needleSkill>(8, "needle-skill").within(1, topSkill),
        field<&Pilot::iceSkill>(9, "ice-skill").within(1, topSkill),
        field<&Pilot::trapInHand>(10, "placing").oneOf(skillNames),
        field<&Pilot::best>(11, "best").within(0, plenty),
        field<&Pilot::seat>(12, "seat").within(0, 1000).serverOnly(),
    };
    return table;
}

Fields Monster::fields() {
    static constexpr std::array table{
        field<&Monster::heading>(0, "heading").within(0, fullTurn - 1),
        field<&Monster::health>(1, "health-left").within(0, 100000),
        field<&Monster::hurtAt>(2, "hurt-at").within(0, plenty),
        field<&Monster::attackedAt>(3, "struck-at").within(0, plenty),
        field<&Monster::chilled>(4, "chilled"),
        field<&Monster::target>(5, "target").serverOnly(),
        field<&Monster::fullHealth>(6, "health").within(1, 100000).property("Health on appearing"),
        field<&Monster::speed>(7, "speed").within(0, 30).property("Tiles a second"),
        field<&Monster::damage>(8, "damage").within(0, 10000).property("Dealt by each attack"),
        field<&Monster::attackTicks>(9, "attack-ticks").within(1, ticksPerHour).property("Ticks between attacks"),
        field<&Monster::reach>(10, "reach").within(0, 64).property("Tiles from which it attacks"),
        field<&Monster::throws>(11, "throws").property("Whether it attacks with pumpkins"),
        field<&Monster::score>(12, "score").within(0, 10000).property("Points for killing it"),
        field<&Monster::money>(13, "money").within(0, 10000).property("Money for killing it"),
        field<&Monster::experience>(14, "experience").within(0, 10000).property("Experience for killing it"),
    };
    return table;
}

Fields Projectile::fields() {
    static constexpr std::array table{
        field<&Projectile::owner>(0, "owner"),
        field<&Projectile::firedAt>(1, "fired-at").within(0, plenty),
        field<&Projectile::damage>(2, "damage").within(0, 1e6).serverOnly(),
        field<&Projectile::explodes>(3, "explodes"),
        field<&Projectile::speed>(4, "speed").within(1, 100).property("Tiles a second"),
        field<&Projectile::lifeTicks>(5, "life-ticks").within(1, 3600).property("Ticks that it flies"),
    };
    return table;
}

Fields Blast::fields() {
    static constexpr std::array table{field<&Blast::beganAt>(0, "began-at").within(0, plenty)};
    return table;
}

Fields Trap::fields() {
    static constexpr std::array table{
        field<&Trap::struckAt>(0, "struck-at").within(0, plenty),
        field<&Trap::owner>(1, "owner"),
        field<&Trap::skill>(2, "skill").within(1, topSkill).property("The level that it was laid at"),
        field<&Trap::freezes>(3, "freezes"),
    };
    return table;
}

Fields Kit::fields() {
    static constexpr std::array table{
        field<&Kit::amount>(0, "amount").within(0, 10000).property("Health that it gives")};
    return table;
}

Fields NumberedSpawn::fields() {
    static constexpr std::array table{
        field<&NumberedSpawn::number>(0, "number").within(1, 999).property("Players take the spawns in this order"),
        field<&NumberedSpawn::facing>(1, "facing")
            .within(0, fullTurn - 1)
            .property("Degrees, clockwise from the right"),
    };
    return table;
}

Fields Director::fields() {
    static constexpr std::array table{
        field<&Director::wave>(0, "wave").within(0, plenty),
        field<&Director::released>(1, "released").within(0, plenty).serverOnly(),
        field<&Director::toCome>(2, "to-come").within(0, plenty),
        field<&Director::nextAt>(3, "next-at"),
    };
    return table;
}

} // namespace fuseyard::topdown
