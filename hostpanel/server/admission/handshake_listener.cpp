#include "hostpanel/server/admission/handshake_listener.h"

#include "gamecore/base/text.h"
#include "hostpanel/accounts/address_range.h"

#include <QElapsedTimer>

namespace fuseyard {
namespace {

constexpr int handshakeTicks = 5 * ticksPerSecond;
constexpr std::size_t maxPending = 512;
constexpr int maxPendingPerAddress = 48;
constexpr qsizetype maxBytesBeforeHello = 16 << 10;
/// Handshakes take no more of a tick than this, so that many of them at once do not hold up the matches.
constexpr qint64 handshakeMillisecondsPerTick = 5;

} // namespace

HandshakeListener::HandshakeListener(AddressLimitTable& addresses, QObject* parent)
    : QObject(parent), m_addresses(addresses) {}

Result<> HandshakeListener::open(const QHostAddress& address, quint16 port, ChannelFactory makeChannel) {
    if (Result<> listening = m_socket.listen(address, port); !listening)
        return listening;
    m_makeChannel = std::move(makeChannel);
    const QSocketNotifier& notifier = m_notifier.emplace(m_socket.descriptor(), QSocketNotifier::Read);
    connect(&notifier, &QSocketNotifier::activated, this, &HandshakeListener::acceptAll);
    return {};
}

std::vector<Arrival> HandshakeListener::advance(std::int64_t now) {
    if (m_now / ticksPerSecond != now / ticksPerSecond)
        m_addresses.prune(now);
    m_now = now;
    if (m_paused && m_notifier)
        m_notifier->setEnabled(true);
    m_paused = false;
    m_socket.poll();

    std::vector<Arrival> arrivals;
    QElapsedTimer spent;
    spent.start();
    // Each connection goes to the back once it was served, so the next tick goes on where this one stops.
    for (std::size_t left = m_pending.size(); left > 0 && !spent.hasExpired(handshakeMillisecondsPerTick); --left) {
        Pending& pending = m_pending.front();
        if (readHello(pending)) {
            arrivals.push_back(std::move(pending.arrival));
            m_pending.pop_front();
        } else if (pending.arrival.channel->ending()) {
            m_pending.pop_front();
        } else {
            m_pending.splice(m_pending.end(), m_pending, m_pending.begin());
        }
    }
    return arrivals;
}

void HandshakeListener::stop() {
    m_notifier.reset();
    m_socket.close();
    m_pending.clear();
    m_paused = false;
}

void HandshakeListener::acceptAll() {
    constexpr int maxAtOnce = 256;
    for (int count = 0; count < maxAtOnce; ++count) {
        auto accepted = m_socket.accept();
        if (!accepted) {
            recoverFromAcceptError(accepted.error().cause);
            return;
        }
        std::optional<TcpListener::Accepted>& connection = *accepted;
        if (!connection)
            return;
        addPending(std::move(*connection));
    }
}

void HandshakeListener::addPending(TcpListener::Accepted accepted) {
    const QHostAddress address = unmapped(accepted.peer);
    const std::shared_ptr<AddressLimits> addressLimits = m_addresses.of(address);
    emit woke();
    if (!addressLimits->exempt && !addressLimits->connections.take(m_now))
        return;
    // The oldest makes room for the newest. An honest client needs only a moment, so it is never the oldest.
    const auto sharesAddress = [&](const Pending& other) { return other.arrival.addressLimits == addressLimits; };
    if (!addressLimits->exempt && std::ranges::count_if(m_pending, sharesAddress) >= maxPendingPerAddress)
        dropOldest(addressLimits.get());
    else if (m_pending.size() >= maxPending)
        dropOldest(nullptr);
    ++m_acceptedCount;
    m_pending.push_back({.arrival = {m_makeChannel(std::move(accepted.transport)), addressLimits, address},
                         .acceptedAt = m_now,
                         .sequence = m_acceptedCount});
}

void HandshakeListener::dropOldest(const AddressLimits* address) {
    auto oldest = m_pending.end();
    for (auto each = m_pending.begin(); each != m_pending.end(); ++each) {
        if (address && each->arrival.addressLimits.get() != address)
            continue;
        if (oldest == m_pending.end() || each->sequence < oldest->sequence)
            oldest = each;
    }
    if (oldest != m_pending.end())
        m_pending.erase(oldest);
}

/// The usual cause is a lack of file descriptors, so this frees some, and tries again in the next tick.
void HandshakeListener::recoverFromAcceptError(const QString& cause) {
    constexpr int connectionsToDrop = 16;
    constexpr int quietTicks = 10 * ticksPerSecond;
    m_paused = true;
    if (m_notifier)
        m_notifier->setEnabled(false);
    emit woke();
    if (m_now >= m_quietUntil) {
        m_quietUntil = m_now + quietTicks;
        emit acceptFailed(tr("The server cannot accept a connection: %1.").arg(cause));
    }
    for (int count = 0; count < connectionsToDrop; ++count)
        dropOldest(nullptr);
}

bool HandshakeListener::readHello(Pending& pending) const {
    Channel& channel = *pending.arrival.channel;
    pending.bytesRead += channel.receive(maxBytesBeforeHello);
    channel.flush();
    const std::optional<protocol::Message> message = channel.next();
    if (message && std::holds_alternative<protocol::Hello>(*message)) {
        pending.arrival.hello = std::get<protocol::Hello>(*message);
        return true;
    }
    if (message || pending.bytesRead > maxBytesBeforeHello || m_now - pending.acceptedAt > handshakeTicks)
        channel.close(tr("the first message must be Hello, within five seconds"), protocol::Limit);
    return false;
}

} // namespace fuseyard
