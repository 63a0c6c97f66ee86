#pragma once

#include "gamecore/base/indexing.h"
#include "gamecore/rules/content.h"

namespace fuseyard::platformer {

/// The numbers of the rules that maps and hosts can set, as "platformer.NAME". Speeds are units a tick.
struct PlatformerSettings {
    Fixed walkSpeed = 4_u;
    Fixed runSpeed = 6.5_u;
    Fixed airSpeed = 6.5_u;
    Fixed acceleration = 0.5_u;
    Fixed friction = 0.75_u;
    Fixed airAcceleration = 0.375_u;
    Fixed gravity = 0.5_u;
    Fixed fallSpeed = 12_u;
    Fixed jumpSpeed = 12_u;
    int shortJumpPercent = 45;
    Tick graceTicks = 6;
    Fixed knockBack = 5_u;
    int spikeDamage = 25;
    int pointsPerHit = 1;
    int enemyPoints = 5;
    int playerPoints = 15;
    Tick intoxicatedTicks = 150;
    Tick invincibleTicks = 300;
    int viewTiles = 15;
    Fixed climbSpeed = 2.5_u;
    Fixed swimSpeed = 3_u;
    int iceGripPercent = 14;
    Fixed conveyorSpeed = 2_u;
    int airJumpPercent = 88;
    int lives = 5;
    int coinsPerLife = 50;
    Fixed stepHeight;
    bool specials = true;
    int captures = 3;

    static Fields fields();
};

/// What each level of a platformer map decides for itself.
struct PlatformerLevelSettings {
    bool bottomless = false;

    static Fields fields();
};

inline bool isBottomless(const Content& content, int level) {
    return at(content.levelSettings, level).of<PlatformerLevelSettings>().bottomless;
}

inline const PlatformerSettings& settingsOf(const Content& content) {
    return content.settings.of<PlatformerSettings>();
}

} // namespace fuseyard::platformer
