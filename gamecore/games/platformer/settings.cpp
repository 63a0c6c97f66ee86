#include "gamecore/games/platformer/settings.h"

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
    };
    return table;
}

} // namespace fuseyard::platformer
