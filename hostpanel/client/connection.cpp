#include "hostpanel/client/connection.h"

#include "gamecore/base/text.h"

#include <QNetworkProxy>

namespace fuseyard {
namespace {

constexpr Tick ticksBetweenPings = 2 * ticksPerSecond;
constexpr Tick patienceForAnAnswer = 10 * ticksPerSecond;
constexpr Tick patienceForSilence = 6 * ticksPerSecond;
constexpr qint64 stampRange = 1 << 20;

} // namespace

Connection::Connection(Plan plan, QObject* parent) : QObject(parent), m_plan(std::move(plan)) {
    m_clock.start();
    m_dialling.setProxy(QNetworkProxy::NoProxy);
    connect(&m_dialling, &QTcpSocket::connected, this, &Connection::adopt);
    // Queued, as some errors are known at once, before anyone listens to this object.
    connect(&m_dialling, &QTcpSocket::errorOccurred, this, [this] { end(troubleOfSocket()); }, Qt::QueuedConnection);
    m_dialling.connectToHost(m_plan.invite.address.host, m_plan.invite.address.port);
}

Trouble Connection::troubleOfSocket() const {
    const Address& address = m_plan.invite.address;
    switch (m_dialling.error()) {
    case QAbstractSocket::HostNotFoundError:
        return {Trouble::UnknownName, phrase("no computer is known by the name \"%1\"", address.host)};
    case QAbstractSocket::ConnectionRefusedError:
        return {Trouble::Refused,
                phrase("%1 refused the connection: no server is listening there", address.toString())};
    case QAbstractSocket::SocketTimeoutError:
        return {Trouble::TimedOut, phrase("%1 did not answer in time", address.toString())};
    default:
        return {Trouble::Lost, phrase("cannot reach %1: %2", address.toString(), m_dialling.errorString())};
    }
}

void Connection::adopt() {
    m_channel = std::make_unique<Channel>(NativeSocket::sharing(m_dialling.socketDescriptor()),
                                          m_plan.invite.encrypted ? std::optional(m_plan.tls) : std::nullopt,
                                          protocol::largestServerFrame);
    m_dialling.abort();
    if (m_plan.wakes) {
        m_wake = std::make_unique<QSocketNotifier>(m_channel->socket().descriptor(), QSocketNotifier::Read);
        connect(m_wake.get(), &QSocketNotifier::activated, this, &Connection::read);
    }
    if (m_channel->established())
        greet(*m_channel);
    if (!m_over)
        m_channel->flush();
}

void Connection::greet(Channel& channel) {
    m_fingerprint = channel.peerFingerprint();
    const auto differs = [this](const Fingerprint& expected) {
        return !expected.isEmpty() && expected != m_fingerprint;
    };
    if (differs(m_plan.invite.fingerprint))
        return end({Trouble::Certificate, phrase("the server's certificate is not the one in the invite")});
    if (differs(m_plan.pinned))
        return end({Trouble::Certificate, m_plan.invite.encrypted
                                              ? phrase("the server's certificate has changed since your last visit")
                                              : phrase("the server was encrypted on your last visit, and now is not")});
    m_greeted = true;
    channel.send(m_plan.hello);
}

void Connection::read() {
    constexpr qsizetype mostAtOnce = 1 << 20;
    if (m_over || !m_channel)
        return;
    const qsizetype count = m_channel->receive(mostAtOnce);
    m_bytesReceived += count;
    if (count > 0 && m_answered)
        m_silence = 0;
    if (!m_greeted && m_channel->established() && !m_channel->ending())
        greet(*m_channel);
    while (!m_over) {
        const auto message = m_channel->next();
        if (!message)
            break;
        m_answered = true;
        m_silence = 0;
        if (const auto* echo = std::get_if<protocol::Ping>(&*message))
            m_ping = static_cast<int>(((m_clock.elapsed() - echo->stamp) % stampRange + stampRange) % stampRange);
        emit received(*message);
    }
    if (m_over)
        return;
    m_channel->flush();
    if (const auto ending = m_channel->ending())
        end({ending->lost                                                                  ? Trouble::Lost
             : ending->cause == protocol::Password                                         ? Trouble::Password
             : ending->cause == protocol::NameTaken || ending->cause == protocol::NoGuests ? Trouble::Login
                                                                                           : Trouble::Other,
             ending->reason, ending->cause});
}

void Connection::advance(Tick ticks) {
    m_silence += ticks;
    m_untilPing -= ticks;
    read();
    if (!m_answered && m_silence > patienceForAnAnswer) {
        end({Trouble::TimedOut, phrase("%1 did not answer in time", m_plan.invite.address.toString())});
    } else if (m_answered && m_silence > patienceForSilence) {
        end({Trouble::Lost, phrase("the server stopped answering")});
    } else if (m_answered && m_untilPing <= 0) {
        m_untilPing = ticksBetweenPings;
        send(protocol::Ping{static_cast<int>(m_clock.elapsed() % stampRange), m_ping});
    }
}

void Connection::send(const protocol::Message& message) {
    constexpr qsizetype longestBacklog = 256 << 10;
    if (m_over || !m_greeted)
        return;
    m_channel->send(message);
    m_channel->flush();
    if (m_channel->backlog() > longestBacklog)
        m_channel->abandon(phrase("the server stopped listening"));
}

void Connection::close(const QString& reason) {
    if (m_greeted && !m_over && !reason.isEmpty())
        m_channel->close(reason);
    m_over = true;
    m_dialling.abort();
    if (m_wake)
        m_wake->setEnabled(false);
    m_channel.reset();
}

void Connection::end(const Trouble& trouble) {
    if (m_over)
        return;
    close();
    emit ended(trouble);
}

} // namespace fuseyard
