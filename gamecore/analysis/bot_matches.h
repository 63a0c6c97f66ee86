#pragma once

#include "gamecore/analysis/bots.h"
#include "gamecore/base/progress.h"

namespace fuseyard {

/// The results of many matches among bots, from which a designer can judge a map's balance.
struct BotMatchStats {
    /// Counts for each cell of one level.
    struct Heatmap {
        TileGrid traffic; ///< How often a player was seen in the cell.
        TileGrid deaths;
    };
    /// How the bots did that began at one place.
    struct SpawnStats {
        int level = 0;
        Box place;
        int matches = 0;
        double wins = 0; ///< Bots that tie share one win, but each of a winning team has a whole one.
    };

    int matches = 0;
    int undecided = 0; ///< The matches that nobody won, or that were cut off.
    std::int64_t ticks = 0;
    std::vector<Heatmap> levels;
    std::vector<SpawnStats> starts;
};

/// Says which matches `runBotMatches` plays.
struct BotMatchOptions {
    int matches = 20;
    int bots = 0; ///< With 0, the bots fill the match.
    Strength strength = Strength::Hard;
    Tick longestMatch = 10 * 60 * ticksPerSecond;
};

/// Plays the matches. The same options always give the same results. Throws DiagnosticError if `progress` cancels it.
BotMatchStats runBotMatches(const ContentPtr& content, const BotMatchOptions& options, const Progress& progress = {});

} // namespace fuseyard
