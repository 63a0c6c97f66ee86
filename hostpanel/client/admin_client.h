#pragma once

#include "hostpanel/client/connection.h"
#include "hostpanel/client/rpc_client.h"
#include "hostpanel/net/ticker.h"

namespace fuseyard {

/// One login of a moderator or an administrator to a server, for making calls.
class AdminClient : public QObject {
    Q_OBJECT

public:
    struct Login {
        Invite invite;
        QString name;
        QString password;
        Fingerprint pinned = {};
    };

    /// Unless `paced`, nothing is read and no time passes but in `advance`.
    explicit AdminClient(const Login& login, bool paced = true, QObject* parent = nullptr);
    ~AdminClient() override;

    void advance(Tick ticks) { m_connection->advance(ticks); }
    /// Logs in anew after `ended`, but not from within that signal. The server must have the certificate that it had.
    void redial();

    /// Its calls fail unless it is open.
    RpcClient& line() { return m_line; }
    /// True between `opened` and `ended`.
    bool isOpen() const { return m_open; }
    const protocol::Accept& accepted() const { return m_accepted; }
    const Fingerprint& fingerprint() const { return m_connection->fingerprint(); }

signals:
    void opened();
    void ended(const fuseyard::Trouble& trouble);

private:
    void dial();
    void send(const protocol::Call& call);
    void receive(const protocol::Message& message);

    Connection::Plan m_plan;
    std::unique_ptr<Connection> m_connection;
    bool m_open = false;
    RpcClient m_line;
    Ticker m_ticker{ticksPerSecond, this};
    protocol::Accept m_accepted;
};

} // namespace fuseyard
