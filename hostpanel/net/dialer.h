#pragma once

#include "gamecore/base/geometry.h"
#include "hostpanel/net/address.h"

#include <QTcpSocket>

namespace fuseyard {

/// Races TCP connections to the addresses of one server. It hands over each that succeeds, because the first computer
/// to answer need not be the right one. For each address it signals either `connected` or `failed`, from the event
/// loop, unless it is stopped first.
class Dialer : public QObject {
    Q_OBJECT

public:
    /// Each address is dialled `headStart` after the one before it, or as soon as that one has failed.
    Dialer(QList<Address> addresses, Tick headStart, QObject* parent);

    const QList<Address>& addresses() const { return m_addresses; }
    void advance(Tick ticks);
    /// Closes all sockets but `kept`. No signal is emitted after this.
    void stop(const QTcpSocket* kept = nullptr);

signals:
    /// The socket lives as long as the dialer.
    void connected(std::size_t index, QTcpSocket& socket);
    void failed(std::size_t index, const QTcpSocket& socket);

private:
    void dialNext();

    QList<Address> m_addresses;
    QList<QTcpSocket*> m_sockets; ///< Those of the addresses that were dialled so far. They are children of this.
    Tick m_headStart;
    Tick m_ticksSinceDialling = 0;
    bool m_stopped = false;
};

} // namespace fuseyard
