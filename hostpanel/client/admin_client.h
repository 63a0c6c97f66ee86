#pragma once

#include "hostpanel/client/connection.h"
#include "hostpanel/client/rpc_client.h"
#include "hostpanel/net/ticker.h"

namespace fuseyard {

/// Logs a moderator or an administrator in to a server as a console, which can call commands but cannot play.
class AdminClient : public QObject {
    Q_OBJECT

public:
    /// Where to log in, and as whom.
    struct Login {
        Invite invite;
        QString name;
        QString password;
        Fingerprint pinned = {}; ///< The server's fingerprint from an earlier connection, if there was one.
    };

    /// Begins to connect at once. Unless it is `realTime`, nothing is read and no time passes except in `advance`.
    explicit AdminClient(const Login& login, bool realTime = true, QObject* parent = nullptr);
    ~AdminClient() override;

    void advance(Tick ticks) { m_connection->advance(ticks); }
    /// Logs in again after `ended`, but must not be called from within that signal. The server must still have the same
    /// key, or be certified by an authority.
    void reconnect();

    /// Its calls fail unless the client is open.
    RpcClient& rpc() { return m_rpc; }
    /// Returns true between `opened` and `ended`.
    bool isOpen() const { return m_open; }
    bool isStalled() const { return m_open && m_connection->isStalled(); }
    const protocol::Accept& accepted() const { return m_accepted; }
    const Fingerprints& fingerprints() const { return m_connection->fingerprints(); }

signals:
    void opened();
    void stalledChanged();
    void ended(const fuseyard::ConnectionError& error);

private:
    void connectToServer();
    void send(const protocol::Call& call);
    void receive(const protocol::Message& message);
    void handleEnd(const ConnectionError& error);

    Connection::Config m_config;
    std::unique_ptr<Connection> m_connection;
    bool m_open = false;
    RpcClient m_rpc;
    Ticker m_ticker{ticksPerSecond, this};
    protocol::Accept m_accepted;
};

} // namespace fuseyard
