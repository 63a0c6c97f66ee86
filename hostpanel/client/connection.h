#pragma once

#include "gamecore/base/geometry.h"
#include "hostpanel/client/datagram_socket.h"
#include "hostpanel/client/link_quality.h"
#include "hostpanel/net/invite.h"

#include <QElapsedTimer>
#include <QTcpSocket>

namespace fuseyard {

/// Why a connection could not be made, or ended.
struct ConnectionError {
    enum Kind : std::uint8_t {
        Other,
        UnknownName, ///< The host's name could not be resolved.
        Refused,     ///< Nothing listens on the port.
        TimedOut,
        Certificate, ///< The server's certificate is not the expected one.
        Password,    ///< The server's password is missing or wrong.
        Lost,
        LoginRequired, ///< The name is taken, or the server lets no guests in.
    };

    Kind kind = Other;
    QString reason;
    int cause = protocol::Other; ///< The cause that the server gave, if it closed the connection.

    /// Returns whether the network is to blame, so that another attempt may succeed.
    bool isTransient() const { return kind == Lost || kind == TimedOut || kind == Refused || kind == UnknownName; }
};

/// One connection of a client to a server. It connects, checks the certificate, sends the Hello, and then pings. It
/// cannot be used again after it has ended.
class Connection : public QObject {
    Q_OBJECT

public:
    /// Where and how to connect.
    struct Config {
        Invite invite;
        /// The fingerprint from an earlier connection. The server must match it and the invite's, where they are known.
        Fingerprint pinned;
        protocol::Hello hello;
        TlsContext tls;
        bool readsOnArrival = true; ///< If it is false, bytes are read only in `advance`.
    };

    Connection(Config config, QObject* parent);

    /// Reads what has arrived, and lets time pass for pings and timeouts.
    void advance(Tick ticks);
    /// The message is dropped if the Hello has not been sent yet.
    void send(const protocol::Message& message);
    /// No signal is emitted after this. Without a reason, the server takes the connection for lost.
    void close(const QString& reason = {});

    /// Returns the fingerprint of the server's certificate, once the server has shown it.
    const Fingerprint& fingerprint() const { return m_fingerprint; }
    /// Returns the last round trip in milliseconds.
    int ping() const { return m_ping; }
    LinkQuality quality() const;
    qint64 bytesReceived() const;
    /// Returns whether the server has sent nothing for nearly two seconds, although it was asked to.
    bool isStalled() const { return m_isStalled; }

signals:
    void received(const fuseyard::protocol::Message& message);
    void stalledChanged();
    /// It is emitted at most once.
    void ended(const fuseyard::ConnectionError& error);

private:
    void openChannel();
    void verifyAndSendHello();
    void read();
    DatagramLink* datagramLink() const { return m_channel ? m_channel->datagramLink() : nullptr; }
    void noteAnswer();
    void watchForStall();
    void sendPing();
    void dispatch(const protocol::Message& message);
    void end(const ConnectionError& error);
    ConnectionError socketError() const;

    Config m_config;
    QTcpSocket m_socket{this};
    DatagramSocket m_datagrams{this};
    std::unique_ptr<Channel> m_channel;
    Fingerprint m_fingerprint;
    QElapsedTimer m_clock;
    bool m_helloSent = false;
    bool m_answered = false; ///< Whether any whole message has come.
    bool m_closed = false;
    std::int64_t m_now = 0; ///< The ticks since it was made.
    Tick m_silentTicks = 0;
    Tick m_ticksUntilPing = 0;
    std::optional<Tick> m_probedAt; ///< The length of the present silence when a Ping was sent to end it.
    bool m_isStalled = false;
    int m_ping = 0;
    qint64 m_bytesReceived = 0;
};

} // namespace fuseyard
