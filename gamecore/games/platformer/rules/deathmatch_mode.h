#pragma once

#include "gamecore/games/platformer/rules/modes.h"

namespace fuseyard::platformer {

/// Everyone fights everyone for points, until the clock runs out.
class DeathmatchMode final : public PlatformerMode {
public:
    DeathmatchMode()
        : PlatformerMode({.name = "deathmatch",
                          .label = QT_TRANSLATE_NOOP("Fuseyard", "Deathmatch"),
                          .goal = QT_TRANSLATE_NOOP(
                              "Fuseyard", "Have the most points when the clock runs out. Hits, kills and coins score."),
                          .localPlayers = 4,
                          .needsOwnSpawns = true,
                          .matchSettings = "match.score-limit match.items platformer.specials",
                          .usualBots = 3}) {}

    bool usesGoals() const override { return false; }
    Tick duration(const Settings& settings) const override { return configuredDuration(settings); }
};

} // namespace fuseyard::platformer
