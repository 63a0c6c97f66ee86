#pragma once

#include "gamecore/protocol/header.h"

#include <QString>

#include <array>
#include <tuple>
#include <vector>

/// The message that tells players how a tournament stands. They can take part without knowing it.
namespace fuseyard::protocol {

/// What a tournament is doing.
enum TournamentStage : std::uint8_t { NoTournament, NotStarted, InLobbies, InPlay, BetweenRounds, Decided };
inline constexpr std::array tournamentStageNames{"none", "ready", "lobby", "playing", "break", "finished"};

/// One row of a tournament's standings.
struct TournamentRow {
    int place = 0;
    QString name;
    int points = 0;
    int gained = 0;   ///< The points of the latest round.
    bool out = false; ///< Whether the player was knocked out.

    static auto fields(auto& m) { return std::tie(m.place, m.name, m.points, m.gained, m.out); }
};

/// The state of the server's tournament. Every player gets it when they connect, and whenever it changes.
struct TournamentUpdate {
    static constexpr int header = headerOf(Menu, 12);

    QString name;
    int stage = NoTournament;
    int round = 0; ///< The round that is being played, or that was played last.
    int rounds = 0;
    bool knockout = false;
    int seconds = 0; ///< The time until the next stage, or 0 if that does not come by the clock.
    QString nextMap;
    std::vector<TournamentRow> rows; ///< The leaders, and the client's own row.
    bool replays = false;            ///< Whether `round` was interrupted, and is the one that begins next.

    static auto fields(auto& m) {
        return std::tie(m.name, m.stage, m.round, m.rounds, m.knockout, m.seconds, m.nextMap, m.rows, m.replays);
    }
};

} // namespace fuseyard::protocol
