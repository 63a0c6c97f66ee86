#pragma once

#include "gamecore/replay/recorder.h"
#include "hostpanel/accounts/history.h"
#include "hostpanel/server/library/hosted_map.h"
#include "hostpanel/server/matches/input_queue.h"
#include "hostpanel/server/matches/scorekeeper.h"

#include <chrono>
#include <functional>

namespace fuseyard {

/// A match's view of a connection.
class Peer {
public:
    virtual ~Peer() = default;
    virtual void sendFrame(const QByteArray& frame) = 0;
    /// True while it has not taken what it was sent.
    virtual bool backedUp() const = 0;
    /// In milliseconds.
    virtual int ping() const { return 0; }
    virtual AccountId account() const { return 0; }
    /// Not 0 for a client of the classic game, which takes no snapshots and cannot show a countdown.
    virtual std::uint16_t classicId() const { return 0; }
};

/// What is left of a match that was played.
struct Conclusion {
    MatchResult result;
    /// Empty unless it was recorded. It takes a while, and any thread may call it.
    std::function<Recording()> recording = {};
};

/// One hosted world, the lobby in which its players gather, and the vote on what they play next.
/// It knows no sockets and no clock.
class Match {
public:
    struct Terms {
        protocol::MatchId id = 0;
        HostedMapPtr offer;
        ContentPtr content;
        int capacity = 0; ///< 0 for that of each map.
        bool cheats = false;
        std::uint32_t seed = 1;
        QString password = {};
        bool standing = false; ///< When deserted, it goes on to the next map instead of ending.
        /// The maps that could be played next.
        std::function<std::vector<HostedMapPtr>()> offers = {};
        std::function<void(const Conclusion&)> concluded = {};
        /// Gets the first few of each game.
        std::function<void(const Diagnostic&)> scriptFailed = {};
        /// These two are for accounts, in a mode.
        std::function<Career(AccountId, const QString&)> careerOf = {};
        std::function<void(AccountId, const QString&, const Career&)> careerAdvanced = {};
        QString recordingFolder = {}; ///< Where a recording waits while it grows.
    };

    explicit Match(Terms terms);

    bool opensTo(const QString& password) const;
    /// `peer` must be removed before it is destroyed.
    Result<> admit(Peer& peer, const QString& name, bool spectator = false);
    void remove(Peer& peer);
    /// Keeps the seat of one whose connection was lost, and gives it back.
    void suspend(Peer& peer);
    void resume(Peer& peer);

    void choose(Peer& peer, const protocol::Choose& choice);
    Result<> start(Peer& peer);
    void hold(Peer& peer, const protocol::Input& input);
    /// A few of one player count for a tick, and the rest are dropped.
    void command(Peer& peer, const Command& command);
    Result<> order(Peer& peer, const OrderCommand& order);
    /// False while it has inputs of that player left for the next tick.
    bool awaitsInput(const Peer& peer);
    Result<> cheat(Peer& peer, int cheat);
    Result<> vote(Peer& peer, int choice);
    void sendToAll(const protocol::Message& message);

    void tick();

    /// Notes that `ticks` took this long. True once it has had far more than its share: the budgets of scripts count
    /// instructions, and this bounds what those cannot foresee.
    bool overdraws(std::chrono::nanoseconds took, int ticks);

    /// Recording begins and ends with a round of play.
    void setService(int snapshotsPerSecond, bool recorded);
    /// For the host. Players cannot end this pause.
    Result<> setPaused(bool paused);
    /// Hands in the result so far, as the match is about to be closed.
    void cutShort();
    /// As many as people leave seats for, also in the matches that follow.
    void setBots(int count, Strength strength);
    /// For the host. Whoever is not ready can still jump in.
    Result<> startNow();
    /// All go back to the lobby.
    void changeMap(const HostedMapPtr& offer, const ContentPtr& content);
    /// A lobby takes its map as it is offered now.
    void takeNewVersion();

    protocol::MatchId id() const { return m_terms.id; }
    const ContentPtr& content() const { return m_terms.content; }
    Tick finishedFor() const { return m_finishedTicks; }
    bool deserted() const { return m_seats.empty(); }
    /// Time would change nothing in it.
    bool resting() const { return m_terms.standing && deserted() && m_phase == protocol::Phase::Lobby; }

    protocol::MatchSummary summary() const;
    Profile profileOf(const Peer& peer) const;
    std::uint16_t classicIdOf(PlayerId player) const;
    protocol::Phase phase() const { return m_phase; }
    const HostedMapPtr& offer() const { return m_terms.offer; }
    const World& world() const { return m_world; }
    bool over() const { return !m_terms.standing && spent(); }

private:
    struct Seat {
        Peer* peer = nullptr;
        protocol::Member member;
        bool hasMap = false;
        bool playing = false; ///< It has a player in the world.
        bool votesToPause = false;
        Actions held = Actions::None;
        int newestAim = noAim;
        InputQueue inputs = {};
        std::shared_ptr<const World> sent = {}; ///< What its next snapshot is coded against. Null while it gets none.

        bool present() const { return !member.spectator && !member.away; }
    };

    Seat& seatOf(const Peer& peer);
    /// The one with the creator's powers, if any player is present.
    const Seat* creator() const;
    void welcome(Seat& seat);
    void begin();
    void enter(Seat& seat);
    /// After someone came, went or chose.
    void reconsider();
    /// After a player left. A mode that needs an opponent would otherwise go on for ever.
    void finishIfUnopposed();
    bool hasFinishedRace(PlayerId player) const;
    /// Takes racers who finished and left out of the world, once the race begins anew or their room is needed.
    void dropAbsentFinishers();
    void askToPause(Seat& seat);
    void play();
    void finish();
    void fillWithBots();
    void steerBots(std::vector<PlayerInput>& inputs);
    void conclude();
    void keepCareer(const Seat& seat);
    void playNext();
    void rotate();
    void load(const HostedMapPtr& offer, const ContentPtr& content);
    /// Nobody is in it, and nobody is to come.
    bool spent() const;
    int capacity() const { return m_terms.capacity > 0 ? m_terms.capacity : m_terms.content->settings.match.capacity; }
    void sendSnapshots();

    Terms m_terms;
    protocol::Phase m_phase = protocol::Phase::Lobby;
    std::vector<Seat> m_seats; ///< In order of arrival.
    PlayerId m_lastPlayer = 0;
    World m_world;
    Scorekeeper m_scorekeeper;
    std::shared_ptr<const World> m_blank;
    std::vector<PlayerInput> m_commands;
    Events m_events;
    int m_scriptErrors = 0;
    std::chrono::nanoseconds m_overdraft{};
    Tick m_emptyTicks = 0;
    bool m_voted = false; ///< This map was chosen by a vote.
    std::vector<HostedMapPtr> m_choices;
    QByteArray m_finishFrame;
    Tick m_votingTicks = 0;
    Tick m_finishedTicks = 0;
    int m_snapshotsPerSecond = 30;
    bool m_heldByHost = false;
    bool m_recorded = false;
    std::unique_ptr<Recorder> m_recorder;
    int m_botsWanted = 0;
    Strength m_botStrength = Strength::Normal;
    std::vector<protocol::Member> m_bots;
    std::optional<BotController> m_botController;
};

} // namespace fuseyard
