#pragma once

#include "gamecore/rules/content.h"

namespace fuseyard::topdown {

/// The numbers of the rules that maps and hosts can set, as "topdown.NAME". Speeds are tiles a second.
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

    static Fields fields();
};

/// The settings that are in force for `content`.
inline const TopdownSettings& settingsOf(const Content& content) {
    return content.settings.of<TopdownSettings>();
}

} // namespace fuseyard::topdown
