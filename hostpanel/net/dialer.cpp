#include "hostpanel/net/dialer.h"

#include <QNetworkProxy>

namespace fuseyard {

Dialer::Dialer(QList<Address> addresses, Tick headStart, QObject* parent)
    : QObject(parent), m_addresses(std::move(addresses)), m_headStart(headStart) {
    Q_ASSERT(!m_addresses.isEmpty());
    const qsizetype atOnce = headStart == 0 ? m_addresses.size() : 1;
    for (qsizetype count = 0; count < atOnce; ++count)
        dialNext();
}

void Dialer::advance(Tick ticks) {
    m_ticksSinceDialling += ticks;
    if (m_ticksSinceDialling >= m_headStart)
        dialNext();
}

void Dialer::stop(const QTcpSocket* kept) {
    m_stopped = true;
    for (QTcpSocket* socket : std::as_const(m_sockets))
        if (socket != kept)
            socket->abort();
}

void Dialer::dialNext() {
    if (m_stopped || m_sockets.size() == m_addresses.size())
        return;
    const Address& address = m_addresses.at(m_sockets.size());
    const auto index = static_cast<std::size_t>(m_sockets.size());
    m_ticksSinceDialling = 0;
    auto* socket = new QTcpSocket(this);
    m_sockets << socket;
    socket->setProxy(QNetworkProxy::NoProxy);
    connect(socket, &QTcpSocket::connected, this, [this, index, socket] {
        // From here on, errors are for the receiver to notice.
        socket->disconnect(this);
        emit connected(index, *socket);
    });
    const auto reportFailure = [this, index, socket] {
        dialNext();
        if (!m_stopped)
            emit failed(index, *socket);
    };
    // This is queued, because some errors are known at once, before anyone is connected to `failed`.
    connect(socket, &QTcpSocket::errorOccurred, this, reportFailure, Qt::QueuedConnection);
    socket->connectToHost(address.host, address.port);
}

} // namespace fuseyard
