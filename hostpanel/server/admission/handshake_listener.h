#pragma once

#include "hostpanel/net/channel.h"
#include "hostpanel/server/admission/origins.h"

#include <QSocketNotifier>
#include <QTcpServer>

#include <list>

namespace fuseyard {

/// Why `listener` could not take a port.
Diagnostic listeningTrouble(const QTcpServer& listener, quint16 port);

/// Accepts connections, and holds each until it has shaken hands and said Hello. Till then it is nobody, and has no
/// seat.
class HandshakeListener final : public QTcpServer {
    Q_OBJECT

public:
    struct Arrival {
        std::unique_ptr<Channel> channel;
        std::shared_ptr<Origin> origin;
        QHostAddress address;
        protocol::Hello hello = {};
    };

    using Opener = std::function<std::unique_ptr<Channel>(NativeSocket)>;

    /// `origins` must outlive it.
    HandshakeListener(Origins& origins, QObject* parent);

    Result<> open(const QHostAddress& address, quint16 port, Opener opener);
    /// Lets time pass, and returns those who have said Hello.
    std::vector<Arrival> advance(std::int64_t now);
    void shut();

    int waitingCount() const { return static_cast<int>(m_waiting.size()); }
    /// Nothing would change if time passed.
    bool idle() const { return m_waiting.empty() && !m_paused && m_origins.empty(); }

signals:
    /// It is no longer idle.
    void woke();
    void troubled(const QString& line);

private:
    struct Waiting {
        Arrival arrival;
        std::int64_t since = 0;
        std::int64_t number = 0;
        qsizetype bytes = 0;
    };

    /// Drops the connection that has waited longest: of one origin, or with null, of any.
    bool dropOldest(const Origin* origin);
    void acceptAll();
    void admit(NativeSocket socket);
    void survive(const QString& cause);
    bool hasSaidHello(Waiting& waiting) const;

    Opener m_opener;
    std::optional<QSocketNotifier> m_knocks;
    Origins& m_origins;
    std::list<Waiting> m_waiting;
    std::int64_t m_now = 0;
    std::int64_t m_accepted = 0;
    std::int64_t m_quietUntil = 0;
    bool m_paused = false;
};

} // namespace fuseyard
