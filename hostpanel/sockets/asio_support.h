#pragma once

#include <QHostAddress>
#include <asio/error.hpp>
#include <asio/ip/address.hpp>
#include <asio/ip/v6_only.hpp>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#endif

/// What the TCP and the UDP sockets of a server share. Only their source files include it, because Asio is slow to
/// compile.
namespace fuseyard::asio_support {

inline bool wouldBlock(const asio::error_code& error) {
    return error == asio::error::would_block || error == asio::error::interrupted;
}

/// Keeps programs that the process starts from holding the socket open.
template <class Socket>
void disableInheritance([[maybe_unused]] Socket& socket) {
#ifdef Q_OS_UNIX
    ::fcntl(socket.native_handle(), F_SETFD, FD_CLOEXEC);
#endif
}

/// Opens a non-blocking socket that suits an address, and returns the endpoint to bind it to. `QHostAddress::Any`
/// stands for IPv4 and IPv6 together, or for IPv4 on a system that has no IPv6. Throws `asio::system_error`.
template <class Socket>
auto openFor(Socket& socket, const QHostAddress& address, quint16 port) {
    using Protocol = typename Socket::protocol_type;
    typename Protocol::endpoint endpoint(Protocol::v6(), port);
    const bool isDualStack = address.protocol() == QAbstractSocket::AnyIPProtocol;
    if (!isDualStack)
        endpoint.address(asio::ip::make_address(address.toString().toStdString()));
    asio::error_code error;
    socket.open(endpoint.protocol(), error);
    if (error) {
        if (isDualStack)
            endpoint = {Protocol::v4(), port};
        socket.open(endpoint.protocol());
    }
    if (endpoint.address().is_v6())
        socket.set_option(asio::ip::v6_only(!isDualStack && endpoint.address().is_unspecified()));
    socket.non_blocking(true);
    disableInheritance(socket);
    return endpoint;
}

} // namespace fuseyard::asio_support
