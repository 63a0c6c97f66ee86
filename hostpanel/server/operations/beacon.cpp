#include "hostpanel/server/operations/beacon.h"

#include "gamecore/protocol/framing.h"
#include "hostpanel/client/server_finder.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>

namespace fuseyard {
namespace {

bool isNearby(const QHostAddress& address) {
    const auto holds = [&](const char* network) { return address.isInSubnet(QHostAddress::parseSubnet(network)); };
    return std::ranges::any_of(
        std::array{"127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16"}, holds);
}

} // namespace

Beacon::Beacon(std::function<protocol::Found()> describe, QObject* parent)
    : QObject(parent), m_describe(std::move(describe)) {
    m_socket.setProxy(QNetworkProxy::NoProxy);
    connect(&m_socket, &QUdpSocket::readyRead, this, &Beacon::answer);
}

bool Beacon::open(const QHostAddress& address, quint16 port) {
    // A socket that is bound to one address hears no broadcast. Several servers on one computer share the port.
    return m_socket.bind(address.isLoopback() ? QHostAddress::LocalHost : QHostAddress::AnyIPv4, port,
                         QAbstractSocket::ShareAddress | QAbstractSocket::ReuseAddressHint);
}

void Beacon::answer() {
    for (int left = 16; left > 0 && m_socket.hasPendingDatagrams(); --left) {
        const QNetworkDatagram search = m_socket.receiveDatagram(2 * qint64{searchBytes});
        protocol::Decoder decoder(2 * searchBytes);
        decoder.feed(search.data());
        const auto message = decoder.next().value_or(std::nullopt);
        if (!message || !std::holds_alternative<protocol::Search>(*message) || !isNearby(search.senderAddress()))
            continue;
        // An answer that is no longer than its question is of no use for flooding someone else.
        if (const QByteArray found = protocol::encode(m_describe()); found.size() <= search.data().size())
            m_socket.writeDatagram(found, search.senderAddress(), static_cast<quint16>(search.senderPort()));
    }
}

} // namespace fuseyard
