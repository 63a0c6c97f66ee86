#pragma once

#include "hostpanel/net/channel.h"
#include "hostpanel/net/invite.h"

#include <QElapsedTimer>
#include <QSocketNotifier>
#include <QTcpSocket>

namespace fuseyard {

/// Why a connection could not be made, or ended.
struct Trouble {
    enum Kind : std::uint8_t { Other, UnknownName, Refused, TimedOut, Certificate, Password, Lost, Login };

    Kind kind = Other;
    QString reason;
    int cause = protocol::Other; ///< As the server gave it, if it closed the connection.
};

/// One attempt of a client to talk to a server: it connects, checks the certificate, says Hello, and keeps in touch.
class Connection : public QObject {
    Q_OBJECT

public:
    struct Plan {
        Invite invite;
        Fingerprint
            pinned; ///< From an earlier visit. The server must have this one and the invite's, where those are known.
        protocol::Hello hello;
        TlsContext tls;
        bool wakes = true; ///< Whether it reads as soon as bytes arrive, or only in `advance`.
    };

    Connection(Plan plan, QObject* parent);

    /// Reads, and lets time pass.
    void advance(Tick ticks);
    /// Dropped until the Hello has gone.
    void send(const protocol::Message& message);
    /// Nothing is emitted from then on. Without a reason, the server takes the connection for lost.
    void close(const QString& reason = {});

    /// Of the server's certificate, once it has shown it.
    const Fingerprint& fingerprint() const { return m_fingerprint; }
    int ping() const { return m_ping; }
    qint64 bytesReceived() const { return m_bytesReceived; }

signals:
    void received(const fuseyard::protocol::Message& message);
    /// Comes once at most.
    void ended(const fuseyard::Trouble& trouble);

private:
    void adopt();
    void read();
    void greet(Channel& channel);
    void end(const Trouble& trouble);
    Trouble troubleOfSocket() const;

    Plan m_plan;
    QTcpSocket m_dialling{this};
    std::unique_ptr<Channel> m_channel;
    std::unique_ptr<QSocketNotifier> m_wake;
    Fingerprint m_fingerprint;
    QElapsedTimer m_clock;
    bool m_greeted = false;
    bool m_answered = false;
    bool m_over = false;
    Tick m_silence = 0;
    Tick m_untilPing = 0;
    int m_ping = 0;
    qint64 m_bytesReceived = 0;
};

} // namespace fuseyard
