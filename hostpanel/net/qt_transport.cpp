#include "hostpanel/net/qt_transport.h"

namespace fuseyard {
namespace {

/// Qt would buffer without limit in both directions.
constexpr qint64 mostUnreadBytes = 1 << 20;
constexpr qint64 mostUnwrittenBytes = 256 << 10;

} // namespace

QtTransport::QtTransport(QTcpSocket& socket) : m_socket(socket) {
    Q_ASSERT(isConnected());
    m_socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    m_socket.setReadBufferSize(mostUnreadBytes);
}

QtTransport::~QtTransport() {
    m_socket.flush();
    m_socket.abort();
}

qsizetype QtTransport::read(std::span<char> into) {
    if (m_socket.bytesAvailable() > 0)
        return m_socket.read(into.data(), std::ssize(into));
    return isConnected() ? 0 : -1;
}

/// Writing is left to the event loop, which reads first. A write that fails makes Qt drop all that is unread, and that
/// may be the peer's reason for closing.
qsizetype QtTransport::write(QByteArrayView bytes) {
    if (!isConnected())
        return -1;
    if (m_socket.bytesToWrite() > mostUnwrittenBytes)
        return 0;
    return m_socket.write(bytes.data(), bytes.size());
}

} // namespace fuseyard
