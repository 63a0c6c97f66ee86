#pragma once

#include "hostpanel/net/transport.h"

#include <QTcpSocket>

namespace fuseyard {

/// The transport over a QTcpSocket, whose bytes move while the event loop runs.
class QtTransport final : public Transport {
public:
    /// The socket must be connected, and outlive the transport, which closes it at the end.
    explicit QtTransport(QTcpSocket& socket);
    Q_DISABLE_COPY_MOVE(QtTransport)
    ~QtTransport() override;

    qsizetype read(std::span<char> into) override;
    qsizetype write(QByteArrayView bytes) override;
    void keepAlive() override { m_socket.setSocketOption(QAbstractSocket::KeepAliveOption, 1); }

private:
    bool isConnected() const { return m_socket.state() == QAbstractSocket::ConnectedState; }

    QTcpSocket& m_socket;
};

} // namespace fuseyard
