#include "hostpanel/server/admission/datagram_router.h"

namespace fuseyard {

bool DatagramRouter::open(const QHostAddress& address, quint16 tcpPort, int searchPort) {
    Q_ASSERT(!m_socket);
    for (const protocol::DatagramPort offer : {protocol::SamePort, protocol::NextPort}) {
        const int port = offer == protocol::SamePort ? tcpPort : tcpPort + 1;
        if (port == searchPort || port > std::numeric_limits<quint16>::max())
            continue;
        m_socket = UdpSocket::bind(address, static_cast<quint16>(port));
        if (m_socket) {
            m_port = static_cast<quint16>(port);
            m_offer = offer;
            return true;
        }
    }
    return false;
}

void DatagramRouter::close() {
    *this = {};
}

protocol::DatagramPort DatagramRouter::attach(Channel& channel, std::int64_t now) {
    if (!m_socket)
        return protocol::NoDatagrams;
    std::erase_if(m_links, [](const auto& entry) { return entry.second.expired(); });
    const auto send = [socket = m_socket](const QByteArray& bytes, const UdpEndpoint& to) { socket->send(bytes, to); };
    const std::shared_ptr<DatagramLink> link = channel.makeDatagramLink(LinkEnd::Server, send, now);
    if (!link || !m_links.try_emplace(link->id(), link).second)
        return protocol::NoDatagrams;
    channel.setDatagramLink(link);
    return m_offer;
}

void DatagramRouter::receive() {
    if (!m_socket)
        return;
    // A flood must not hold up the tick.
    const std::size_t most = 1024 + 4 * m_links.size();
    std::array<char, DatagramCodec::largestDatagram + 1> buffer;
    for (std::size_t count = 0; count < most; ++count) {
        const std::optional<UdpSocket::Received> datagram = m_socket->receive(buffer);
        if (!datagram)
            return;
        const std::optional<LinkId> id = DatagramCodec::idOf(datagram->bytes);
        const auto found = id ? m_links.find(*id) : m_links.end();
        if (const std::shared_ptr<DatagramLink> link = found != m_links.end() ? found->second.lock() : nullptr)
            link->receive(datagram->bytes, datagram->from);
    }
}

} // namespace fuseyard
