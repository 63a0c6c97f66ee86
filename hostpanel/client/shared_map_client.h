#pragma once

#include "gamecore/collaboration/part_stream.h"
#include "hostpanel/client/connection.h"
#include "hostpanel/net/ticker.h"

#include <QPointer>

namespace fuseyard {

/// A designer's link to a shared map. It carries the messages of gamecore/collaboration, and connects again whenever
/// the connection is lost, for as long as it takes.
class SharedMapClient : public QObject {
    Q_OBJECT

public:
    /// Where to connect, and as whom.
    struct Login {
        Invite invite; ///< It must have the secret of a map.
        QString name;
        collab::Join join;
        QString password = {}; ///< That of the account of this name, if the designer has one.
    };

    /// Begins to connect at once. Unless it is `realTime`, nothing is read and no time passes except in `advance`.
    explicit SharedMapClient(Login login, bool realTime = true, QObject* parent = nullptr);
    ~SharedMapClient() override;

    void advance(Tick ticks);
    /// The message is dropped while there is no connection.
    void send(const collab::Message& message);
    /// Drops the connection and makes another, as after a message that makes no sense.
    void reconnect(const QString& reason) { handleEnd({ConnectionError::Lost, reason}); }
    /// Sets the message with which the next connection begins.
    void setJoin(const collab::Join& join) { m_login.join = join; }
    const Login& login() const { return m_login; }
    qint64 bytesReceived() const { return m_connection ? m_connection->bytesReceived() : 0; }

signals:
    /// The first message of each connection is a Welcome.
    void received(const fuseyard::collab::Message& message);
    /// A connection has ended or could not be made, and another will be tried.
    void interrupted(const QString& reason);
    /// The server will not have this designer, so nothing more is tried.
    void refused(const QString& reason);

private:
    void connectToServer();
    void receive(const protocol::Message& message);
    void sendParts();
    void handleEnd(const ConnectionError& error);

    Login m_login;
    bool m_realTime;
    TlsContext m_tls = TlsContext::forClients();
    QPointer<Connection> m_connection; ///< It is a child of this object.
    collab::PartStream m_stream;
    bool m_isAccepted = false;
    int m_failures = 0; ///< The attempts that have failed since the last Welcome.
    std::optional<Tick> m_ticksUntilRetry;
    Ticker m_ticker{ticksPerSecond, this};
};

} // namespace fuseyard
