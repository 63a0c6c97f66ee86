#pragma once

#include "hostpanel/net/invite.h"
#include "hostpanel/net/ticker.h"
#include "hostpanel/server/admission/beacon.h"
#include "hostpanel/server/admission/handshake_listener.h"
#include "hostpanel/server/clients/admission.h"
#include "hostpanel/server/clients/request_handler.h"
#include "hostpanel/server/matches/match_table.h"
#include "hostpanel/server/sharing/shared_map_service.h"
#include "hostpanel/server/telemetry/meter.h"
#include "hostpanel/server/tournaments/tournament_publisher.h"

namespace fuseyard {

class ClassicService;

/// A copy of what a server is doing, for its host.
struct ServerStatus {
    /// A player who is connected, or whose seat is being kept.
    struct Person {
        QString name;
        Role role = Role::Guest;
        QHostAddress address;
        protocol::MatchId match = 0; ///< It is 0 for someone who is in no match.
        int ping = 0;
        bool muted = false;
    };

    std::vector<protocol::MatchSummary> matches;
    std::vector<Person> people;
    int pendingConnections = 0; ///< Those that have not sent Hello.
    /// The matches that are over their budget, each with its speed in percent.
    std::map<protocol::MatchId, int> slowedMatches = {};
};

/// The network loop of a server. It listens, and in each tick lets `Admission` take in new clients, `RequestHandler`
/// read the clients, `MatchTable` play the matches, `TournamentDirector` run the rounds, and `ListingPublisher` tell
/// those who are in no match. Then it writes.
///
/// All of that happens in `advance`, and all timeouts count its ticks. Use it only from the thread that made it. The
/// threads of `MatchScheduler` work only within `advance`.
class MatchServer final : public QObject {
    Q_OBJECT

public:
    /// `accountService` must outlive it.
    MatchServer(AccountService& accountService, ServerClock::Source clockSource);
    ~MatchServer() override;

    /// Port 0 takes any free one. The server's own certificate is kept in `dataFolder`.
    Result<Invite> listen(const QHostAddress& address, quint16 port, const QString& dataFolder);
    /// Also takes clients of the classic game, without encryption. Returns the port.
    Result<quint16> listenForClassic(const QHostAddress& address, quint16 port);
    /// Ends all matches and connections, and stops listening.
    void stop();
    /// Ends all matches and sends all players away, but keeps the consoles and goes on listening.
    void dismissPlayers(const QString& reason);
    bool listening() const { return m_listener.socket().isListening(); }
    /// Returns the UDP port for inputs and snapshots, or 0 if there is none.
    quint16 datagramPort() const { return m_datagrams.port(); }

    /// Opens no more matches. When those in play are over, or the seconds have passed, it stops and emits `drained`.
    void drain(int seconds);
    void cancelDrain();
    /// Returns nothing unless it is draining.
    std::optional<int> drainSecondsLeft() const;

    void configure(const ServerConfig& config);
    const ServerConfig& config() const { return m_config; }
    /// The maps are in the order of the rotation.
    void setRotation(const std::vector<HostedMapPtr>& maps) { m_matches.setMaps(maps); }
    const std::vector<HostedMapPtr>& rotation() const { return m_matches.maps(); }
    /// The keys are the ids that classic clients know the maps by.
    void setClassicMaps(std::map<int, protocol::MapHash> maps);

    void advance(int ticks);
    /// Call it after changing a match from outside.
    void refreshListing();
    void announce(const QString& text);
    QByteArray issueTicket(const Caller& caller) { return m_admission.issueTicket(caller); }

    MatchTable& matchTable() { return m_matches; }
    MapGenerator& mapGenerator() { return m_mapGenerator; }
    const MapGenerator& mapGenerator() const { return m_mapGenerator; }
    SharedMapService& sharedMaps() { return m_sharedMaps; }
    const SharedMapService& sharedMaps() const { return m_sharedMaps; }
    TournamentDirector& director() { return m_director; }
    /// Returns null if there is no such match.
    Match* findMatch(protocol::MatchId id) { return m_matches.find(id); }
    const ClientTable& clients() const { return m_clients; }
    int playerCount() const { return static_cast<int>(m_clients.players().size()); }
    std::int64_t now() const { return m_clock.now(); }
    UnixTime time() const { return m_clock.time(); }
    const Meter& meter() const { return m_meter; }
    /// The designers in shared maps, apart from their owners.
    int designerCount() const { return m_designerCount; }
    ServerStatus status() const;

signals:
    void logged(const QString& line, fuseyard::Topic topic);
    void concluded(fuseyard::protocol::MatchId match, const fuseyard::Conclusion& conclusion);
    /// A client has called a command. The answer is to go into the caller's `replies`.
    void called(const fuseyard::CallerPtr& caller, const fuseyard::protocol::Call& call);
    /// The number of players and designers other than the server's owner has changed.
    void attendanceChanged(int players);
    void drained();
    /// The server is stopping, and has not closed its matches yet.
    void aboutToCloseMatches();
    void tournamentChanged();
    void ticked(const fuseyard::Meter::Sample& pass);
    /// It is emitted soon after matches or players came or went, and once a second while there are any.
    void published();

private:
    LogSink logSink();
    MatchTable::Callbacks matchCallbacks();
    TournamentDirector::Callbacks tournamentCallbacks();
    SharedMapService::Callbacks sharingCallbacks();
    bool mayPairTicks() const;
    void admit(Arrival arrival);
    void updateAttendance();
    void serveClients();
    void closeMatches();
    /// Tells the parts whether the server is stopped, running or draining.
    void updateIntake();
    /// Starts the ticks again, which stop while the server is idle.
    void wake();
    bool isIdle() const;
    void refreshAccountsIfDue(int ticks);
    void publish();
    void continueDrain(std::int64_t endsAt);
    protocol::Found describe() const;

    AccountService& m_accountService;
    ServerConfig m_config;
    ServerClock m_clock;
    MatchTable m_matches;
    ClientTable m_clients;
    ListingPublisher m_listing{m_matches, m_clients};
    MapGenerator m_mapGenerator;
    TournamentDirector m_director{m_matches, m_clients, m_clock, m_mapGenerator, tournamentCallbacks()};
    TournamentPublisher m_tournamentPublisher{m_director, m_clients};
    DatagramRouter m_datagrams;
    Admission m_admission;
    RequestHandler m_requests;
    std::shared_ptr<ClassicService> m_classic;
    SharedMapService m_sharedMaps{m_config, m_clock, m_accountService, m_matches, sharingCallbacks()};

    AddressLimitTable m_addresses;
    HandshakeListener m_listener{m_addresses, this};
    HandshakeListener m_classicListener{m_addresses, this};
    Beacon m_beacon;
    Fingerprint m_fingerprint;

    Ticker m_ticker;
    Meter m_meter;
    int m_attendance = 0;    ///< What was last reported by `attendanceChanged`.
    int m_designerCount = 0; ///< The part of that which is in shared maps.
    std::optional<std::int64_t> m_drainEndsAt;
};

} // namespace fuseyard
