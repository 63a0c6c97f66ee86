#pragma once

#include "gamecore/rules/content.h"

namespace fuseyard::bombeirb {

/// The numbers of the rules that maps and hosts can set, as "bombeirb.NAME".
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
    int suddenDeathSeconds = 90;
    int mostDraws = 3;
    int powerPercent = 0;
    bool haunting = true;

    static Fields fields();
};

/// What each level of a Bombeirb map decides for itself.
struct BombeirbLevelSettings {
    bool monstersHunt = false;

    static Fields fields();
};

/// The settings that are in force for `content`.
inline const BombeirbSettings& settingsOf(const Content& content) {
    return content.settings.of<BombeirbSettings>();
}

} // namespace fuseyard::bombeirb
