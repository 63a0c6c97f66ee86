#pragma once

#include "gamecore/base/diagnostic.h"
#include "hostpanel/net/transport.h"

#include <QHostAddress>

#include <memory>
#include <optional>

namespace fuseyard {

/// Explains why a port could not be listened on.
Diagnostic listenError(quint16 port, bool isTaken, const QString& cause);

/// A listening TCP socket of a server, on Asio.
///
/// Its connections are read and written only when their owner asks, from any one thread at a time. A QTcpSocket belongs
/// to one thread and wakes it for every message, which costs a server more than all of its other work.
class TcpListener {
public:
    /// A new connection. It may outlive the listener.
    struct Accepted {
        std::unique_ptr<Transport> transport;
        QHostAddress peer;
    };

    TcpListener();
    Q_DISABLE_COPY_MOVE(TcpListener)
    ~TcpListener();

    /// Port 0 takes any free one. `QHostAddress::Any` listens on IPv6 too, where the system has it.
    Result<> listen(const QHostAddress& address, quint16 port);
    void close();
    bool isListening() const;
    // These require that it is listening.
    QHostAddress address() const;
    quint16 port() const;
    /// It is readable while a connection is waiting.
    qintptr descriptor() const;

    /// Returns the next connection, or nothing if none is waiting. Fails if the process lacks the descriptors or the
    /// memory for it.
    Result<std::optional<Accepted>> accept();
    /// Finds out, with one system call, which quiet connections have something to read. Until then, `read` takes them
    /// for empty. No other thread may use a connection meanwhile.
    void poll();

private:
    struct Sockets;

    std::unique_ptr<Sockets> m_sockets;
};

} // namespace fuseyard
