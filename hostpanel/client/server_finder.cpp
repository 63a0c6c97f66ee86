#include "hostpanel/client/server_finder.h"

#include "gamecore/protocol/framing.h"

#include <QNetworkDatagram>
#include <QNetworkInterface>
#include <QNetworkProxy>

namespace fuseyard {

ServerFinder::ServerFinder(QObject* parent) : QObject(parent) {
    m_socket.setProxy(QNetworkProxy::NoProxy);
    connect(&m_rounds, &QTimer::timeout, this, &ServerFinder::search);
    connect(&m_socket, &QUdpSocket::readyRead, this, &ServerFinder::readAnswers);
}

std::vector<Address> ServerFinder::usualTargets() {
    std::vector<Address> targets;
    if (qEnvironmentVariableIsSet("FUSEYARD_SEARCH")) {
        for (const QString& text : qEnvironmentVariable("FUSEYARD_SEARCH").split(u','))
            if (const auto address = parseAddress(text))
                targets.push_back(*address);
        return targets;
    }
    targets.push_back({"127.0.0.1", protocol::defaultPort});
    for (const QNetworkInterface& network : QNetworkInterface::allInterfaces())
        for (const QNetworkAddressEntry& entry : network.addressEntries())
            if (network.flags().testFlag(QNetworkInterface::IsUp) && !entry.broadcast().isNull())
                targets.push_back({entry.broadcast().toString(), protocol::defaultPort});
    return targets;
}

void ServerFinder::start(std::vector<Address> targets) {
    m_targets = std::move(targets);
    const bool stays =
        std::ranges::all_of(m_targets, [](const Address& target) { return QHostAddress(target.host).isLoopback(); });
    m_socket.close();
    m_socket.bind(stays ? QHostAddress::LocalHost : QHostAddress::AnyIPv4);
    m_rounds.start(2000);
    search();
}

void ServerFinder::stop() {
    m_rounds.stop();
    m_socket.close();
    m_servers.clear();
}

void ServerFinder::search() {
    constexpr int roundsOfGrace = 2;
    ++m_round;
    if (std::erase_if(m_servers, [this](const Server& server) { return server.round + roundsOfGrace < m_round; }) > 0)
        emit changed();
    m_sinceSearch.start();
    for (const Address& target : m_targets)
        m_socket.writeDatagram(protocol::encode(protocol::Search{QByteArray(searchBytes, 0)}),
                               QHostAddress(target.host), target.port);
}

void ServerFinder::readAnswers() {
    constexpr std::size_t mostServers = 50;
    for (int left = 100; left > 0 && m_socket.hasPendingDatagrams(); --left) {
        const QNetworkDatagram datagram = m_socket.receiveDatagram(searchBytes);
        protocol::Decoder decoder(searchBytes);
        decoder.feed(datagram.data());
        const auto message = decoder.next().value_or(std::nullopt);
        const auto* said = message ? std::get_if<protocol::Found>(&*message) : nullptr;
        if (!said || said->port < 1 || said->port > 65535)
            continue;
        const Invite invite{{datagram.senderAddress().toString(), static_cast<quint16>(said->port)},
                            said->fingerprint,
                            0,
                            !said->fingerprint.isEmpty()};
        // A server on this computer answers on each of its addresses.
        const auto known = std::ranges::find_if(m_servers, [&](const Server& other) {
            return other.said.port == said->port &&
                   (invite.encrypted ? other.said.fingerprint == said->fingerprint
                                     : other.invite.address.host == invite.address.host);
        });
        const Server server{known != m_servers.end() ? known->invite : invite, *said,
                            static_cast<int>(m_sinceSearch.elapsed()), m_round};
        if (known != m_servers.end())
            *known = server;
        else if (m_servers.size() < mostServers)
            m_servers.push_back(server);
    }
    emit changed();
}

} // namespace fuseyard
