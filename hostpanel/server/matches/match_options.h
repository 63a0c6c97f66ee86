#pragma once

#include "gamecore/map/map.h"
#include "gamecore/protocol/menu_messages.h"

namespace fuseyard {

/// Who has opened a match, which decides who controls it and what follows a game.
enum class Opener : std::uint8_t {
    Player,     ///< Its creator controls it, and it ends when it is abandoned.
    Host,       ///< The staff control it. When it is abandoned, it goes on to the next map.
    Tournament, ///< It plays one game, and is started and closed from outside.
};

/// What the host can change about an open match.
struct MatchSetup {
    static constexpr int longestName = 40;

    QString name = {};
    int capacity = 0;          ///< With 0, each map's own capacity applies.
    bool waitsForHost = false; ///< Whether a game begins only when it is started, even if all are ready.
    Properties settings = {};  ///< Their keys are those of match_settings.h.

    bool operator==(const MatchSetup&) const = default;
};

/// What a match is created with, and keeps from one game to the next.
struct MatchOptions {
    protocol::MatchId id = 0;
    Opener opener = Opener::Player;
    MatchSetup setup = {};
    bool cheats = false;
    bool keepsResults = true; ///< A playtest leaves no result, record, recording or career.
    QString password = {};
    int tournament = 0;           ///< The number of the tournament that has opened it.
    QString tournamentToken = {}; ///< The token of that tournament.
    int round = 0;                ///< The round of that tournament.
    std::uint32_t seed = 1;       ///< That of the first game. Each later one derives its seed from the one before.
    QString recordingFolder = {}; ///< Where a recording is spooled while it grows.
};

} // namespace fuseyard
