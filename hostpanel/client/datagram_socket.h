#pragma once

#include "hostpanel/net/channel.h"

#include <QUdpSocket>

namespace fuseyard {

/// A client's UDP socket, which carries the `DatagramLink` of its channel.
class DatagramSocket final : public QUdpSocket {
public:
    explicit DatagramSocket(QObject* parent);

    /// Gives `channel` a link, if the server offers one. The other arguments name the far end of its connection. The
    /// channel must not outlive the socket.
    void attach(Channel& channel, int offer, const QHostAddress& server, quint16 tcpPort, std::int64_t now);
    /// Passes the datagrams that have arrived to the link.
    void receive();

private:
    std::weak_ptr<DatagramLink> m_link;
};

} // namespace fuseyard
