#include "hostpanel/panel/remote_server.h"

namespace fuseyard {

RemoteServer::RemoteServer(std::unique_ptr<AdminClient> link, Invite invite)
    : m_link(std::move(link)), m_invite(std::move(invite)) {
    Q_ASSERT(m_link->isOpen());
    m_redialling.setSingleShot(true);
    connect(&m_redialling, &QTimer::timeout, m_link.get(), &AdminClient::redial);
    connect(m_link.get(), &AdminClient::ended, this, &RemoteServer::lose);
    connect(m_link.get(), &AdminClient::opened, this, [this] {
        m_failures = 0;
        m_trouble.clear();
        emit changed();
    });
}

void RemoteServer::lose(const Trouble& trouble) {
    constexpr int longestPause = 5;
    // To try a wrong password again and again would also lock the account's owner out.
    const bool lasting = trouble.kind == Trouble::Certificate || trouble.cause == protocol::WrongLogin ||
                         trouble.cause == protocol::Banned || trouble.cause == protocol::Version;
    if (lasting) {
        m_trouble = phrase("The connection has ended: %1. Detach, and attach again.", trouble.reason);
    } else {
        m_trouble = phrase("The connection has ended: %1. Reconnecting...", trouble.reason);
        m_failures = std::min(m_failures + 1, longestPause);
        m_redialling.start(std::chrono::seconds(m_failures));
    }
    emit changed();
}

} // namespace fuseyard
