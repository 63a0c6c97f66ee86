#include "hostpanel/link/channel.h"

#include <QTcpSocket>

namespace fuseyard {

Channel::Channel(QTcpSocket* socket, int largestFrame, QObject* parent)
    : QObject(parent), m_socket(socket), m_decoder(largestFrame) {
    socket->setParent(this);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setReadBufferSize(1 << 16);
    m_heard.start();
    connect(socket, &QTcpSocket::readyRead, this, &Channel::read);
    connect(socket, &QTcpSocket::disconnected, this, [this] {
        read();
        finish(tr("the connection was lost"));
    });
}

Channel::~Channel() {
    m_socket->disconnect(this);
}

void Channel::sendFrame(const QByteArray& frame) {
    constexpr qint64 longestBacklog = 256 << 10;
    if (!m_open)
        return;
    if (backlog() > longestBacklog)
        return finish(tr("the connection is too slow"));
    m_socket->write(frame);
    m_socket->flush();
}

void Channel::close(const QString& reason) {
    send(protocol::Close{reason});
    finish(reason);
}

qint64 Channel::backlog() const {
    return m_socket->bytesToWrite();
}

void Channel::read() {
    if (m_open && m_socket->bytesAvailable() > 0)
        m_decoder.feed(m_socket->readAll());
    while (m_open) {
        const auto next = m_decoder.next();
        if (!next)
            return close(next.error().cause);
        const std::optional<protocol::Message>& message = *next;
        if (!message)
            return;
        m_heard.start();
        if (const auto* farewell = std::get_if<protocol::Close>(&*message))
            return finish(farewell->reason);
        emit received(*message);
    }
}

void Channel::finish(const QString& reason) {
    if (!std::exchange(m_open, false))
        return;
    // disconnectFromHost() would wait for ever on a peer that does not read.
    m_socket->abort();
    QMetaObject::invokeMethod(this, [this, reason] { emit closed(reason); }, Qt::QueuedConnection);
}

} // namespace fuseyard
