#pragma once

#include "hostpanel/net/datagrams/udp_endpoint.h"

#include <QHostAddress>

#include <memory>
#include <optional>
#include <span>

namespace fuseyard {

/// The bound UDP socket of a server, on Asio. It never blocks, and several threads may send at once.
class UdpSocket {
public:
    /// A datagram that has arrived.
    struct Received {
        QByteArrayView bytes;
        UdpEndpoint from;
    };

    /// Returns null if the port cannot be had. `QHostAddress::Any` takes IPv6 too, where the system has it.
    static std::shared_ptr<UdpSocket> bind(const QHostAddress& address, quint16 port);
    UdpSocket() = default;
    Q_DISABLE_COPY_MOVE(UdpSocket)
    virtual ~UdpSocket() = default;

    /// Reads the next datagram into `buffer`. Returns nothing if none is waiting.
    virtual std::optional<Received> receive(std::span<char> buffer) = 0;
    /// A datagram that cannot be sent at once is dropped, as the network might drop it.
    virtual void send(QByteArrayView bytes, const UdpEndpoint& to) = 0;
};

} // namespace fuseyard
