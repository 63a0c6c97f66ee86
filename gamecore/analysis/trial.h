#pragma once

#include "gamecore/analysis/bots.h"
#include "gamecore/base/progress.h"

namespace fuseyard {

/// What came of many matches among bots.
struct Trial {
    struct Heat {
        TileGrid traffic; ///< How often a player was seen in each cell.
        TileGrid deaths;
    };
    struct Start {
        int level = 0;
        Box place;
        int matches = 0;
        double wins = 0; ///< Those who tie share one.
    };

    int matches = 0;
    int undecided = 0; ///< Matches that nobody won, or that were cut off.
    std::int64_t ticks = 0;
    std::vector<Heat> levels;
    std::vector<Start> starts;
};

struct TrialPlan {
    int matches = 20;
    int bots = 0; ///< 0 for as many as the match holds.
    Strength strength = Strength::Hard;
    Tick longestMatch = 10 * 60 * ticksPerSecond;
};

/// The same plan gives the same trial. Throws DiagnosticError when `progress` cancels it.
Trial runTrial(const ContentPtr& content, const TrialPlan& plan, const Progress& progress = {});

} // namespace fuseyard
