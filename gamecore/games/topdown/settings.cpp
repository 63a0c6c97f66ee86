#include "gamecore/games/topdown/settings.h"

namespace fuseyard::topdown {

Fields TopdownSettings::fields() {
    using S = TopdownSettings;
    constexpr double plenty = 10000;
    static constexpr std::array table{
        field<&S::health>(0, "health").within(1, plenty).property("Of a player"),
        field<&S::viewTiles>(1, "view-tiles").within(6, 64).property("Rows of tiles that the camera shows"),
        field<&S::flyingSpeed>(2, "flying-speed").within(0, 30).property("Arena: tiles a second"),
        field<&S::arenaMissileDamage>(3, "arena-missile-damage")
            .within(0, plenty)
            .property("Arena: dealt by a missile"),
        field<&S::arenaMissileTicks>(4, "arena-missile-ticks")
            .within(1, ticksPerHour)
            .property("Arena: between two missiles"),
        field<&S::arenaMissiles>(5, "arena-missiles").within(0, 100).property("Arena: a player's missiles in the air"),
        field<&S::returnTicks>(6, "return-ticks").within(1, ticksPerHour).property("Arena: from death to return"),
        field<&S::kitTicks>(7, "kit-ticks").within(1, ticksPerHour).property("Arena: between two repair kits"),
        field<&S::kitStep>(8, "kit-step").within(0, 1000).property("Arena: a kit gives 1, 2 or 3 times this"),
        field<&S::mostKits>(9, "most-kits").within(0, 1000).property("Arena: kits that lie about at once"),
        field<&S::speed>(10, "speed").within(0, 30).property("Defence: a player's tiles a second"),
        field<&S::money>(11, "money").within(0, 1e6).property("Defence: on joining"),
        field<&S::gunDamage>(12, "gun-damage").within(0, plenty).property("Dealt by a bullet"),
        field<&S::gunTicks>(13, "gun-ticks").within(1, ticksPerHour).property("Between two bullets"),
        field<&S::missileTicks>(14, "missile-ticks").within(1, ticksPerHour).property("Between two missiles"),
        field<&S::missileDamage>(15, "missile-damage").within(0, plenty).property("At skill 1"),
        field<&S::missileDamagePerLevel>(16, "missile-damage-per-level")
            .within(0, plenty)
            .property("More damage a level"),
        field<&S::blastRadius>(17, "blast-radius").within(0, 32).property("Tiles"),
        field<&S::friendlyPercent>(18, "friendly-percent").within(0, 100).property("Of a blast, to players"),
        field<&S::needlePrice>(19, "needle-price").within(0, plenty).property("Money"),
        field<&S::needleTicks>(20, "needle-ticks").within(1, ticksPerHour).property("Between two stabs"),
        field<&S::needleDamage>(21, "needle-damage").within(0, plenty).property("At skill 1"),
        field<&S::topNeedleDamage>(22, "top-needle-damage").within(0, plenty).property("At skill 10"),
        field<&S::icePrice>(23, "ice-price").within(0, plenty).property("Money"),
        field<&S::icePercent>(24, "ice-percent").within(0, 100).property("Speed left to a monster at skill 1"),
        field<&S::icePercentPerLevel>(25, "ice-percent-per-level").within(0, 100).property("Percent less a level"),
        field<&S::pointsPerLevel>(26, "points-per-level").within(0, 27).property("Skill points for a new level"),
        field<&S::releaseTicks>(27, "release-ticks").within(1, ticksPerHour).property("Between two monsters"),
        field<&S::restTicks>(28, "rest-ticks").within(1, ticksPerHour).property("From the last kill to a wave"),
        field<&S::planTicks>(29, "plan-ticks").within(1, 600).property("Between two plans of a monster"),
    };
    return table;
}

} // namespace fuseyard::topdown
