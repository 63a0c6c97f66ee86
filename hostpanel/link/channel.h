#pragma once

#include "gamecore/protocol/framing.h"

#include <QElapsedTimer>
#include <QObject>

class QTcpSocket;

namespace fuseyard {

/// Messages over one connected socket. Both ends use it.
class Channel : public QObject {
    Q_OBJECT

public:
    /// Becomes the socket's parent.
    Channel(QTcpSocket* socket, int largestFrame, QObject* parent = nullptr);
    ~Channel() override;

    void send(const protocol::Message& message) { sendFrame(protocol::encode(message)); }
    void sendFrame(const QByteArray& frame);
    /// Tells the peer why, and hangs up.
    void close(const QString& reason);

    /// Bytes that the peer has been too slow to take.
    qint64 backlog() const;
    /// Milliseconds since the last whole message.
    qint64 silence() const { return m_heard.elapsed(); }

signals:
    void received(const fuseyard::protocol::Message& message);
    /// Comes once, and from the event loop: never from inside a call of `send` or `close`.
    void closed(const QString& reason);

private:
    void read();
    void finish(const QString& reason);

    QTcpSocket* m_socket;
    protocol::Decoder m_decoder;
    QElapsedTimer m_heard;
    bool m_open = true;
};

} // namespace fuseyard
