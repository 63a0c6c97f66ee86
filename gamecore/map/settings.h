#pragma once

#include "gamecore/base/field.h"
#include "gamecore/base/geometry.h"

namespace fuseyard {

struct MatchSettings {
    int capacity = 8;
    int seconds = 300;
    Tick countdownTicks = 180;
    int graceSeconds = 30;
    int rounds = 5;

    static Fields<MatchSettings> fields();
};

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
    int hitPoints = 1;
    int enemyPoints = 5;
    int playerPoints = 15;
    Tick intoxicatedTicks = 150;
    Tick invincibleTicks = 300;
    int viewTiles = 15;

    static Fields<PlatformerSettings> fields();
};

struct BombeirbSettings {
    int lives = 2;
    int bombs = 1;
    int range = 1;
    Tick stepTicks = 10;
    Tick fuseTicks = 240;
    Tick flameTicks = 20;
    Tick invulnerableTicks = 60;
    Tick monsterTicks = 60;
    Tick monsterTicksPerLevel = 6;
    Tick fastestMonsterTicks = 18;

    static Fields<BombeirbSettings> fields();
};

/// The numbers of the rules. Their keys are "group.name", such as "match.seconds".
struct Settings {
    MatchSettings match;
    PlatformerSettings platformer;
    BombeirbSettings bombeirb;

    /// False when there is no such key.
    Result<bool> set(const QString& key, const QString& text);
    std::vector<PropertyValue> list() const;
};

/// What each level decides for itself.
struct LevelSettings {
    bool monstersHunt = false;
    int darkness = 0;

    static Fields<LevelSettings> fields();
};

} // namespace fuseyard
