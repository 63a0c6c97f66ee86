#pragma once

#include "hostpanel/client/admin_client.h"

#include <QTimer>

namespace fuseyard {

/// A server in another process that the panel is attached to. When the connection ends, it logs in again, unless the
/// cause is one that retrying cannot fix.
class RemoteServer : public QObject {
    Q_OBJECT

public:
    /// `client` must already be logged in.
    RemoteServer(std::unique_ptr<AdminClient> client, Invite invite);

    /// Calls fail while the server cannot be reached.
    RpcClient& rpc() { return m_client->rpc(); }
    const Invite& invite() const { return m_invite; }
    int role() const { return m_client->accepted().role; }
    bool reachable() const { return m_client->isOpen(); }
    /// Returns why the server cannot be reached and what happens next, or an empty string while it can be reached.
    const QString& connectionError() const { return m_connectionError; }

signals:
    void changed();

private:
    void onConnectionLost(const ConnectionError& trouble);

    std::unique_ptr<AdminClient> m_client;
    Invite m_invite;
    QString m_connectionError;
    QTimer m_reconnectTimer;
    int m_failures = 0;
};

} // namespace fuseyard
