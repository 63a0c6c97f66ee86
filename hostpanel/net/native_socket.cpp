#include "hostpanel/net/native_socket.h"

#ifdef Q_OS_WIN
#include <ws2tcpip.h>
#else
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#endif

namespace fuseyard {
namespace {

#ifdef Q_OS_WIN
using Handle = SOCKET;
using Length = int;
constexpr int sendFlags = 0;

bool wouldBlock() {
    return WSAGetLastError() == WSAEWOULDBLOCK;
}

bool lacksResources() {
    return WSAGetLastError() == WSAEMFILE || WSAGetLastError() == WSAENOBUFS;
}

void disableInheritance(Handle handle) {
    SetHandleInformation(reinterpret_cast<HANDLE>(handle), HANDLE_FLAG_INHERIT, 0);
}

void closeHandle(Handle handle) {
    closesocket(handle);
}

void setNonBlocking(Handle handle) {
    u_long on = 1;
    ioctlsocket(handle, FIONBIO, &on);
}

qintptr duplicate(Handle handle) {
    WSAPROTOCOL_INFOW info{};
    WSADuplicateSocketW(handle, GetCurrentProcessId(), &info);
    return static_cast<qintptr>(
        WSASocketW(FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, &info, 0, WSA_FLAG_OVERLAPPED));
}
#else
using Handle = int;
using Length = std::size_t;
constexpr int sendFlags = MSG_NOSIGNAL;

bool wouldBlock() {
    return errno == EAGAIN || errno == EINTR;
}

bool lacksResources() {
    return errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM;
}

void disableInheritance(Handle handle) {
    ::fcntl(handle, F_SETFD, FD_CLOEXEC);
}

void closeHandle(Handle handle) {
    ::close(handle);
}

void setNonBlocking(Handle handle) {
    ::fcntl(handle, F_SETFL, ::fcntl(handle, F_GETFL) | O_NONBLOCK);
}

qintptr duplicate(Handle handle) {
    return ::fcntl(handle, F_DUPFD_CLOEXEC, 0);
}
#endif

void setTcpOption(qintptr descriptor, int option, int value) {
    ::setsockopt(static_cast<Handle>(descriptor), IPPROTO_TCP, option, reinterpret_cast<const char*>(&value),
                 sizeof value);
}

} // namespace

NativeSocket::NativeSocket(qintptr descriptor) : m_descriptor(descriptor) {
    setNonBlocking(static_cast<Handle>(descriptor));
    setTcpOption(descriptor, TCP_NODELAY, 1);
#ifdef TCP_NOTSENT_LOWAT
    // Otherwise the kernel would buffer megabytes for a peer that does not read, before any backlog showed.
    setTcpOption(descriptor, TCP_NOTSENT_LOWAT, 1024);
#endif
}

NativeSocket NativeSocket::duplicateOf(qintptr descriptor) {
    return NativeSocket(duplicate(static_cast<Handle>(descriptor)));
}

Result<std::optional<NativeSocket>> NativeSocket::accept(qintptr listener) {
    const auto descriptor = static_cast<qintptr>(::accept(static_cast<Handle>(listener), nullptr, nullptr));
    if (descriptor == -1 && lacksResources())
        return failure(qt_error_string());
    if (descriptor == -1)
        return std::nullopt;
    disableInheritance(static_cast<Handle>(descriptor));
    return NativeSocket(descriptor);
}

NativeSocket::~NativeSocket() {
    if (m_descriptor != -1)
        closeHandle(static_cast<Handle>(m_descriptor));
}

qsizetype NativeSocket::read(std::span<char> into) const {
    const auto count = ::recv(static_cast<Handle>(m_descriptor), into.data(), static_cast<Length>(into.size()), 0);
    if (count > 0)
        return count;
    return count < 0 && wouldBlock() ? 0 : -1;
}

qsizetype NativeSocket::write(QByteArrayView bytes) const {
    const auto count =
        ::send(static_cast<Handle>(m_descriptor), bytes.data(), static_cast<Length>(bytes.size()), sendFlags);
    return count < 0 && wouldBlock() ? 0 : count;
}

void NativeSocket::keepAlive() const {
    const int on = 1;
    ::setsockopt(static_cast<Handle>(m_descriptor), SOL_SOCKET, SO_KEEPALIVE, reinterpret_cast<const char*>(&on),
                 sizeof on);
#ifdef TCP_KEEPIDLE
    constexpr int idleSeconds = 30;
    constexpr int secondsBetweenProbes = 5;
    setTcpOption(m_descriptor, TCP_KEEPIDLE, idleSeconds);
    setTcpOption(m_descriptor, TCP_KEEPINTVL, secondsBetweenProbes);
#endif
}

QHostAddress NativeSocket::peer() const {
    sockaddr_storage storage{};
    socklen_t size = sizeof storage;
    auto* address = reinterpret_cast<sockaddr*>(&storage);
    if (::getpeername(static_cast<Handle>(m_descriptor), address, &size) != 0)
        return {};
    return QHostAddress(address);
}

void raiseDescriptorLimit() {
#ifndef Q_OS_WIN
    constexpr rlim_t wanted = 1 << 15;
    rlimit limit{};
    if (::getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return;
    limit.rlim_cur = std::max(limit.rlim_cur, std::min(limit.rlim_max, wanted));
    ::setrlimit(RLIMIT_NOFILE, &limit);
#endif
}

} // namespace fuseyard
