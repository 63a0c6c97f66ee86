#pragma once

#include "hostpanel/server/clients/client_table.h"
#include "hostpanel/server/matches/match_table.h"
#include "hostpanel/server/tournaments/tournament.h"

namespace fuseyard {

/// The matches of one round of a tournament. It seats the players, starts the matches together, and scores each one as
/// it ends.
class TournamentRound {
public:
    /// The lobbies stay open for this long, unless all are ready sooner.
    static constexpr Tick lobbyTicks = 10 * ticksPerSecond;
    /// They wait for this long for players who still lack the map. Those can join later.
    static constexpr Tick longestLobbyTicks = 25 * ticksPerSecond;

    /// The references must outlive it. The tournament's round must be open.
    TournamentRound(Tournament& tournament, MatchTable& matches, const ClientTable& clients);

    /// Whether a tournament can give this client a seat. Staff who watch a match are left to it.
    static bool mayBeSeated(const Client& client);

    /// Opens as many matches as are needed, and seats all who are due to play.
    Result<> open(const MapSelection& course);
    /// Lets time pass. Returns whether the entrants or their scores have changed.
    bool advance(int ticks);
    /// Begins the games without waiting any longer.
    void start();
    /// Ends the games in the next tick, as if their time were up.
    void finish();
    /// Call it before a match is destroyed. It ignores those that are not its own.
    void noteClosing(const Match& match);

    bool hasStarted() const { return m_hasStarted; }
    /// Whether every match has ended or was closed.
    bool isOver() const { return m_unfinished.empty(); }
    /// Returns the time until the games begin, or 0 if that is overdue.
    int secondsToStart() const { return wholeSeconds(std::max(0, lobbyTicks - m_ticks)); }
    const std::vector<protocol::MatchId>& matchIds() const { return m_matchIds; }

private:
    std::vector<Match*> unfinishedMatches() const;
    bool isTimeToStart() const;
    /// Returns the client's entrant if it is due to play, and otherwise -1.
    int enter(const Client& client);
    /// Seats those who have connected since the round was opened. Returns whether there were any.
    bool seatLatecomers();
    void seatLatecomer(Client& client);
    void seat(Client& client, Match& match);
    void letWatch(Client& client);
    void score(const Match& match);

    Tournament& m_tournament;
    MatchTable& m_matches;
    const ClientTable& m_clients;
    std::vector<protocol::MatchId> m_matchIds;
    std::set<protocol::MatchId> m_unfinished;
    std::map<QString, protocol::MatchId> m_seats; ///< By name skeleton, so that a dropout returns to the same match.
    std::set<QByteArray> m_considered; ///< The clients' tokens. Whoever leaves a match is not pulled back into it.
    Tick m_ticks = 0;
    bool m_hasStarted = false;
    bool m_hasChanged = false;
};

} // namespace fuseyard
