#include "hostpanel/server/admission/handshake_listener.h"

#include "gamecore/base/text.h"
#include "hostpanel/accounts/address_range.h"

#include <QElapsedTimer>
#include <QNetworkProxy>

namespace fuseyard {
namespace {

constexpr int handshakeTicks = 5 * ticksPerSecond;
constexpr std::size_t mostWaiting = 512;
constexpr int mostWaitingPerAddress = 48;
constexpr qsizetype mostBytesBeforeHello = 16 << 10;
/// Handshakes take no more of a tick than this, so a crowd of them does not hold up the matches.
constexpr qint64 handshakeMillisecondsPerTick = 5;

} // namespace

Diagnostic listeningTrouble(const QTcpServer& listener, quint16 port) {
    const bool taken = listener.serverError() == QAbstractSocket::AddressInUseError;
    return {phrase("cannot listen on port %1: %2", port,
                   taken ? phrase("another program is using it") : listener.errorString()),
            phrase("Choose another port")};
}

HandshakeListener::HandshakeListener(Origins& origins, QObject* parent) : QTcpServer(parent), m_origins(origins) {
    setProxy(QNetworkProxy::NoProxy);
    setListenBacklogSize(1024);
}

/// Qt 6.4 keeps a listener's first error, which is always "try again". So it never tells of a lack of descriptors, and
/// spins. The gate accepts by itself.
Result<> HandshakeListener::open(const QHostAddress& address, quint16 port, Opener opener) {
    if (!listen(address, port))
        return failure(listeningTrouble(*this, port));
    m_opener = std::move(opener);
    pauseAccepting();
    connect(&m_knocks.emplace(socketDescriptor(), QSocketNotifier::Read), &QSocketNotifier::activated, this,
            &HandshakeListener::acceptAll);
    return {};
}

void HandshakeListener::acceptAll() {
    constexpr int mostAtOnce = 256;
    for (int left = mostAtOnce; left > 0; --left) {
        auto accepted = NativeSocket::accept(socketDescriptor());
        if (!accepted)
            return survive(accepted.error().cause);
        std::optional<NativeSocket>& socket = *accepted;
        if (!socket)
            return;
        admit(std::move(*socket));
    }
}

void HandshakeListener::admit(NativeSocket socket) {
    const QHostAddress address = unmapped(socket.peer());
    const std::shared_ptr<Origin> origin = m_origins.of(address);
    emit woke();
    if (!origin->exempt && !origin->connections.take(m_now))
        return;
    // A newcomer always gets in: an honest one needs a moment, and so is never the one who has waited longest.
    const auto isAlike = [&](const Waiting& other) { return other.arrival.origin == origin; };
    if (!origin->exempt && std::ranges::count_if(m_waiting, isAlike) >= mostWaitingPerAddress)
        dropOldest(origin.get());
    else if (m_waiting.size() >= mostWaiting)
        dropOldest(nullptr);
    m_waiting.push_back({{m_opener(std::move(socket)), origin, address}, m_now, ++m_accepted});
}

bool HandshakeListener::dropOldest(const Origin* origin) {
    auto oldest = m_waiting.end();
    for (auto each = m_waiting.begin(); each != m_waiting.end(); ++each)
        if ((!origin || each->arrival.origin.get() == origin) &&
            (oldest == m_waiting.end() || each->number < oldest->number))
            oldest = each;
    if (oldest == m_waiting.end())
        return false;
    m_waiting.erase(oldest);
    return true;
}

/// Makes room, and tries again in the next tick.
void HandshakeListener::survive(const QString& cause) {
    constexpr int roomToMake = 16;
    constexpr int quietTicks = 10 * ticksPerSecond;
    m_paused = true;
    if (m_knocks)
        m_knocks->setEnabled(false);
    emit woke();
    if (m_now >= m_quietUntil) {
        m_quietUntil = m_now + quietTicks;
        emit troubled(tr("cannot accept a connection: %1").arg(cause));
    }
    for (int left = roomToMake; left > 0 && dropOldest(nullptr);)
        --left;
}

bool HandshakeListener::hasSaidHello(Waiting& waiting) const {
    Channel& channel = *waiting.arrival.channel;
    waiting.bytes += channel.receive(mostBytesBeforeHello);
    channel.flush();
    const auto message = channel.next();
    if (const auto* hello = message ? std::get_if<protocol::Hello>(&*message) : nullptr) {
        waiting.arrival.hello = *hello;
        return true;
    }
    if (message || waiting.bytes > mostBytesBeforeHello || m_now - waiting.since > handshakeTicks)
        channel.close(tr("the first message must be Hello, within five seconds"), protocol::Limit);
    return false;
}

std::vector<HandshakeListener::Arrival> HandshakeListener::advance(std::int64_t now) {
    if (std::exchange(m_now, now) / ticksPerSecond != now / ticksPerSecond)
        m_origins.tidy(now);
    if (std::exchange(m_paused, false) && m_knocks)
        m_knocks->setEnabled(true);
    std::vector<Arrival> arrivals;
    QElapsedTimer spent;
    spent.start();
    // Each goes to the back once it has had its turn, so the next tick goes on where this one stops.
    for (std::size_t left = m_waiting.size(); left > 0 && !spent.hasExpired(handshakeMillisecondsPerTick); --left) {
        Waiting& waiting = m_waiting.front();
        if (hasSaidHello(waiting))
            arrivals.push_back(std::move(waiting.arrival));
        if (!waiting.arrival.channel || waiting.arrival.channel->ending())
            m_waiting.pop_front();
        else
            m_waiting.splice(m_waiting.end(), m_waiting, m_waiting.begin());
    }
    return arrivals;
}

void HandshakeListener::shut() {
    m_knocks.reset();
    close();
    m_waiting.clear();
    m_paused = false;
}

} // namespace fuseyard
