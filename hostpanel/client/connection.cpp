#include "hostpanel/client/connection.h"

namespace fuseyard {
namespace {

constexpr Tick ticksBetweenPings = 2 * ticksPerSecond;
constexpr Tick silenceBeforeProbe = ticksPerSecond;
constexpr Tick timeToAnswerProbe = ticksPerSecond * 3 / 4;
constexpr Tick firstAnswerTimeout = 10 * ticksPerSecond;
constexpr Tick silenceTimeout = 6 * ticksPerSecond;
/// A ping's stamp is the time in milliseconds, modulo this.
constexpr qint64 stampRange = 1 << 20;

} // namespace

Connection::Connection(Config config, QObject* parent)
    : QObject(parent), m_config(std::move(config)),
      m_connector(m_config.invite, m_config.pinned, m_config.tls, m_config.readsOnArrival, this) {
    m_clock.start();
    connect(&m_connector, &Connector::connected, this, &Connection::sendHello);
    connect(&m_connector, &Connector::failed, this, &Connection::end);
}

void Connection::sendHello() {
    m_channel = m_connector.takeChannel();
    if (m_config.readsOnArrival) {
        const QTcpSocket* socket = &m_connector.socket();
        connect(socket, &QTcpSocket::readyRead, this, &Connection::read);
        connect(&m_datagrams, &QUdpSocket::readyRead, this, &Connection::read);
        connect(socket, &QTcpSocket::disconnected, this, &Connection::read, Qt::QueuedConnection);
    }
    m_channel->send(m_config.hello);
    m_channel->flush();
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
        end(connectionErrorOf(*ending));
}

void Connection::noteAnswer() {
    m_silentTicks = 0;
    m_probedAt.reset();
}

void Connection::dispatch(const protocol::Message& message) {
    const auto* accept = std::get_if<protocol::Accept>(&message);
    const QTcpSocket& socket = m_connector.socket();
    if (accept && !m_answered)
        m_datagrams.attach(*m_channel, accept->datagrams, socket.peerAddress(), socket.peerPort(), m_now);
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
    return m_connector.bytesReceived() + m_bytesReceived + (link ? link->bytesReceived() : 0);
}

void Connection::advance(Tick ticks) {
    m_now += ticks;
    if (!m_channel) {
        m_connector.advance(ticks);
        return;
    }
    if (DatagramLink* link = datagramLink())
        link->setTime(m_now);
    m_silentTicks += ticks;
    m_ticksUntilPing -= ticks;
    read();
    if (!m_answered && m_silentTicks > firstAnswerTimeout) {
        end({ConnectionError::TimedOut, phrase("%1 did not answer in time", m_connector.address().toString())});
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
    if (m_closed || !m_channel)
        return;
    m_channel->send(message);
    m_channel->flush();
    if (m_channel->backlog() > longestBacklog)
        m_channel->abandon(phrase("the server stopped reading what it is sent"));
}

void Connection::close(const QString& reason) {
    if (m_channel && !m_closed && !reason.isEmpty())
        m_channel->close(reason);
    m_closed = true;
    m_channel.reset();
    m_connector.stop();
    m_datagrams.abort();
}

void Connection::end(const ConnectionError& error) {
    if (m_closed)
        return;
    close();
    emit ended(error);
}

} // namespace fuseyard
