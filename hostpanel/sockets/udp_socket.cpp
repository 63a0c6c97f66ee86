#include "hostpanel/sockets/udp_socket.h"

#include "hostpanel/sockets/asio_support.h"

#include <asio/io_context.hpp>
#include <asio/ip/udp.hpp>

#include <cstring>

namespace fuseyard {
namespace {

using asio::ip::udp;

/// It hides Asio from those who include the header.
class AsioUdpSocket final : public UdpSocket {
public:
    /// Throws `asio::system_error`.
    AsioUdpSocket(const QHostAddress& address, quint16 port) {
        // The socket is read once a tick, and must hold a datagram from every player meanwhile.
        constexpr int bufferBytes = 4 << 20;
        m_socket.bind(asio_support::openFor(m_socket, address, port));
        asio::error_code ignored;
        m_socket.set_option(udp::socket::receive_buffer_size(bufferBytes), ignored);
        m_socket.set_option(udp::socket::send_buffer_size(bufferBytes), ignored);
    }

    std::optional<Received> receive(std::span<char> buffer) override {
        udp::endpoint sender;
        asio::error_code error;
        const std::size_t count = m_socket.receive_from(asio::buffer(buffer.data(), buffer.size()), sender, 0, error);
        if (asio_support::wouldBlock(error))
            return std::nullopt;
        // Other errors are about one datagram, and more may wait behind it.
        Received received;
        if (error || sender.size() > received.from.bytes.size())
            return received;
        received.bytes = QByteArrayView(buffer.data(), static_cast<qsizetype>(count));
        received.from.size = static_cast<std::uint8_t>(sender.size());
        std::memcpy(received.from.bytes.data(), sender.data(), sender.size());
        return received;
    }

    void send(QByteArrayView bytes, const UdpEndpoint& to) override {
        udp::endpoint target;
        std::memcpy(target.data(), to.bytes.data(), to.size);
        asio::error_code ignored;
        m_socket.send_to(asio::buffer(bytes.data(), static_cast<std::size_t>(bytes.size())), target, 0, ignored);
    }

private:
    asio::io_context m_context;
    udp::socket m_socket{m_context};
};

} // namespace

std::shared_ptr<UdpSocket> UdpSocket::bind(const QHostAddress& address, quint16 port) {
    try {
        return std::make_shared<AsioUdpSocket>(address, port);
    } catch (const asio::system_error&) {
        return nullptr;
    }
}

} // namespace fuseyard
