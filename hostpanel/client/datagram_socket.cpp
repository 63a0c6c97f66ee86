#include "hostpanel/client/datagram_socket.h"

#include <QNetworkProxy>

namespace fuseyard {

DatagramSocket::DatagramSocket(QObject* parent) : QUdpSocket(parent) {
    setProxy(QNetworkProxy::NoProxy);
}

void DatagramSocket::attach(Channel& channel, int offer, const QHostAddress& server, quint16 tcpPort,
                            std::int64_t now) {
    if (offer != protocol::SamePort && offer != protocol::NextPort)
        return;
    const auto port = static_cast<quint16>(offer == protocol::SamePort ? tcpPort : tcpPort + 1);
    const auto send = [this, server, port](const QByteArray& bytes, const UdpEndpoint&) {
        if (state() == BoundState)
            writeDatagram(bytes, server, port);
    };
    // The link is needed even if binding fails, because it numbers the frames on the stream too.
    const std::shared_ptr<DatagramLink> link = channel.makeDatagramLink(LinkEnd::Client, send, now);
    if (!link)
        return;
    channel.setDatagramLink(link);
    m_link = link;
    // It is not connected, because a server with several addresses may answer from another one.
    const bool isIpv6 = server.protocol() == IPv6Protocol;
    if (server.isLoopback())
        bind(isIpv6 ? server : QHostAddress(QHostAddress::LocalHost));
    else
        bind(isIpv6 ? QHostAddress::AnyIPv6 : QHostAddress::AnyIPv4);
}

void DatagramSocket::receive() {
    constexpr int mostAtOnce = 256;
    const std::shared_ptr<DatagramLink> link = m_link.lock();
    std::array<char, DatagramCodec::largestDatagram + 1> buffer;
    for (int count = 0; link && count < mostAtOnce && state() == BoundState && hasPendingDatagrams(); ++count) {
        const qint64 size = readDatagram(buffer.data(), std::ssize(buffer));
        if (size > 0)
            link->receive({buffer.data(), size}, {});
    }
}

} // namespace fuseyard
