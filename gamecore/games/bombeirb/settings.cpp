#include "gamecore/games/bombeirb/settings.h"

namespace fuseyard::bombeirb {

Fields BombeirbSettings::fields() {
    using S = BombeirbSettings;
    static constexpr std::array table{
        field<&S::lives>(0, "lives").within(1, 99).property("Lives at the start"),
        field<&S::bombs>(1, "bombs").within(1, 99).property("Bombs at the start"),
        field<&S::range>(2, "range").within(1, 99).property("Cells that a blast reaches at the start"),
        field<&S::stepTicks>(3, "step-ticks").within(1, 120).property("Time to walk one cell"),
        field<&S::fuseTicks>(4, "fuse-ticks").within(1, ticksPerHour).property("Time until a bomb explodes"),
        field<&S::flameTicks>(5, "flame-ticks").within(1, ticksPerHour).property("Time that flames last"),
        field<&S::invulnerableTicks>(6, "invulnerable-ticks").within(1, ticksPerHour).property("After losing a life"),
        field<&S::monsterTicks>(7, "monster-ticks").within(1, ticksPerHour).property("Between steps on level 0"),
        field<&S::monsterTicksPerLevel>(8, "monster-ticks-per-level").within(0, 600).property("Less on each level"),
        field<&S::fastestMonsterTicks>(9, "fastest-monster-ticks").within(1, 600).property("Least between steps"),
        field<&S::suddenDeathSeconds>(10, "sudden-death-seconds")
            .within(0, 3600)
            .property("Time after which the walls of a versus round close in"),
        field<&S::mostDraws>(11, "most-draws").within(1, 99).property("Drawn rounds that end a versus match"),
        field<&S::powerPercent>(12, "power-percent")
            .within(0, 100)
            .property("Percent of the empty boxes that drop a power in a versus match"),
        field<&S::haunting>(13, "haunting").property("Whether players who are out of a versus round can lay bombs"),
    };
    return table;
}

Fields BombeirbLevelSettings::fields() {
    using S = BombeirbLevelSettings;
    static constexpr std::array table{
        field<&S::monstersHunt>(0, "monsters-hunt").property("Monsters head for the nearest player"),
    };
    return table;
}

} // namespace fuseyard::bombeirb
