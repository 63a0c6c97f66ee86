#pragma once

#include "hostpanel/client/connection.h"

#include <QPointer>
#include <QTimer>

namespace fuseyard {

/// A player's link to a server, which outlasts a lost connection. When it is told to reconnect, it tries once a second,
/// for as long as the server keeps the seat.
class ServerLink : public QObject {
    Q_OBJECT

public:
    /// Where to connect, and as whom.
    struct Login {
        Invite invite;
        QString name;
        QString password = {};   ///< The server's password.
        Fingerprint pinned = {}; ///< The server's fingerprint from an earlier connection, if there was one.
        protocol::Access access = protocol::AsGuest;
        QString secret = {};    ///< The account's password, or the token of a remembered login.
        QByteArray ticket = {}; ///< A ticket that a console was given. It stands in for both passwords.
        bool onlyCalls = false; ///< See `protocol::Hello`.
    };

    /// Without `tls`, it makes a context of its own. Unless `realTime` is set, nothing is read and no time passes
    /// except in `advance`.
    ServerLink(std::optional<TlsContext> tls, bool realTime, QObject* parent);

    /// Call `close` first if it was open.
    void open(const Login& login);
    void close();
    /// Call this when the server has accepted the Hello. It ends reconnecting. `token` reclaims the seat next time.
    void noteAccepted(const QByteArray& token);
    /// Drops the connection, and begins to reconnect unless it has already.
    void reconnect();
    void advance(Tick ticks);
    /// The message is dropped while there is no connection.
    void send(const protocol::Message& message);
    void setSecret(const QString& secret) {
        m_login.access = protocol::LogIn;
        m_login.secret = secret;
    }

    bool reconnecting() const { return m_reconnectingTicks.has_value(); }
    bool isStalled() const { return m_connection && m_connection->isStalled(); }
    const Login& login() const { return m_login; }
    const Fingerprints& fingerprints() const { return m_fingerprints; }
    int ping() const { return m_connection ? m_connection->ping() : 0; }
    LinkQuality quality() const { return m_connection ? m_connection->quality() : LinkQuality(); }
    qint64 bytesReceived() const { return m_connection ? m_connection->bytesReceived() : 0; }

signals:
    void received(const fuseyard::protocol::Message& message);
    void stalledChanged();
    /// A connection has ended by itself. The receiver must call `reconnect` or `close`.
    void ended(const fuseyard::ConnectionError& error);
    /// `reconnect` or `close` has dropped a connection, so nothing that was sent on it will be answered.
    void dropped();
    /// The seat's time has run out during reconnecting. The receiver must call `close`.
    void expired();

private:
    void connectToServer();
    void dropConnection(const QString& reason);
    void handleEnd(const ConnectionError& error);

    std::optional<TlsContext> m_tls;
    bool m_realTime;
    Login m_login;
    QByteArray m_token;
    Fingerprints m_fingerprints;
    QPointer<Connection> m_connection; ///< It is a child of this object.
    QTimer m_timer{this};
    std::optional<Tick> m_reconnectingTicks; ///< The time since the connection was lost, while reconnecting.
};

} // namespace fuseyard
