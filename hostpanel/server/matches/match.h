#pragma once

#include "hostpanel/server/matches/lobby.h"
#include "hostpanel/server/matches/map_vote.h"
#include "hostpanel/server/matches/match_game.h"
#include "hostpanel/server/matches/time_budget.h"

namespace fuseyard {

/// A group of people who play one game after another. It knows no sockets and no clock.
///
/// It is the state machine Lobby -> Playing -> Finished -> Lobby, where a lost game that is continued goes from
/// Finished back to Playing. It leaves the rest to its parts: `Roster`, `Lobby`, `MatchGame`, `MatchBots` and
/// `MapVote`.
class Match {
public:
    /// `host` must outlive it.
    Match(MatchHost& host, MatchOptions options, const MapSelection& first);
    Q_DISABLE_COPY_MOVE(Match)

    // Coming and going. Every function below that takes a peer requires that it was admitted.

    bool acceptsPassword(const QString& password) const;
    /// Fails if there is no room for the peer, or its program is too old.
    Result<> checkAdmission(const Peer& peer, bool spectator) const;
    /// `peer` must be removed before it is destroyed.
    Result<> admit(Peer& peer, const QString& name, bool spectator = false);
    /// Admits a peer that has not asked for it, which `checkAdmission` must allow. It keeps its `character` if it can.
    void assign(Peer& peer, const QString& name, bool spectator, const QString& character);
    /// Lets a spectator play.
    Result<> takeSeat(Peer& peer);
    void remove(Peer& peer);
    /// Keeps the seat of a peer whose connection was lost.
    void suspend(Peer& peer);
    /// Gives a suspended peer its seat back, or tells a peer again where it is.
    void resume(Peer& peer);

    // What players ask for.

    void choose(Peer& peer, const protocol::Choose& choice);
    Result<> start(Peer& peer);
    void receiveInput(Peer& peer, const protocol::Input& input);
    void command(Peer& peer, const Command& command);
    Result<> order(Peer& peer, const OrderCommand& order);
    Result<> cheat(Peer& peer, int cheat);
    Result<> vote(Peer& peer, int choice);

    // What the server and its host do.

    void tick();
    void holdNextSnapshot() { m_game.holdNextSnapshot(); }
    void sendToAll(const protocol::Message& message);
    void setSnapshotsPerSecond(int rate) { m_game.setSnapshotsPerSecond(rate); }
    /// Takes effect when the next game begins.
    void setRecorded(bool recorded) { m_recorded = recorded; }
    /// Bots take only the seats that people leave free. The setting holds for later games too.
    void setBots(int count, Strength strength);
    /// Players cannot end this pause.
    Result<> setPaused(bool paused, const QString& host);
    /// A lobby takes new settings at once, and a game in play keeps those that it began with.
    void setSetup(const MatchSetup& setup);
    /// Begins without waiting for anyone. Those who are not ready can still join later.
    Result<> startNow();
    /// Ends a game in play: it reports the result so far, and shows the players their scores. Call it before the match
    /// is destroyed.
    void concludeEarly();
    /// Does the same as the server stops. A round of a tournament is then played again, so its result stands alone.
    void interrupt();
    /// Ends the game in the next tick, as if its time were up.
    void finishNow();
    /// Sends everyone to the lobby of another map.
    void changeMap(const MapSelection& next);
    /// In the lobby, switches to the version of the map that the host has now.
    void updateMapVersion();

    protocol::MatchId id() const { return m_options.id; }
    const MatchOptions& options() const { return m_options; }
    const MatchBots& bots() const { return m_bots; }
    /// Returns the name that the log and the players use for it, such as "match 3 (Final)".
    QString label() const;
    /// Returns the ranking of the game that has just ended, and otherwise nothing.
    const std::optional<Scorekeeper::Verdict>& verdict() const { return m_verdict; }
    int capacity() const;
    /// Whether everyone who is to play has the map and is ready.
    bool isEveryoneReady() const { return Lobby::isEveryoneReady(m_roster); }
    protocol::Phase phase() const { return m_phase; }
    const MapSelection& selection() const { return m_game.selection(); }
    const HostedMapPtr& map() const { return m_game.map(); }
    const ContentPtr& content() const { return m_game.content(); }
    const World& world() const { return m_game.world(); }
    const Roster& roster() const { return m_roster; }
    TimeBudget& timeBudget() { return m_timeBudget; }
    const TimeBudget& timeBudget() const { return m_timeBudget; }
    TimeBudget::Duration takeSteppingTime() { return m_game.simulation().takeSteppingTime(); }
    const MatchGame& game() const { return m_game; }
    /// Returns 0 unless a vote is running out.
    int voteSecondsLeft() const { return m_vote ? m_vote->secondsLeft() : 0; }
    /// Returns the ticks since the game ended, or 0 if it has not.
    Tick ticksSinceFinish() const { return m_ticksSinceFinish; }
    /// Returns true if ticks would change nothing in it.
    bool isIdle() const {
        return m_options.opener == Opener::Host && m_roster.empty() && m_phase == protocol::Phase::Lobby;
    }
    /// Returns true once it is to be destroyed.
    bool isOver() const { return m_options.opener == Opener::Player && isAbandoned(); }

private:
    bool isAbandoned() const;
    /// Sends away those whose programs cannot show the game, as after a change of map.
    void dismissOutdatedPeers();
    /// Tells a client which map to load, and waits for its Choose. One that is too old for it is told nothing.
    void sendEntered(Seat& seat, bool assigned = false);
    void welcome(Seat& seat, bool assigned);
    /// Follows every change to the roster: fills in bots, begins if all are ready, and tells everyone.
    void updateLobby();
    void fillWithBots();

    void beginGame();
    void tickGame();
    void finishGame();
    void tickVote();
    void forgetFinish();
    void continueGame();
    void loadNextInRotation();
    void load(const MapSelection& next);

    MatchHost& m_host;
    MatchOptions m_options;
    protocol::Phase m_phase = protocol::Phase::Lobby;
    Roster m_roster;
    Lobby m_lobby;
    MatchBots m_bots;
    TimeBudget m_timeBudget;
    bool m_recorded = false;
    Tick m_emptyTicks = 0;
    MatchGame m_game;
    std::optional<Scorekeeper::Verdict> m_verdict;
    std::optional<MapVote> m_vote; ///< It is set while the phase is Finished, except in a tournament.
    QByteArray m_finishFrame;      ///< It is also sent to those who come or reconnect after the game.
    Tick m_ticksSinceFinish = 0;
};

} // namespace fuseyard
