#pragma once

#include "hostpanel/server/admission/arrival.h"
#include "hostpanel/sockets/tcp_listener.h"

#include <QSocketNotifier>

#include <list>

namespace fuseyard {

/// Accepts connections, and holds each until it has finished its TLS handshake and sent Hello. Until then a connection
/// takes no player's place, and only a bounded share of the server's time and memory.
class HandshakeListener final : public QObject {
    Q_OBJECT

public:
    using ChannelFactory = std::function<std::unique_ptr<Channel>(std::unique_ptr<Transport>)>;

    /// `addresses` must outlive it.
    HandshakeListener(AddressLimitTable& addresses, QObject* parent);

    Result<> open(const QHostAddress& address, quint16 port, ChannelFactory makeChannel);
    /// Serves the pending connections, and returns those that have sent Hello. Call it in every tick before reading
    /// any connection that came from here; see `TcpListener::poll`.
    std::vector<Arrival> advance(std::int64_t now);
    /// Stops listening, and drops the pending connections.
    void stop();

    const TcpListener& socket() const { return m_socket; }
    int pendingCount() const { return static_cast<int>(m_pending.size()); }
    /// Returns true if ticks would change nothing.
    bool isIdle() const { return m_pending.empty() && !m_paused && m_addresses.empty(); }

signals:
    /// It is no longer idle.
    void woke();
    void acceptFailed(const QString& line);

private:
    /// A connection that has not sent Hello yet.
    struct Pending {
        Arrival arrival;
        std::int64_t acceptedAt = 0;
        std::int64_t sequence = 0;
        qsizetype bytesRead = 0;
    };

    void acceptAll();
    void addPending(TcpListener::Accepted accepted);
    /// Drops the connection from that address that has waited longest. With null, any address will do.
    void dropOldest(const AddressLimits* address);
    void recoverFromAcceptError(const QString& cause);
    /// Returns true once the Hello has come.
    bool readHello(Pending& pending) const;

    TcpListener m_socket;
    ChannelFactory m_makeChannel;
    std::optional<QSocketNotifier> m_notifier;
    AddressLimitTable& m_addresses;
    std::list<Pending> m_pending;
    std::int64_t m_now = 0;
    std::int64_t m_acceptedCount = 0;
    std::int64_t m_quietUntil = 0; ///< No accept error is logged before this tick.
    bool m_paused = false;         ///< Accepting has failed, and is resumed in the next tick.
};

} // namespace fuseyard
