#pragma once

#include "gamecore/rules/mode.h"
#include "hostpanel/server/matches/match_bots.h"
#include "hostpanel/server/matches/match_host.h"
#include "hostpanel/server/matches/match_options.h"
#include "hostpanel/server/matches/pause_control.h"
#include "hostpanel/server/matches/play_log.h"
#include "hostpanel/server/matches/replicator.h"
#include "hostpanel/server/matches/scorekeeper.h"

namespace fuseyard {

class NavigationJob;

/// The game that a match is playing, or is about to play. It takes the roster's players into one world, feeds it their
/// input, sends it to their clients, and reports their careers and the result. `Match` decides when each of these is
/// due.
class MatchGame {
public:
    /// The references must outlive it.
    MatchGame(MatchHost& host, const MatchOptions& options, Roster& roster, const MapSelection& first);

    /// Replaces the game with one that has not begun, and that nobody has entered.
    void load(const MapSelection& next);
    /// Returns false if the peer's program is too old for this map or this mode.
    bool canBeShownTo(const Peer& peer) const;
    /// Must be called before the first tick.
    void skipCountdown() { m_simulation.skipCountdown(); }
    /// The recording lasts until `conclude`.
    void startRecording() { m_simulation.startRecording(m_options.recordingFolder); }
    void setSnapshotsPerSecond(int rate) { m_replicator.setSnapshotsPerSecond(rate); }

    /// Subscribes a client to the world, and lets a player join it.
    void enter(Seat& seat);
    bool isSubscribed(const Seat& seat) const { return m_replicator.isSubscribed(seat.member.id); }
    /// Sends a client no snapshots until it has loaded the map and entered again. Its player stays in the world.
    void unsubscribe(Seat& seat);
    /// Does the same for a client whose connection was lost, and withdraws its vote for a pause.
    void suspend(Seat& seat);
    /// Takes a person out of the world and out of the roster.
    void remove(const Peer& peer);

    /// Only a few commands of one player count in a tick, and the rest are dropped.
    void command(const Seat& seat, const Command& command);
    Result<> order(const Seat& seat, const OrderCommand& order);
    void cheat(const Seat& seat, Cheat cheat) { m_simulation.queue(seat.member.id, CheatCommand{cheat}); }
    void setPausedByHost(bool paused, const QString& host);
    /// Returns an empty text unless the game is paused.
    QString pausedBy() const { return world().match.paused ? m_pause.pausedBy() : QString(); }

    /// Plays one tick, and sends the snapshots that are due. In the background, a step only begins, and a later tick
    /// finishes it.
    void tick(MatchBots& bots, bool inBackground);
    /// Returns null until the map has been searched for bots. The first call starts that search.
    BotNavigationPtr pollBotNavigation();
    /// Sends the world to the subscribers who lack its last state.
    void holdNextSnapshot() { m_replicator.holdNextSnapshot(); }
    void sendSnapshots() { m_replicator.sendSnapshots(world(), m_roster); }
    /// Reports the careers and the result so far to the host, and returns the ranking.
    Scorekeeper::Verdict conclude();

    /// Uses up the input that was under way when the game ended. A client's prediction waits for that, and would
    /// otherwise run too far ahead once the game is continued.
    void discardInputs();
    bool canContinue() const;
    /// Lets a lost game go on in the next tick. Its result was reported, so the next one covers only what follows.
    void continueLostGame();

    /// Returns the map and the mode, without the match's own settings.
    const MapSelection& selection() const { return m_selection; }
    const HostedMapPtr& map() const { return m_selection.map; }
    /// Returns the most ticks that the game lasts, or 0 for no limit.
    Tick length() const { return m_timeLimit != 0 ? m_timeLimit : content()->mode->duration(content()->settings); }
    /// Returns the seconds that are left if the game has a clock or a time limit, or else those that were played.
    int clockSeconds() const;
    const ContentPtr& content() const { return m_simulation.content(); }
    const World& world() const { return m_simulation.world(); }
    MatchSimulation& simulation() { return m_simulation; }
    const MatchSimulation& simulation() const { return m_simulation; }
    bool hasEnded() const { return world().match.status != Status::Playing; }
    Standings standings() const { return m_scorekeeper.standings(*content(), world()); }

private:
    Tick timeLimitOfContent() const;
    QString courseOfContent() const;
    void enforceTimeLimit();
    std::vector<PlayerInput> prepareStep(MatchBots& bots);
    std::vector<PlayerInput> collectInputs();
    void publishStep(const Events& events);
    void saveCareer(const Seat& seat);

    MatchHost& m_host;
    const MatchOptions& m_options;
    Roster& m_roster;
    MapSelection m_selection;
    std::uint32_t m_seed;
    MatchSimulation m_simulation;
    Replicator m_replicator;
    Scorekeeper m_scorekeeper;
    PlayLog m_playLog;
    PauseControl m_pause;
    std::shared_ptr<NavigationJob> m_navigation; ///< It is kept for a rematch, which then needs no new search.
    Tick m_timeLimit;                            ///< When the server ends a game whose mode has no clock, or 0.
    Tick m_continuedAt = 0;                      ///< The tick up to which results have been reported.
};

} // namespace fuseyard
