#include "hostpanel/panel/remote_server.h"

namespace fuseyard {

RemoteServer::RemoteServer(std::unique_ptr<AdminClient> client, Invite invite)
    : m_client(std::move(client)), m_invite(std::move(invite)) {
    Q_ASSERT(m_client->isOpen());
    m_reconnectTimer.setSingleShot(true);
    connect(&m_reconnectTimer, &QTimer::timeout, m_client.get(), &AdminClient::reconnect);
    connect(m_client.get(), &AdminClient::ended, this, &RemoteServer::onConnectionLost);
    connect(m_client.get(), &AdminClient::stalledChanged, this, [this] {
        m_connectionError = m_client->isStalled() ? phrase("The server does not answer.") : QString();
        emit changed();
    });
    connect(m_client.get(), &AdminClient::opened, this, [this] {
        m_failures = 0;
        m_connectionError.clear();
        emit changed();
    });
}

void RemoteServer::onConnectionLost(const ConnectionError& trouble) {
    constexpr int maxDelaySeconds = 5;
    // Retrying a wrong password would also lock the account's owner out.
    const bool permanent = trouble.kind == ConnectionError::Certificate || trouble.cause == protocol::WrongLogin ||
                           trouble.cause == protocol::Banned || trouble.cause == protocol::Version;
    if (permanent) {
        m_connectionError = phrase("The connection has ended: %1. Detach, and attach again.", trouble.reason);
    } else {
        m_connectionError = phrase("The connection has ended: %1. Reconnecting...", trouble.reason);
        m_failures = std::min(m_failures + 1, maxDelaySeconds);
        m_reconnectTimer.start(std::chrono::seconds(m_failures));
    }
    emit changed();
}

} // namespace fuseyard
