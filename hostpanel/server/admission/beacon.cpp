#include "hostpanel/server/admission/beacon.h"

#include "gamecore/protocol/framing.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>

namespace fuseyard {
namespace {

/// A search is padded to a few hundred bytes, so anything longer than this is not one.
constexpr int maxSearchBytes = 800;

bool isOnLocalNetwork(const QHostAddress& address) {
    constexpr std::array networks{"127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16"};
    return std::ranges::any_of(
        networks, [&](const char* network) { return address.isInSubnet(QHostAddress::parseSubnet(network)); });
}

bool isSearch(const QByteArray& datagram) {
    protocol::Decoder decoder(maxSearchBytes);
    decoder.feed(datagram);
    const auto message = decoder.next().value_or(std::nullopt);
    return message && std::holds_alternative<protocol::Search>(*message);
}

} // namespace

Beacon::Beacon(std::function<protocol::Found()> describe, QObject* parent)
    : QObject(parent), m_describe(std::move(describe)) {
    m_socket.setProxy(QNetworkProxy::NoProxy);
    connect(&m_socket, &QUdpSocket::readyRead, this, &Beacon::answerSearches);
}

bool Beacon::open(const QHostAddress& address, quint16 port) {
    // A socket that is bound to one address hears no broadcast. Several servers on one computer share the port.
    return m_socket.bind(address.isLoopback() ? QHostAddress::LocalHost : QHostAddress::AnyIPv4, port,
                         QAbstractSocket::ShareAddress | QAbstractSocket::ReuseAddressHint);
}

void Beacon::answerSearches() {
    constexpr int maxAtOnce = 16;
    for (int count = 0; count < maxAtOnce && m_socket.hasPendingDatagrams(); ++count) {
        const QNetworkDatagram search = m_socket.receiveDatagram(maxSearchBytes);
        if (!isSearch(search.data()) || !isOnLocalNetwork(search.senderAddress()))
            continue;
        // An answer that is no longer than its question cannot amplify a flood.
        const QByteArray answer = protocol::encode(m_describe());
        if (answer.size() <= search.data().size())
            m_socket.writeDatagram(answer, search.senderAddress(), static_cast<quint16>(search.senderPort()));
    }
}

} // namespace fuseyard
