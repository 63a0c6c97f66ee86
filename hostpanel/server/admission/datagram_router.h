#pragma once

#include "hostpanel/net/channel.h"
#include "hostpanel/sockets/udp_socket.h"

#include <unordered_map>

namespace fuseyard {

/// Owns a server's UDP port for inputs and snapshots. It gives connections their `DatagramLink`, and passes each
/// datagram to the link that it names.
class DatagramRouter {
public:
    /// Takes the UDP port with the number of the TCP port, or else the next one. It leaves `searchPort` to the beacons,
    /// which all servers on a computer share. Returns false if it got neither.
    bool open(const QHostAddress& address, quint16 tcpPort, int searchPort);
    void close();
    /// Returns 0 while it is closed.
    quint16 port() const { return m_port; }

    /// Gives a channel a link if that is possible, and returns what to tell its client.
    protocol::DatagramPort attach(Channel& channel, std::int64_t now);
    /// Passes on the datagrams that have arrived. No other thread may use a link meanwhile.
    void receive();

private:
    std::shared_ptr<UdpSocket> m_socket;
    quint16 m_port = 0;
    protocol::DatagramPort m_offer = protocol::NoDatagrams;
    std::unordered_map<LinkId, std::weak_ptr<DatagramLink>> m_links;
};

} // namespace fuseyard
