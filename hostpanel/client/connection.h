#pragma once

#include "gamecore/base/geometry.h"
#include "hostpanel/client/connector.h"
#include "hostpanel/client/datagram_socket.h"
#include "hostpanel/client/link_quality.h"

#include <QElapsedTimer>

namespace fuseyard {

/// One connection of a client to a server. It has a `Connector` find the server, sends the Hello, and then pings. It
/// cannot be used again after it has ended.
class Connection : public QObject {
    Q_OBJECT

public:
    /// Where and how to connect.
    struct Config {
        Invite invite;
        /// The fingerprint from an earlier connection. It may be empty. See `trustIn`.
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

    /// Returns the server's fingerprints, once it has been trusted or refused.
    const Fingerprints& fingerprints() const { return m_connector.fingerprints(); }
    /// Returns the last round trip in milliseconds.
    int ping() const { return m_ping; }
    LinkQuality quality() const;
    qint64 bytesReceived() const;
    /// Returns how many bytes the socket has not taken yet.
    qsizetype backlog() const { return m_channel ? m_channel->backlog() : 0; }
    /// Returns whether the server has sent nothing for nearly two seconds, although it was asked to.
    bool isStalled() const { return m_isStalled; }

signals:
    void received(const fuseyard::protocol::Message& message);
    void stalledChanged();
    /// It is emitted at most once.
    void ended(const fuseyard::ConnectionError& error);

private:
    void sendHello();
    void read();
    DatagramLink* datagramLink() const { return m_channel ? m_channel->datagramLink() : nullptr; }
    void noteAnswer();
    void watchForStall();
    void sendPing();
    void dispatch(const protocol::Message& message);
    void end(const ConnectionError& error);

    Config m_config;
    Connector m_connector; ///< It owns the socket of the channel.
    DatagramSocket m_datagrams{this};
    std::unique_ptr<Channel> m_channel;
    QElapsedTimer m_clock;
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
