#pragma once

#include "hostpanel/net/invite.h"
#include "hostpanel/net/ticker.h"
#include "hostpanel/server/admission/authenticator.h"
#include "hostpanel/server/admission/client.h"
#include "hostpanel/server/operations/beacon.h"
#include "hostpanel/server/operations/meter.h"
#include "hostpanel/server/operations/server_log.h"

namespace fuseyard {

/// A copy of what a server is doing, for its host.
struct ServerStatus {
    struct Person {
        QString name;
        Role role = Role::Guest;
        QHostAddress address;
        protocol::MatchId match = 0;
        int ping = 0;
        bool muted = false;
    };

    std::vector<protocol::MatchSummary> matches;
    std::vector<Person> people;
    int strangers = 0; ///< Connections that have not said Hello.

    /// The names of those who are in no match.
    QStringList visitors() const;
};

/// Accepts players, offers maps and runs matches. Use it only from the thread that made it.
/// All its reading, playing and writing happens in `advance`, and all its time limits count those ticks.
class MatchServer final : public QObject, public Authenticator::Delegate {
    Q_OBJECT

public:
    enum class PlaybackControl : std::uint8_t { Own, Callers };

    MatchServer(Registry& registry, PlaybackControl pace);
    ~MatchServer() override;

    /// Port 0 takes any free one. The server's certificate is kept in `dataFolder`.
    Result<Invite> listen(const QHostAddress& address, quint16 port, const QString& dataFolder);
    /// Also takes clients of the classic game, in the clear. Returns the port.
    Result<quint16> listenForClassic(const QHostAddress& address, quint16 port);
    /// By the ids that those clients know them by.
    void setClassicMaps(std::map<int, protocol::MapHash> maps) { m_classic->maps = std::move(maps); }
    /// Tells every player, and ends all matches.
    void stop();
    bool listening() const { return m_gate.isListening(); }

    void configure(const ServerConfig& config);
    /// Where the recordings of matches wait while they grow.
    void setRecordingFolder(const QString& folder) { m_recordingFolder = folder; }
    const ServerConfig& config() const override { return m_config; }
    /// In the order of the rotation. A match in play keeps its map, and a lobby takes the new version of its own.
    void setOffers(const std::vector<HostedMapPtr>& offers);
    const std::vector<HostedMapPtr>& offers() const { return m_offers; }
    HostedMapPtr findOffer(const protocol::MapHash& hash) const;

    void advance(int ticks);
    /// With the caller's pace, this too passes only in `advance`.
    Moment time() const override;
    ServerStatus status() const;
    int playerCount() const { return static_cast<int>(m_clients.size()); }
    const Meter& meter() const { return m_meter; }

    /// These two return null for none.
    Match* findMatch(protocol::MatchId id);
    Client* findPlayer(const QString& name) const;
    const std::map<protocol::MatchId, Match>& matches() const { return m_matches; }

    /// A standing match stays when nobody is in it, and goes through the rotation.
    Result<Match*> openMatch(const HostedMapPtr& offer, const protocol::Create& terms, bool standing);
    /// After a match was changed from outside.
    void refreshListing();
    /// Its result so far is kept, and its players go back to the listing.
    void closeMatch(Match& match, const QString& reason);
    /// Ends the connection, and keeps no seat.
    void dismiss(Client& client, const protocol::Close& why);
    void announce(const QString& text);
    QByteArray issueTicket(const Caller& caller) { return m_reception.issueTicket(caller); }

    /// No match begins any more. When those in play are over, or the seconds are, it emits `drained`.
    void drain(int seconds);
    void cancelDrain() { m_drainEndsAt.reset(); }
    std::optional<int> drainSecondsLeft() const;

signals:
    void logged(const QString& line, fuseyard::Topic topic);
    void concluded(fuseyard::protocol::MatchId match, const fuseyard::Conclusion& conclusion);
    /// The answer is to go into the caller's `replies`.
    void called(const fuseyard::CallerPtr& caller, const fuseyard::protocol::Call& call);
    /// The count of players who are not the server's owner has changed.
    void attended(int players);
    void drained();
    void ticked(const fuseyard::Meter::Sample& turn);
    /// Soon after matches or players came or went, and once a second while it has any.
    void published();

private:
    void wake();
    void serve(Client& client);
    /// True when the client is to be forgotten.
    bool settle(Client& client);
    void playMatches(int ticks);
    void windDown();
    void publish();
    void sendListing(Client& client);
    protocol::Found describe() const;

    void greet(HandshakeListener::Arrival arrival);
    Authenticator::Objection lackOfRoom(const HandshakeListener::Arrival& arrival, AccountId account) const override;
    bool isOnline(const QString& looks) const override;
    void admit(HandshakeListener::Arrival arrival, const Caller& caller) override;
    void attach(Client& client, HandshakeListener::Arrival arrival);
    Client* findAccount(AccountId account) const;
    /// Puts out those whom the roll no longer lets in.
    void enforceRoll();
    Authenticator::Objection objectionTo(Client& client);
    const Ban* muteOf(const Client& client) const;

    void dispatch(Client& client, const protocol::Message& message);
    void sendMapPart(Client& client);
    Result<> handle(Client& client, const protocol::Create& create);
    Result<> handle(Client& client, const protocol::Join& join);
    Result<> handle(Client& client, const protocol::Chat& chat);
    Result<> handle(Client& client, const protocol::Call& call);
    template <class Request>
    Result<> handle(Client& client, const Request& request);

    Registry& m_registry;
    ServerConfig m_config;
    QString m_recordingFolder;
    PlaybackControl m_pace;
    Origins m_origins;
    std::shared_ptr<ClassicTerms> m_classic = std::make_shared<ClassicTerms>();
    HandshakeListener m_gate{m_origins, this};
    HandshakeListener m_classicGate{m_origins, this};
    Authenticator m_reception{*this, m_registry};
    Beacon m_beacon;
    Ticker m_ticker{5, this};
    Fingerprint m_fingerprint;
    Moment m_bornAt;
    std::int64_t m_now = 0;
    Meter m_meter;
    Meter::Sample m_turn;
    std::vector<HostedMapPtr> m_offers;
    std::map<protocol::MatchId, Match> m_matches;
    std::vector<std::unique_ptr<Client>> m_clients;
    std::vector<std::unique_ptr<Client>> m_consoles;
    protocol::MatchId m_lastMatch = 0;
    bool m_changed = false;
    std::int64_t m_publishedAt = 0;
    int m_attendance = 0;
    QByteArray m_listingFrame; ///< Empty when it is out of date.
    std::optional<std::int64_t> m_drainEndsAt;
};

} // namespace fuseyard
