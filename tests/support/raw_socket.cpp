#include "tests/support/raw_socket.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

namespace fuseyard::test {

RawSocket::RawSocket(int descriptor) : m_descriptor(descriptor) {
    const int on = 1;
    ::setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
}

RawSocket::~RawSocket() {
    if (m_descriptor != -1)
        ::close(m_descriptor);
}

qsizetype RawSocket::read(std::span<char> into) {
    const ssize_t count = ::recv(m_descriptor, into.data(), into.size(), MSG_DONTWAIT);
    if (count > 0)
        return count;
    return count < 0 && errno == EAGAIN ? 0 : -1;
}

qsizetype RawSocket::write(QByteArrayView bytes) {
    const ssize_t count =
        ::send(m_descriptor, bytes.data(), static_cast<std::size_t>(bytes.size()), MSG_DONTWAIT | MSG_NOSIGNAL);
    return count < 0 && errno == EAGAIN ? 0 : count;
}

void RawSocket::keepAlive() {
    const int on = 1;
    ::setsockopt(m_descriptor, SOL_SOCKET, SO_KEEPALIVE, &on, sizeof on);
}

RawSocket dial(const Address& address) {
    QTcpSocket socket;
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(QHostAddress(address.host), address.port);
    if (!socket.waitForConnected())
        throw std::runtime_error(socket.errorString().toStdString());
    return RawSocket(::fcntl(static_cast<int>(socket.socketDescriptor()), F_DUPFD_CLOEXEC, 0));
}

} // namespace fuseyard::test
