#pragma once

#include "hostpanel/client/input_batcher.h"
#include "hostpanel/client/joined_match.h"
#include "hostpanel/client/map_downloads.h"
#include "hostpanel/client/rpc_client.h"
#include "hostpanel/client/server_link.h"

namespace fuseyard {

/// A player's client of a match server, from the handshake to the end of a match. The window and the load bots use it.
/// If the connection is lost in a match, it reconnects for as long as the server keeps the seat.
class GameClient : public QObject {
    Q_OBJECT

public:
    /// A client passes through these in order, so they may be compared. Browsing is connected, but in no match.
    enum class State : std::uint8_t { Offline, Connecting, Browsing, Downloading, InLobby, Playing };

    /// What stays the same for the life of a client.
    struct Options {
        QString cacheFolder = {};           ///< Where downloaded maps are kept. If it is empty, they are not kept.
        bool realTime = true;               ///< If it is false, nothing is read and no time passes except in `advance`.
        bool withReplica = true;            ///< If it is false, there is no replica, only `world`.
        std::optional<TlsContext> tls = {}; ///< Many clients can share one context, which is costly to make.
    };

    using Login = ServerLink::Login;

    explicit GameClient(Options options, QObject* parent = nullptr);
    GameClient() : GameClient(Options()) {}
    ~GameClient() override;

    /// Closes any connection that there is, and begins a new one.
    void open(const Login& login);
    void close();
    /// Reads what has arrived, and lets time pass for pings, timeouts and reconnecting.
    void advance(Tick ticks) { m_link.advance(ticks); }

    void create(const protocol::Create& request) { askToEnter(request); }
    void join(const protocol::Join& request) { askToEnter(request); }
    /// Asks for a seat in the match that it is watching.
    void takeSeat() { askToEnter(protocol::Join{match().id}); }
    void choose(const QString& character, bool ready) {
        send(protocol::Choose{character, ready, match().map.hash, static_cast<int>(m_team)});
    }
    /// Sets the team that the next `choose`, and all after it, ask for.
    void setTeam(Team team) { m_team = team; }
    void start() { send(protocol::Start{}); }
    void say(const QString& text) { send(protocol::Chat{text.left(protocol::longestChat)}); }
    void vote(int choice) { send(protocol::Vote{choice}); }
    /// Sends what the player holds in one tick. Call it in each tick of play, unless there is a replica, which does.
    void hold(Controls controls);
    /// Sends a cheat, a click or an order. Other commands are ignored.
    void command(const Command& command);
    /// Leaves the match, and goes back to the listing.
    void leave();
    /// Fetches a map, and emits `mapArrived` when it is here.
    void fetch(const protocol::OfferedMap& map);

    /// Offers a map to the server, from `packForPlay`, with this computer's key from AuthorKeys. `then` gets the answer
    /// of `submit-map`.
    void submitMap(const QString& name, const QByteArray& packed, const QString& authorKey,
                   const RpcClient::Then& then);
    /// Calls the commands for profiles, leaderboards and the player's own account.
    RpcClient& rpc() { return m_rpc; }
    /// Call this after the account's password was changed, so that reconnecting uses the new one.
    void setSecret(const QString& secret) { m_link.setSecret(secret); }

    State state() const { return m_state; }
    bool reconnecting() const { return m_link.reconnecting(); }
    /// Returns whether the server has stopped answering, while the connection is not given up yet.
    bool isStalled() const { return m_link.isStalled(); }
    const Login& login() const { return m_link.login(); }
    const protocol::Accept& accepted() const { return m_accepted; }
    /// Returns the fingerprints that the server last showed, even if they were not trusted.
    const Fingerprints& fingerprints() const { return m_link.fingerprints(); }
    int ping() const { return m_link.ping(); }
    LinkQuality linkQuality() const { return m_link.quality(); }
    qint64 bytesReceived() const { return m_link.bytesReceived(); }
    const protocol::Listing& listing() const { return m_listing; }
    const protocol::TournamentUpdate& tournament() const { return m_tournament; }
    const MapDownloads& maps() const { return m_maps; }

    const protocol::MatchSummary& match() const { return m_match.summary(); }
    PlayerId player() const { return m_match.player(); }
    /// It is empty until the match is over.
    const protocol::Finish& finish() const { return m_match.finish(); }
    /// Returns null before the lobby.
    const ContentPtr& content() const { return m_match.content(); }
    /// Returns the newest world that the server has sent.
    const World& world() const { return m_match.world(); }
    /// Returns null before play.
    const std::shared_ptr<Replica>& replica() const { return m_match.replica(); }

signals:
    /// It is also emitted when reconnecting begins and ends.
    void stateChanged();
    void stalledChanged();
    void listingChanged();
    /// It is also emitted for each part of a download, and when the match is over.
    void matchChanged();
    void pinged();
    void mapArrived(const QByteArray& hash);
    void snapshotArrived();
    void chatted(const QString& from, const QString& text);
    void announced(const QString& text);
    /// The host has closed the match. If that cut a game short, `match` and `finish` have its scores.
    void dismissed(const QString& reason, const fuseyard::protocol::MatchSummary& match,
                   const fuseyard::protocol::Finish& finish);
    void tournamentChanged();
    void noticed(const QString& text);
    /// A request was not carried out. The client is still connected.
    void refused(const QString& cause);
    /// The client has gone offline without a call to `close`.
    void failed(const fuseyard::ConnectionError& error);

private:
    bool isInMatch() const { return m_state > State::Browsing; }
    void handleEnd(const ConnectionError& error);
    void fail(const ConnectionError& error);
    void send(const protocol::Message& message) { m_link.send(message); }
    void sendCall(const protocol::Call& call);
    void askToEnter(const protocol::Message& request);
    void setState(State state);
    void enterLobby();
    void returnToListing();

    void handle(const protocol::Accept& accept);
    void handle(const protocol::Refusal& refusal) { emit refused(refusal.reason.left(longestNotice)); }
    void handle(const protocol::TournamentUpdate& update);
    void handle(const protocol::Ping&) { emit pinged(); }
    void handle(const protocol::Listing& listing);
    void handle(const protocol::Entered& entered);
    void handle(const protocol::MapPart& part);
    void handle(const protocol::Lobby& lobby);
    void handle(const protocol::State& state);
    void handle(const protocol::Finish& finish);
    void handle(const protocol::Chat& chat);
    void handle(const protocol::Notice& notice) { emit noticed(notice.text.left(longestNotice)); }
    void handle(const protocol::Dismissed& dismissal);
    void handle(const protocol::Reply& reply) { m_rpc.receive(reply); }
    /// Ignores the messages that a server has no reason to send.
    template <typename Other>
    void handle(const Other&) {}

    /// A server is not trusted, so its texts are cut before they are shown.
    static constexpr qsizetype longestNotice = 300;

    Options m_options;
    State m_state = State::Offline;
    ServerLink m_link;
    RpcClient m_rpc{[this](const protocol::Call& call) { sendCall(call); }};
    protocol::Accept m_accepted;
    protocol::Listing m_listing;
    protocol::TournamentUpdate m_tournament;
    MapDownloads m_maps;
    JoinedMatch m_match;
    InputBatcher m_inputs;
    Team m_team = Team::None;
    bool m_resumesMatch = false; ///< Whether the next Entered gives back the seat that was kept.
    /// Whether an Entered is expected. One that is neither that nor assigned comes from a rematch that crossed our
    /// Leave, and is ignored.
    bool m_askedToEnter = false;
};

} // namespace fuseyard
