#include "hostpanel/client/server_link.h"

#include "gamecore/base/limits.h"

namespace fuseyard {
namespace {

/// The timer only drives pings, acknowledgements and timeouts. Messages are read as soon as they arrive.
constexpr Tick ticksPerTimeout = 3;

} // namespace

ServerLink::ServerLink(std::optional<TlsContext> tls, bool realTime, QObject* parent)
    : QObject(parent), m_tls(std::move(tls)), m_realTime(realTime) {
    connect(&m_timer, &QTimer::timeout, this, [this] { advance(ticksPerTimeout); });
}

void ServerLink::open(const Login& login) {
    m_login = login;
    m_fingerprints = {};
    if (m_realTime)
        m_timer.start(1000 * ticksPerTimeout / ticksPerSecond);
    connectToServer();
}

void ServerLink::close() {
    dropConnection(tr("the player left"));
    m_timer.stop();
    m_reconnectingTicks.reset();
}

void ServerLink::noteAccepted(const QByteArray& token) {
    Q_ASSERT(m_connection);
    m_token = token;
    m_fingerprints = m_connection->fingerprints();
    m_reconnectingTicks.reset();
    if (m_login.access == protocol::Register)
        m_login.access = protocol::LogIn;
}

void ServerLink::reconnect() {
    dropConnection({});
    if (reconnecting())
        return;
    m_reconnectingTicks = 0;
    connectToServer();
}

void ServerLink::advance(Tick ticks) {
    if (m_reconnectingTicks) {
        *m_reconnectingTicks += ticks;
        if (*m_reconnectingTicks > protocol::seatKeptSeconds * ticksPerSecond) {
            emit expired();
            return;
        }
        const bool aSecondHasPassed = *m_reconnectingTicks % ticksPerSecond < ticks;
        if (!m_connection && aSecondHasPassed)
            connectToServer();
    }
    if (m_connection)
        m_connection->advance(ticks);
}

void ServerLink::send(const protocol::Message& message) {
    if (m_connection)
        m_connection->send(message);
}

void ServerLink::connectToServer() {
    if (!m_tls)
        m_tls = TlsContext::forClients();
    // The texts are cut, so that the Hello fits into the frame that a server allows.
    const protocol::Hello hello{.version = protocol::version,
                                .name = m_login.name.left(qsizetype{4} * limits::nameLength),
                                .password = m_login.password.left(200),
                                .token = reconnecting() ? m_token.left(64) : m_login.ticket,
                                .access = m_login.access,
                                .secret = m_login.secret.left(200),
                                .features = protocol::featureLevel,
                                .onlyCalls = m_login.onlyCalls};
    m_connection = new Connection({.invite = m_login.invite,
                                   .pinned = reconnecting() ? m_fingerprints.key : m_login.pinned,
                                   .hello = hello,
                                   .tls = *m_tls,
                                   .readsOnArrival = m_realTime},
                                  this);
    connect(m_connection, &Connection::ended, this, &ServerLink::handleEnd);
    connect(m_connection, &Connection::received, this, &ServerLink::received);
    connect(m_connection, &Connection::stalledChanged, this, &ServerLink::stalledChanged);
}

void ServerLink::dropConnection(const QString& reason) {
    if (!m_connection)
        return;
    m_connection->close(reason);
    m_connection->deleteLater();
    m_connection.clear();
    emit dropped();
}

void ServerLink::handleEnd(const ConnectionError& error) {
    if (error.kind == ConnectionError::Certificate)
        m_fingerprints = m_connection->fingerprints();
    emit ended(error);
}

} // namespace fuseyard
