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
    int pointsPerHit = 1;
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

/// Speeds are tiles a second.
struct TopdownSettings {
    int health = 100;
    int viewTiles = 19;

    Fixed flyingSpeed = 7_u;
    int arenaMissileDamage = 10;
    Tick arenaMissileTicks = 12;
    int arenaMissiles = 8;
    Tick returnTicks = 300;
    Tick kitTicks = 480;
    int kitStep = 10;
    int mostKits = 10;

    Fixed speed = 6_u;
    int money = 60;
    int gunDamage = 20;
    Tick gunTicks = 9;
    Tick missileTicks = 180;
    int missileDamage = 50;
    int missileDamagePerLevel = 10;
    Fixed blastRadius = 3_u;
    int friendlyPercent = 50;
    int needlePrice = 30;
    Tick needleTicks = 30;
    int needleDamage = 15;
    int topNeedleDamage = 32;
    int icePrice = 30;
    int icePercent = 60;
    int icePercentPerLevel = 3;
    int pointsPerLevel = 2;
    Tick releaseTicks = 60;
    Tick restTicks = 600;
    Tick planTicks = 24;

    static Fields<TopdownSettings> fields();
};

/// The numbers of the rules. Their keys are "group.name", such as "match.seconds".
struct Settings {
    MatchSettings match;
    PlatformerSettings platformer;
    BombeirbSettings bombeirb;
    TopdownSettings topdown;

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
