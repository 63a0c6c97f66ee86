#pragma once

#include "gamecore/session/replica.h"
#include "hostpanel/client/connection.h"
#include "hostpanel/client/map_downloads.h"
#include "hostpanel/client/rpc_client.h"

#include <QPointer>
#include <QTimer>

namespace fuseyard {

/// A client of a match server, from the handshake to the match. The window and the load bots use it.
/// When the connection is lost in a match, it connects again for as long as the server keeps the seat.
class GameClient : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Offline, Connecting, Browsing, Downloading, InLobby, Playing };

    struct Options {
        QString cacheFolder = {};
        bool paced = true;                  ///< Else nothing is read, and no time passes, but in `advance`.
        bool viewed = true;                 ///< Else there is no replica, only `world`.
        std::optional<TlsContext> tls = {}; ///< To share among many links.
    };

    struct Visit {
        Invite invite;
        QString name;
        QString password = {};
        Fingerprint pinned = {};
        protocol::Access access = protocol::AsGuest;
        QString secret = {};
        QByteArray ticket = {}; ///< From a console. It stands for both passwords.
    };

    explicit GameClient(Options options, QObject* parent = nullptr);
    GameClient() : GameClient(Options()) {}
    ~GameClient() override;

    void open(const Visit& visit);
    void close();
    void advance(Tick ticks);

    void create(const protocol::Create& request) { askToEnter(request); }
    void join(const protocol::Join& request) { askToEnter(request); }
    void choose(const QString& character, bool ready) { send(protocol::Choose{character, ready, match().map.hash}); }
    void start() { send(protocol::Start{}); }
    void say(const QString& text) { send(protocol::Chat{text.left(protocol::longestChat)}); }
    void vote(int choice) { send(protocol::Vote{choice}); }
    /// Call once a tick while playing. The replica does.
    void hold(Controls controls);
    /// A cheat, a click or an order.
    void command(const Command& command);
    /// Leaves the match, and goes back to the listing.
    void leave();
    /// Fetches a map, and emits `mapArrived`.
    void fetch(const protocol::OfferedMap& map);

    /// For profiles, leaderboards and the player's own account.
    RpcClient& line() { return m_line; }
    /// For reconnecting, after it was changed.
    void setSecret(const QString& secret) { m_visit.secret = secret; }

    State state() const { return m_state; }
    bool reconnecting() const { return m_reconnectingFor >= 0; }
    const Visit& visit() const { return m_visit; }
    const protocol::Accept& accepted() const { return m_accepted; }
    /// Of the certificate that the server last showed, also when it was not trusted.
    const Fingerprint& fingerprint() const { return m_fingerprint; }
    int ping() const { return m_connection ? m_connection->ping() : 0; }
    qint64 bytesReceived() const { return m_connection ? m_connection->bytesReceived() : 0; }
    const protocol::Listing& listing() const { return m_listing; }
    const protocol::MatchSummary& match() const { return m_entered.match; }
    PlayerId player() const { return m_entered.player; }
    /// Empty until the match is over.
    const protocol::Finish& finish() const { return m_finish; }
    const MapDownloads& maps() const { return m_maps; }
    /// Null before the lobby.
    const ContentPtr& content() const { return m_content; }
    /// The newest that the server has sent.
    const World& world() const { return m_world; }
    /// Null before play.
    const std::shared_ptr<Replica>& replica() const { return m_replica; }

signals:
    /// Also when reconnecting begins and ends.
    void stateChanged();
    void listingChanged();
    /// Also while the map comes, and when the match is over.
    void matchChanged();
    void pinged();
    void mapArrived(const QByteArray& hash);
    void snapshotArrived();
    void chatted(const QString& from, const QString& text);
    void announced(const QString& text);
    void dismissed(const QString& reason);
    void noticed(const QString& text);
    void refused(const QString& cause);
    /// The link is offline, and `close` did not ask for it.
    void failed(const fuseyard::Trouble& trouble);

private:
    void dial();
    void hangUp(const QString& reason);
    void send(const protocol::Message& message);
    void sendCall(const protocol::Call& call);
    void askToEnter(const protocol::Message& request);
    void setState(State state);
    void lose(const Trouble& trouble);
    void fail(const Trouble& trouble);
    void enterLobby();
    void forgetMatch();

    void handle(const protocol::Accept& accept);
    void handle(const protocol::Refusal& refusal) { emit refused(refusal.reason.left(300)); }
    void handle(const protocol::Ping&) { emit pinged(); }
    void handle(const protocol::Listing& listing);
    void handle(const protocol::Entered& entered);
    void handle(const protocol::MapPart& part);
    void handle(const protocol::Lobby& lobby);
    void handle(const protocol::State& state);
    void handle(const protocol::Finish& finish);
    void handle(const protocol::Chat& chat);
    void handle(const protocol::Notice& notice) { emit noticed(notice.text.left(300)); }
    void handle(const protocol::Dismissed& dismissal);
    void handle(const protocol::Reply& reply) { m_line.receive(reply); }
    template <class Other>
    void handle(const Other&) {}

    Options m_options;
    State m_state = State::Offline;
    Visit m_visit;
    QPointer<Connection> m_connection; ///< A child.
    RpcClient m_line{[this](const protocol::Call& call) { sendCall(call); }};
    QTimer m_pacer{this};
    Tick m_reconnectingFor = -1;
    Fingerprint m_fingerprint;
    protocol::Accept m_accepted;
    protocol::Listing m_listing;
    protocol::Entered m_entered;
    protocol::Finish m_finish;
    MapDownloads m_maps;
    ContentPtr m_content;
    World m_world;
    bool m_awaitsFirstState = true;
    bool m_resumes = false;
    bool m_askedToEnter = false; ///< Since the last match, whose rematch may have crossed our Leave.
    protocol::Input m_unsent;
    int m_sentAim = -1;
    std::shared_ptr<Replica> m_replica;
};

} // namespace fuseyard
