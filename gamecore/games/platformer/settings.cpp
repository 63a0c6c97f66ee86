#include "gamecore/games/platformer/settings.h"

#include "gamecore/games/platformer/components.h"

namespace fuseyard::platformer {

Fields PlatformerSettings::fields() {
    constexpr double topSpeed = 256;
    using S = PlatformerSettings;
    static constexpr std::array table{
        field<&S::walkSpeed>(0, "walk-speed").within(0, topSpeed).property("Walking speed, in units a tick"),
        field<&S::runSpeed>(1, "run-speed")
            .within(0, topSpeed)
            .property("Speed with the run key held, in units a tick"),
        field<&S::airSpeed>(2, "air-speed").within(0, topSpeed).property("Fastest sideways speed in the air"),
        field<&S::acceleration>(3, "acceleration").within(0, topSpeed).property("Speed gained a tick on the ground"),
        field<&S::friction>(4, "friction").within(0, topSpeed).property("Speed lost a tick on the ground"),
        field<&S::airAcceleration>(5, "air-acceleration")
            .within(0, topSpeed)
            .property("Speed gained a tick in the air"),
        field<&S::gravity>(6, "gravity").within(0, 16).property("Falling speed gained a tick"),
        field<&S::fallSpeed>(7, "fall-speed").within(0, topSpeed).property("Fastest fall"),
        field<&S::jumpSpeed>(8, "jump-speed").within(0, topSpeed).property("Upward speed as a jump begins"),
        field<&S::shortJumpPercent>(9, "short-jump-percent")
            .within(0, 100)
            .property("Percent of the upward speed that is kept when the jump key is released"),
        field<&S::graceTicks>(10, "grace-ticks").within(0, 60).property("Ticks by which a jump may be late or early"),
        field<&S::knockBack>(11, "knock-back").within(0, topSpeed).property("Speed given by a hit"),
        field<&S::spikeDamage>(12, "spike-damage").within(0, 10000).property("Health lost to spikes"),
        field<&S::pointsPerHit>(13, "points-per-hit").within(0, 1000).property("Points for a hit"),
        field<&S::enemyPoints>(14, "enemy-points").within(0, 1000).property("More points for killing an enemy"),
        field<&S::playerPoints>(15, "player-points").within(0, 1000).property("More points for killing a player"),
        field<&S::intoxicatedTicks>(16, "intoxicated-ticks")
            .within(0, ticksPerHour)
            .property("Ticks of intoxication after a bad carrot"),
        field<&S::invincibleTicks>(17, "invincible-ticks")
            .within(0, ticksPerHour)
            .property("Ticks of invincibility after a good carrot"),
        field<&S::viewTiles>(18, "view-tiles").within(6, 64).property("Rows of tiles that the camera shows"),
        field<&S::climbSpeed>(19, "climb-speed").within(0, 16).property("Speed on a ladder"),
        field<&S::swimSpeed>(20, "swim-speed").within(0, 16).property("Speed in water"),
        field<&S::iceGripPercent>(21, "ice-grip-percent")
            .within(1, 100)
            .property("Percent of the acceleration and the friction that is left on ice"),
        field<&S::conveyorSpeed>(22, "conveyor-speed").within(0, 16).property("Speed of conveyor belts"),
        field<&S::airJumpPercent>(23, "air-jump-percent")
            .within(0, 100)
            .property("Percent of the jump speed that a double jump has"),
        field<&S::lives>(24, "lives").within(1, mostLives).property("Lives of each player as an adventure begins"),
        field<&S::coinsPerLife>(25, "coins-per-life")
            .within(0, 10000)
            .property("Coins that earn a life in an adventure, or 0 for none"),
        field<&S::stepHeight>(26, "step-height").within(0, 4).property("Highest step that is walked up at any speed"),
        field<&S::specials>(27, "specials").property("Whether the characters can use their special attacks"),
        field<&S::captures>(28, "captures").within(1, 99).property("Captures that win a match of capture the flag"),
    };
    return table;
}

Fields PlatformerLevelSettings::fields() {
    static constexpr std::array table{
        field<&PlatformerLevelSettings::bottomless>(0, "bottomless")
            .property("Whether falling out of the level kills. If not, its edge is a floor"),
    };
    return table;
}

} // namespace fuseyard::platformer
