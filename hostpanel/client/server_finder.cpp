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

std::vector<Address> ServerFinder::defaultTargets() {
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
    const bool onlyLoopback =
        std::ranges::all_of(m_targets, [](const Address& target) { return QHostAddress(target.host).isLoopback(); });
    m_socket.close();
    m_socket.bind(onlyLoopback ? QHostAddress::LocalHost : QHostAddress::AnyIPv4);
    m_rounds.start(std::chrono::seconds(2));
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
    const auto isGone = [this](const Server& server) { return server.round + roundsOfGrace < m_round; };
    const std::size_t removed = std::erase_if(m_servers, isGone);
    if (removed > 0)
        emit changed();
    m_sinceSearch.start();
    for (const Address& target : m_targets)
        m_socket.writeDatagram(protocol::encode(protocol::Search{QByteArray(searchBytes, 0)}),
                               QHostAddress(target.host), target.port);
}

void ServerFinder::readAnswers() {
    // The limit keeps a flood of datagrams from holding up the event loop.
    constexpr int mostAtOnce = 100;
    for (int count = 0; count < mostAtOnce && m_socket.hasPendingDatagrams(); ++count) {
        const QNetworkDatagram datagram = m_socket.receiveDatagram(searchBytes);
        protocol::Decoder decoder(searchBytes);
        decoder.feed(datagram.data());
        const auto message = decoder.next().value_or(std::nullopt);
        const auto* found = message ? std::get_if<protocol::Found>(&*message) : nullptr;
        if (found && found->port >= 1 && found->port <= std::numeric_limits<quint16>::max())
            addAnswer(datagram.senderAddress(), *found);
    }
    emit changed();
}

void ServerFinder::addAnswer(const QHostAddress& sender, const protocol::Found& found) {
    constexpr std::size_t mostServers = 50;
    const Invite invite{.address = {sender.toString(), static_cast<quint16>(found.port)},
                        .fingerprint = found.fingerprint,
                        .encrypted = !found.fingerprint.isEmpty()};
    // A server on this computer answers on each of its addresses, so it is recognised by its certificate if it has one.
    const auto known = std::ranges::find_if(m_servers, [&](const Server& other) {
        if (other.found.port != found.port)
            return false;
        if (invite.encrypted)
            return other.found.fingerprint == found.fingerprint;
        return other.invite.address.host == invite.address.host;
    });
    const auto ping = static_cast<int>(m_sinceSearch.elapsed());
    if (known != m_servers.end())
        *known = {known->invite, found, ping, m_round};
    else if (m_servers.size() < mostServers)
        m_servers.push_back({invite, found, ping, m_round});
}

} // namespace fuseyard
