#pragma once

#include "hostpanel/server/tournaments/round_maps.h"
#include "hostpanel/server/tournaments/tournament_round.h"

namespace fuseyard {

/// Runs a server's tournament: it opens each round when the break is over or the host says so, and closes it when its
/// matches have ended.
///
/// A round that was cut short, by a stop of the server or because everyone left, stays open. It is played again by
/// those who have no score in it.
class TournamentDirector {
public:
    /// How it tells the server what has happened.
    struct Callbacks {
        LogSink log;
        std::function<void(const QString&)> announce;
        /// The tournament's data has changed, and is to be stored.
        std::function<void()> changed;
    };

    /// The references must outlive it.
    TournamentDirector(MatchTable& matches, const ClientTable& clients, const ServerClock& clock,
                       MapGenerator& generator, Callbacks callbacks);
    Q_DISABLE_COPY_MOVE(TournamentDirector)
    ~TournamentDirector() = default;

    /// Takes up a stored tournament, or none, in place of the present one. No round may be running.
    void load(std::optional<Tournament> stored);
    /// Lets go of the round's matches without scoring them, because the server is stopping.
    void suspend();

    // What the host asks for.
    /// It replaces a tournament that has finished or has not begun.
    Result<> create(Tournament tournament);
    /// `edit` may change the options. They apply from the next round on.
    Result<> change(const std::function<Result<>(Tournament&)>& edit);
    /// Calls `then` once the coming round has its map. That is at once, unless the map is being generated.
    void whenMapIsReady(const std::function<void()>& then);
    /// Opens the coming round, or starts its games if it is open.
    Result<> proceed();
    /// Ends the round's games with their scores so far.
    Result<> endRound();
    /// Does the same, and makes the standings final.
    Result<> end();

    void advance(int ticks);
    /// Call it before any match is destroyed.
    void noteClosing(const Match& match);
    void forgetDeletedAccounts(const AccountSnapshot& accounts);

    /// Returns null if there is none.
    const Tournament* tournament() const { return m_tournament ? &*m_tournament : nullptr; }
    protocol::TournamentStage stage() const;
    /// Returns the time until the next stage, or 0 if that does not come by the clock.
    int secondsLeft() const;
    /// Returns why the coming round could not be opened, or an empty text.
    const QString& obstacle() const { return m_obstacle; }
    /// It rises with each change of the tournament's data.
    int revision() const { return m_revision; }

private:
    Result<Tournament*> unfinishedTournament();
    void prepareMaps();
    Result<HostedMapPtr> comingMap(const Tournament& tournament);
    Result<> openRound(Tournament& tournament);
    void closeRound(Tournament& tournament);
    void advanceBreak(Tournament& tournament, int ticks);
    /// Whether all who have yet to play the coming round are connected.
    bool isEveryoneBack(const Tournament& tournament) const;
    /// Gives the games that others are playing their results so far, because their players are about to be taken.
    void concludeOtherGames();
    /// Closes the matches of the rounds that are over.
    void closeOldMatches(const QString& reason);
    void announceStandings(const Tournament& tournament) const;
    void noteChange();

    MatchTable& m_matches;
    const ClientTable& m_clients;
    const ServerClock& m_clock;
    RoundMaps m_roundMaps;
    Callbacks m_callbacks;
    std::optional<Tournament> m_tournament;
    std::optional<TournamentRound> m_round;
    Tick m_breakTicks = 0;        ///< The time since the last round. It counts only while someone is online.
    bool m_awaitsReturns = false; ///< Whether the players have yet to come back after an interruption.
    bool m_endsAfterRound = false;
    bool m_skipsRound = false; ///< Whether the host has ended the round, which then counts even without scores.
    QString m_obstacle;
    int m_revision = 1;
};

} // namespace fuseyard
