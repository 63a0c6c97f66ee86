#pragma once

#include "gamecore/session/replica.h"
#include "hostpanel/link/address.h"
#include "hostpanel/link/channel.h"
#include "hostpanel/link/map_downloads.h"

#include <QPointer>
#include <QTimer>

namespace fuseyard {

/// A client's connection to a match server, from the handshake to the match. The window and the load bots use it.
class ServerLink : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Offline, Connecting, Browsing, Downloading, InLobby, Playing };

    explicit ServerLink(QObject* parent = nullptr);
    ~ServerLink() override;

    void open(const Address& address, const QString& name);
    void close();

    void create(const protocol::Create& request) { send(request); }
    void join(protocol::MatchId match) { send(protocol::Join{match}); }
    void choose(const QString& character, bool ready) { send(protocol::Choose{character, ready}); }
    void start() { send(protocol::Start{}); }
    /// Leaves the match, and goes back to the listing.
    void leave();
    /// Fetches a map, and emits `mapArrived`.
    void fetch(const protocol::MapHash& hash);

    State state() const { return m_state; }
    const QString& name() const { return m_name; }
    const protocol::Listing& listing() const { return m_listing; }
    const protocol::MatchSummary& match() const { return m_entered.match; }
    PlayerId player() const { return m_entered.player; }
    const MapDownloads& maps() const { return m_maps; }
    /// Null before the lobby.
    const ContentPtr& content() const { return m_content; }
    /// Null before play.
    const std::shared_ptr<Replica>& replica() const { return m_replica; }

signals:
    void stateChanged();
    void listingChanged();
    /// Also while the map comes.
    void matchChanged();
    void mapArrived(const QByteArray& hash);
    void snapshotArrived();
    void noticed(const QString& text);
    void refused(const QString& cause);
    /// The link is offline, and `close` did not ask for it.
    void failed(const QString& reason);

private:
    void adopt(QTcpSocket* socket);
    void send(const protocol::Message& message);
    void setState(State state);
    void fail(const QString& reason);
    void keepAlive();
    void enterLobby();
    void forgetMatch();

    void handle(const protocol::Accept& accept);
    void handle(const protocol::Refusal& refusal);
    void handle(const protocol::Listing& listing);
    void handle(const protocol::Entered& entered);
    void handle(const protocol::MapPart& part);
    void handle(const protocol::Lobby& lobby);
    void handle(const protocol::State& state);
    void handle(const protocol::Notice& notice);
    template <class Other>
    void handle(const Other&) {}

    State m_state = State::Offline;
    Address m_address;
    QString m_name;
    QPointer<QObject> m_connection; ///< A child: the socket while it connects, then the channel.
    QPointer<Channel> m_channel;
    QTimer m_keepAlive{this};
    QElapsedTimer m_sinceOpening;
    protocol::Listing m_listing;
    protocol::Entered m_entered;
    MapDownloads m_maps;
    ContentPtr m_content;
    std::shared_ptr<Replica> m_replica;
};

} // namespace fuseyard
