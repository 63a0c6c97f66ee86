#include "hostpanel/client/shared_map_client.h"

namespace fuseyard {
namespace {

/// Only the server's own word is final. One with another certificate may be a stranger that has its address for now.
bool isFinalForDesigner(const ConnectionError& error) {
    return error.cause == protocol::NotInvited || error.cause == protocol::Banned || error.cause == protocol::Version ||
           error.cause == protocol::WrongLogin || error.cause == protocol::Replaced ||
           error.cause == protocol::Password;
}

bool isNumbered(const QString& author, const QString& name) {
    return author.startsWith(name + u' ') && parseInteger(QStringView(author).mid(name.size() + 1)).has_value();
}

} // namespace

SharedMapClient::SharedMapClient(Login login, bool realTime, QObject* parent)
    : QObject(parent), m_login(std::move(login)), m_realTime(realTime) {
    Q_ASSERT(!m_login.invite.mapSecret.isEmpty());
    connect(&m_ticker, &Ticker::due, this, &SharedMapClient::advance);
    if (realTime)
        m_ticker.start();
    connectToServer();
}

SharedMapClient::~SharedMapClient() {
    if (m_connection)
        m_connection->close(tr("the designer left"));
}

void SharedMapClient::connectToServer() {
    // The texts are cut, so that the Hello fits into the frame that a server allows before it.
    const protocol::Hello hello{.version = protocol::version,
                                .name = m_login.name.left(100),
                                .token = m_login.invite.mapSecret,
                                .access = protocol::Designer,
                                .secret = m_login.password.left(200),
                                .features = protocol::featureLevel};
    m_connection = new Connection(
        {.invite = m_login.invite, .pinned = {}, .hello = hello, .tls = m_tls, .readsOnArrival = m_realTime}, this);
    connect(m_connection, &Connection::received, this, &SharedMapClient::receive);
    connect(m_connection, &Connection::ended, this, &SharedMapClient::handleEnd);
}

void SharedMapClient::advance(Tick ticks) {
    if (m_ticksUntilRetry) {
        *m_ticksUntilRetry -= ticks;
        if (*m_ticksUntilRetry > 0)
            return;
        m_ticksUntilRetry.reset();
        connectToServer();
    }
    if (m_connection)
        m_connection->advance(ticks);
    sendParts();
}

void SharedMapClient::send(const collab::Message& message) {
    if (!m_isAccepted)
        return;
    m_stream.push(collab::encode(message));
    sendParts();
}

void SharedMapClient::sendParts() {
    while (m_isAccepted && m_connection->backlog() == 0) {
        const std::optional<protocol::EditingPart> part = m_stream.takePart();
        if (!part)
            return;
        m_connection->send(*part);
    }
}

void SharedMapClient::receive(const protocol::Message& message) {
    if (std::holds_alternative<protocol::Accept>(message) && !m_isAccepted) {
        m_isAccepted = true;
        send(m_login.join);
    }
    const auto* part = std::get_if<protocol::EditingPart>(&message);
    if (!part)
        return;
    const Result<std::optional<collab::Message>> whole = m_stream.receive(*part);
    if (!whole) {
        reconnect(whole.error().cause);
    } else if (const std::optional<collab::Message>& arrived = *whole) {
        if (const auto* welcome = std::get_if<collab::Welcome>(&*arrived)) {
            m_failures = 0;
            // Namesakes would otherwise swap their numbers if they came back in another order.
            if (m_login.password.isEmpty() && isNumbered(welcome->author, m_login.name))
                m_login.name = welcome->author;
        }
        emit received(*arrived);
    }
}

void SharedMapClient::handleEnd(const ConnectionError& error) {
    constexpr int longestPauseSeconds = 5;
    if (!m_connection)
        return;
    m_connection->close();
    m_connection->deleteLater();
    m_connection.clear();
    m_stream = {};
    m_isAccepted = false;
    if (isFinalForDesigner(error)) {
        m_ticker.stop();
        emit refused(error.reason);
        return;
    }
    m_failures = std::min(m_failures + 1, longestPauseSeconds);
    m_ticksUntilRetry = m_failures * ticksPerSecond;
    emit interrupted(error.reason);
}

} // namespace fuseyard
