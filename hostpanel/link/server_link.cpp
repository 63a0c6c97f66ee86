#include "hostpanel/link/server_link.h"

#include "gamecore/rules/game.h"

#include <QNetworkProxy>
#include <QTcpSocket>

namespace fuseyard {
namespace {

constexpr int pingMilliseconds = 2000;
constexpr int patienceMilliseconds = 10'000;

QString whyNoConnection(const QTcpSocket& socket, const Address& address) {
    switch (socket.error()) {
    case QAbstractSocket::HostNotFoundError:
        return ServerLink::tr("no computer is known by the name \"%1\"").arg(address.host);
    case QAbstractSocket::ConnectionRefusedError:
        return ServerLink::tr("no server is listening at %1").arg(address.toString());
    default:
        return ServerLink::tr("cannot reach %1: %2").arg(address.toString(), socket.errorString());
    }
}

} // namespace

ServerLink::ServerLink(QObject* parent) : QObject(parent) {
    connect(&m_keepAlive, &QTimer::timeout, this, &ServerLink::keepAlive);
}

ServerLink::~ServerLink() {
    blockSignals(true);
    close();
}

void ServerLink::open(const Address& address, const QString& name) {
    close();
    m_address = address;
    m_name = name;
    auto* socket = new QTcpSocket(this);
    m_connection = socket;
    socket->setProxy(QNetworkProxy::NoProxy);
    connect(socket, &QTcpSocket::connected, this, [this, socket] { adopt(socket); });
    connect(socket, &QTcpSocket::errorOccurred, this, [this, socket] { fail(whyNoConnection(*socket, m_address)); });
    m_sinceOpening.start();
    m_keepAlive.start(pingMilliseconds);
    setState(State::Connecting);
    socket->connectToHost(address.host, address.port);
}

void ServerLink::adopt(QTcpSocket* socket) {
    socket->disconnect(this);
    m_channel = new Channel(socket, protocol::largestServerFrame, this);
    m_connection = m_channel.data();
    connect(m_channel, &Channel::closed, this, &ServerLink::fail);
    connect(m_channel, &Channel::received, this, [this](const protocol::Message& message) {
        std::visit([this](const auto& specific) { handle(specific); }, message);
    });
    send(protocol::Hello{protocol::version, m_name});
}

void ServerLink::close() {
    if (m_channel)
        m_channel->close(tr("the player left"));
    if (m_connection) {
        m_connection->disconnect(this);
        m_connection->deleteLater();
    }
    m_connection.clear();
    m_channel.clear();
    m_keepAlive.stop();
    m_listing = {};
    m_maps = {};
    forgetMatch();
    setState(State::Offline);
}

void ServerLink::leave() {
    if (m_state <= State::Browsing)
        return;
    send(protocol::Leave{});
    forgetMatch();
    setState(State::Browsing);
}

void ServerLink::fetch(const protocol::MapHash& hash) {
    if (const auto request = m_maps.want(hash))
        send(*request);
}

void ServerLink::send(const protocol::Message& message) {
    if (m_channel)
        m_channel->send(message);
}

void ServerLink::setState(State state) {
    if (std::exchange(m_state, state) != state)
        emit stateChanged();
}

void ServerLink::fail(const QString& reason) {
    // `reason` may belong to what `close` destroys.
    const QString kept = reason.left(300);
    close();
    emit failed(kept);
}

void ServerLink::keepAlive() {
    if (m_state == State::Connecting && m_sinceOpening.hasExpired(patienceMilliseconds))
        fail(tr("%1 did not answer in time").arg(m_address.toString()));
    else if (m_channel && m_channel->silence() > patienceMilliseconds)
        fail(tr("the server stopped answering"));
    else if (m_state != State::Connecting)
        send(protocol::Ping{});
}

void ServerLink::enterLobby() {
    PlayOptions options{match().mode};
    for (const protocol::Setting& setting : m_entered.settings)
        options.settings[setting.key] = setting.value;
    const auto content = buildContent(*m_maps.find(match().map.hash), options);
    if (!content) {
        leave();
        emit refused(content.error().cause);
        return;
    }
    m_content = *content;
    choose({}, false);
    setState(State::InLobby);
}

void ServerLink::forgetMatch() {
    if (m_replica)
        m_replica->detach();
    m_replica.reset();
    m_content.reset();
    m_entered = {};
}

void ServerLink::handle(const protocol::Accept& accept) {
    m_name = accept.name;
    if (m_state == State::Connecting)
        setState(State::Browsing);
}

void ServerLink::handle(const protocol::Refusal& refusal) {
    emit refused(refusal.cause.left(300));
}

void ServerLink::handle(const protocol::Listing& listing) {
    m_listing = listing;
    emit listingChanged();
}

void ServerLink::handle(const protocol::Entered& entered) {
    if (m_state != State::Browsing)
        return;
    m_entered = entered;
    emit matchChanged();
    if (m_maps.find(match().map.hash))
        return enterLobby();
    fetch(match().map.hash);
    setState(State::Downloading);
}

void ServerLink::handle(const protocol::MapPart& part) {
    const bool awaited = m_state == State::Downloading && part.map == match().map.hash;
    const auto result = m_maps.receive(part);
    if (!result) {
        if (awaited) {
            leave();
            emit refused(result.error().cause);
        }
        return;
    }
    if (const auto& next = *result) {
        send(*next);
        emit matchChanged();
    } else if (m_maps.find(part.map)) {
        emit mapArrived(part.map);
        if (awaited && m_state == State::Downloading)
            enterLobby();
    }
}

void ServerLink::handle(const protocol::Lobby& lobby) {
    if (m_state <= State::Browsing || lobby.match.id != match().id || lobby.match.map.hash != match().map.hash)
        return;
    m_entered.match = lobby.match;
    emit matchChanged();
}

void ServerLink::handle(const protocol::State& state) {
    if (m_state < State::InLobby)
        return;
    const bool first = m_state == State::InLobby;
    if (first)
        m_replica = Replica::begin(m_content, player(), match().cheats, state.snapshot,
                                   [this](const protocol::Message& message) { send(message); });
    if (!m_replica || (!first && !m_replica->receive(state.snapshot)))
        return fail(tr("the server sent a damaged snapshot"));
    setState(State::Playing);
    emit snapshotArrived();
}

void ServerLink::handle(const protocol::Notice& notice) {
    emit noticed(notice.text.left(300));
}

} // namespace fuseyard
