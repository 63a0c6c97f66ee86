#include "hostpanel/client/connector.h"

#include "hostpanel/client/trust.h"
#include "hostpanel/net/qt_transport.h"

#include <algorithm>
#include <span>

namespace fuseyard {
namespace {

constexpr Tick connectTimeout = 10 * ticksPerSecond;

/// Without any fingerprint, a stranger at one of the further addresses would pass for the server, and be pinned.
QList<Address> addressesToDial(const Invite& invite, const Fingerprint& pinned) {
    const bool wouldTrustAnyone = invite.encrypted && !invite.hasFingerprint() && pinned.isEmpty();
    return wouldTrustAnyone ? QList{invite.address} : invite.addresses();
}

/// Nothing tells two unencrypted servers apart, so the earlier address gets the better chance.
Tick headStartFor(const Invite& invite) {
    return invite.encrypted ? 0 : 2 * ticksPerSecond;
}

ConnectionError timeoutAt(const Address& address) {
    return {ConnectionError::TimedOut, phrase("%1 did not answer in time", address.toString())};
}

ConnectionError socketErrorAt(const Address& address, const QTcpSocket& socket) {
    switch (socket.error()) {
    case QAbstractSocket::HostNotFoundError:
        return {ConnectionError::UnknownName, phrase("no computer is known by the name \"%1\"", address.host)};
    case QAbstractSocket::ConnectionRefusedError:
        return {ConnectionError::Refused,
                phrase("%1 refused the connection: no server is listening there", address.toString())};
    case QAbstractSocket::SocketTimeoutError:
        return timeoutAt(address);
    default:
        return {ConnectionError::Lost, phrase("cannot reach %1: %2", address.toString(), socket.errorString())};
    }
}

} // namespace

Connector::Connector(Invite invite, Fingerprint pinned, TlsContext tls, bool readsOnArrival, QObject* parent)
    : QObject(parent), m_invite(std::move(invite)), m_pinned(std::move(pinned)), m_tls(std::move(tls)),
      m_readsOnArrival(readsOnArrival), m_dialer(addressesToDial(m_invite, m_pinned), headStartFor(m_invite), this) {
    for (const Address& address : m_dialer.addresses())
        m_attempts.push_back({address});
    connect(&m_dialer, &Dialer::connected, this,
            [this](std::size_t index, QTcpSocket& socket) { openChannel(m_attempts[index], socket); });
    connect(&m_dialer, &Dialer::failed, this, [this](std::size_t index, const QTcpSocket& socket) {
        giveUp(m_attempts[index], socketErrorAt(m_attempts[index].address, socket));
    });
}

void Connector::advance(Tick ticks) {
    m_dialer.advance(ticks);
    for (Attempt& attempt : m_attempts)
        continueHandshake(attempt);
    m_ticks += ticks;
    if (!m_stopped && m_ticks > connectTimeout)
        failAll();
}

void Connector::stopAllBut(const QTcpSocket* kept) {
    m_stopped = true;
    for (Attempt& attempt : m_attempts)
        attempt.channel.reset();
    m_dialer.stop(kept);
}

std::unique_ptr<Channel> Connector::takeChannel() {
    Q_ASSERT(m_channel);
    return std::move(m_channel);
}

void Connector::openChannel(Attempt& attempt, QTcpSocket& socket) {
    const auto tls = m_invite.encrypted ? std::optional(m_tls) : std::nullopt;
    attempt.socket = &socket;
    attempt.channel =
        std::make_unique<Channel>(std::make_unique<QtTransport>(socket), tls, protocol::largestServerFrame);
    if (m_readsOnArrival) {
        const auto read = [this, &attempt] { continueHandshake(attempt); };
        connect(&socket, &QTcpSocket::readyRead, this, read);
        connect(&socket, &QTcpSocket::disconnected, this, read, Qt::QueuedConnection);
    }
    if (attempt.channel->established())
        checkServer(attempt);
    else
        attempt.channel->flush();
}

void Connector::continueHandshake(Attempt& attempt) {
    constexpr qsizetype mostAtOnce = 1 << 20;
    if (!attempt.channel)
        return;
    Channel& channel = *attempt.channel;
    m_bytesReceived += channel.receive(mostAtOnce);
    if (channel.established() && !channel.ending()) {
        checkServer(attempt);
        return;
    }
    channel.flush();
    // No message can come before the handshake is done, but asking for one notices that the peer has hung up.
    channel.next();
    if (const auto ending = channel.ending())
        giveUp(attempt, connectionErrorOf(*ending));
}

void Connector::checkServer(Attempt& attempt) {
    const CertificateChain certificates = attempt.channel->peerCertificates();
    attempt.shown = certificates.fingerprints();
    const Trust trust = trustIn(certificates, m_invite, m_pinned);
    if (trust == Trust::Trusted) {
        m_channel = std::move(attempt.channel);
        m_winner = &attempt;
        m_fingerprints = attempt.shown;
        stopAllBut(attempt.socket);
        emit connected();
        return;
    }
    if (trust == Trust::NotInvited) {
        giveUp(attempt,
               {ConnectionError::Certificate, phrase("the server's certificate is not the one in the invite")});
        return;
    }
    const ConnectionError changed{ConnectionError::Certificate,
                                  m_invite.encrypted
                                      ? phrase("the server's certificate has changed since your last visit")
                                      : phrase("the server was encrypted on your last visit, and now is not")};
    // If the invite's fingerprint fits, this is the server, and its other addresses would show the same.
    if (m_invite.hasFingerprint() || !m_invite.encrypted)
        fail(attempt, changed);
    else
        giveUp(attempt, changed);
}

void Connector::giveUp(Attempt& attempt, const ConnectionError& error) {
    attempt.channel.reset();
    attempt.error = error;
    if (std::ranges::all_of(m_attempts, [](const Attempt& each) { return each.error.has_value(); }))
        failAll();
}

/// The first address decides the kind of the error. So a player is never asked to trust a stranger who only happens to
/// have the server's local address.
void Connector::failAll() {
    const Attempt& first = m_attempts.front();
    ConnectionError error = first.error.value_or(timeoutAt(first.address));
    for (const Attempt& other : std::span(m_attempts).subspan(1)) {
        const ConnectionError own = other.error.value_or(timeoutAt(other.address));
        const bool isStranger = own.kind == ConnectionError::Certificate;
        error.reason += isStranger ? phrase("; the server at %1 has another certificate", other.address.toString())
                                   : phrase("; %1 could not be reached", other.address.toString());
    }
    fail(first, error);
}

void Connector::fail(const Attempt& attempt, const ConnectionError& error) {
    m_fingerprints = attempt.shown;
    stop();
    emit failed(error);
}

} // namespace fuseyard
