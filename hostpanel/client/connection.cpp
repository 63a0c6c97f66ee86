#include "hostpanel/client/connection.h"

#include "hostpanel/net/qt_transport.h"

#include <QNetworkProxy>

namespace fuseyard {
namespace {

constexpr Tick ticksBetweenPings = 2 * ticksPerSecond;
constexpr Tick silenceBeforeProbe = ticksPerSecond;
constexpr Tick timeToAnswerProbe = ticksPerSecond * 3 / 4;
constexpr Tick firstAnswerTimeout = 10 * ticksPerSecond;
constexpr Tick silenceTimeout = 6 * ticksPerSecond;
/// A ping's stamp is the time in milliseconds, modulo this.
constexpr qint64 stampRange = 1 << 20;

ConnectionError::Kind errorKindOf(const Channel::Ending& ending) {
    if (ending.lost)
        return ConnectionError::Lost;
    if (ending.cause == protocol::Password)
        return ConnectionError::Password;
    if (ending.cause == protocol::NameTaken || ending.cause == protocol::NoGuests)
        return ConnectionError::LoginRequired;
    return ConnectionError::Other;
}

} // namespace

Connection::Connection(Config config, QObject* parent) : QObject(parent), m_config(std::move(config)) {
    m_clock.start();
    m_socket.setProxy(QNetworkProxy::NoProxy);
    connect(&m_socket, &QTcpSocket::connected, this, &Connection::openChannel);
    // This is queued, because some errors are known at once, before anyone is connected to `ended`.
    connect(
        &m_socket, &QTcpSocket::errorOccurred, this,
        [this] {
            if (!m_channel)
                end(socketError());
        },
        Qt::QueuedConnection);
    m_socket.connectToHost(m_config.invite.address.host, m_config.invite.address.port);
}

ConnectionError Connection::socketError() const {
    const Address& address = m_config.invite.address;
    switch (m_socket.error()) {
    case QAbstractSocket::HostNotFoundError:
        return {ConnectionError::UnknownName, phrase("no computer is known by the name \"%1\"", address.host)};
    case QAbstractSocket::ConnectionRefusedError:
        return {ConnectionError::Refused,
                phrase("%1 refused the connection: no server is listening there", address.toString())};
    case QAbstractSocket::SocketTimeoutError:
        return {ConnectionError::TimedOut, phrase("%1 did not answer in time", address.toString())};
    default:
        return {ConnectionError::Lost, phrase("cannot reach %1: %2", address.toString(), m_socket.errorString())};
    }
}

void Connection::openChannel() {
    const std::optional<TlsContext> tls = m_config.invite.encrypted ? std::optional(m_config.tls) : std::nullopt;
    m_channel = std::make_unique<Channel>(std::make_unique<QtTransport>(m_socket), tls, protocol::largestServerFrame);
    if (m_config.readsOnArrival) {
        connect(&m_socket, &QTcpSocket::readyRead, this, &Connection::read);
        connect(&m_datagrams, &QUdpSocket::readyRead, this, &Connection::read);
        connect(&m_socket, &QTcpSocket::disconnected, this, &Connection::read, Qt::QueuedConnection);
    }
    if (m_channel->established())
        verifyAndSendHello();
    if (!m_closed)
        m_channel->flush();
}

void Connection::verifyAndSendHello() {
    Q_ASSERT(m_channel && m_channel->established());
    m_fingerprint = m_channel->peerFingerprint();
    const auto differsFrom = [this](const Fingerprint& expected) {
        return !expected.isEmpty() && expected != m_fingerprint;
    };
    if (differsFrom(m_config.invite.fingerprint)) {
        end({ConnectionError::Certificate, phrase("the server's certificate is not the one in the invite")});
    } else if (differsFrom(m_config.pinned) && m_config.invite.encrypted) {
        end({ConnectionError::Certificate, phrase("the server's certificate has changed since your last visit")});
    } else if (differsFrom(m_config.pinned)) {
        end({ConnectionError::Certificate, phrase("the server was encrypted on your last visit, and now is not")});
    } else {
        m_helloSent = true;
        m_channel->send(m_config.hello);
    }
}

void Connection::read() {
    constexpr qsizetype mostAtOnce = 1 << 20;
    if (m_closed || !m_channel)
        return;
    m_datagrams.receive();
    const qsizetype count = m_channel->receive(mostAtOnce);
    m_bytesReceived += count;
    if (count > 0 && m_answered)
        noteAnswer();
    if (!m_helloSent && m_channel->established() && !m_channel->ending())
        verifyAndSendHello();
    // Whoever receives a message may close the connection, which destroys the channel.
    while (!m_closed) {
        const auto message = m_channel->next();
        if (!message)
            break;
        dispatch(*message);
    }
    if (m_closed)
        return;
    m_channel->flush();
    if (const auto ending = m_channel->ending())
        end({errorKindOf(*ending), ending->reason, ending->cause});
}

void Connection::noteAnswer() {
    m_silentTicks = 0;
    m_probedAt.reset();
}

void Connection::dispatch(const protocol::Message& message) {
    const auto* accept = std::get_if<protocol::Accept>(&message);
    if (accept && !m_answered)
        m_datagrams.attach(*m_channel, accept->datagrams, m_socket.peerAddress(), m_socket.peerPort(), m_now);
    m_answered = true;
    noteAnswer();
    if (const auto* echo = std::get_if<protocol::Ping>(&message)) {
        const qint64 difference = (m_clock.elapsed() - echo->stamp) % stampRange;
        m_ping = static_cast<int>((difference + stampRange) % stampRange);
    }
    emit received(message);
}

LinkQuality Connection::quality() const {
    const DatagramLink* link = datagramLink();
    if (!link || !link->isUp())
        return {.ping = m_ping};
    return {.ping = m_ping, .lossPercent = link->lossPercent(), .usesDatagrams = true};
}

qint64 Connection::bytesReceived() const {
    const DatagramLink* link = datagramLink();
    return m_bytesReceived + (link ? link->bytesReceived() : 0);
}

void Connection::advance(Tick ticks) {
    m_now += ticks;
    if (DatagramLink* link = datagramLink())
        link->setTime(m_now);
    m_silentTicks += ticks;
    m_ticksUntilPing -= ticks;
    read();
    if (!m_answered && m_silentTicks > firstAnswerTimeout) {
        end({ConnectionError::TimedOut, phrase("%1 did not answer in time", m_config.invite.address.toString())});
    } else if (m_answered && m_silentTicks > silenceTimeout) {
        end({ConnectionError::Lost, phrase("the server stopped answering")});
    } else if (m_answered && !m_closed) {
        if (m_ticksUntilPing <= 0)
            sendPing();
        watchForStall();
    }
}

/// Outside a game, a healthy server may have nothing to say. So only a Ping without an answer counts.
void Connection::watchForStall() {
    if (!m_probedAt && m_silentTicks >= silenceBeforeProbe) {
        m_probedAt = m_silentTicks;
        sendPing();
    }
    const bool isStalled = m_probedAt && m_silentTicks - *m_probedAt >= timeToAnswerProbe;
    if (std::exchange(m_isStalled, isStalled) != isStalled)
        emit stalledChanged();
}

void Connection::sendPing() {
    m_ticksUntilPing = ticksBetweenPings;
    send(protocol::Ping{static_cast<int>(m_clock.elapsed() % stampRange), m_ping});
}

void Connection::send(const protocol::Message& message) {
    constexpr qsizetype longestBacklog = 256 << 10;
    if (m_closed || !m_helloSent)
        return;
    m_channel->send(message);
    m_channel->flush();
    if (m_channel->backlog() > longestBacklog)
        m_channel->abandon(phrase("the server stopped reading what it is sent"));
}

void Connection::close(const QString& reason) {
    if (m_helloSent && !m_closed && !reason.isEmpty())
        m_channel->close(reason);
    m_closed = true;
    m_channel.reset();
    m_socket.abort();
    m_datagrams.abort();
}

void Connection::end(const ConnectionError& error) {
    if (m_closed)
        return;
    close();
    emit ended(error);
}

} // namespace fuseyard
