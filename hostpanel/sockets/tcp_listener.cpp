#include "hostpanel/sockets/tcp_listener.h"

#include "gamecore/base/text.h"
#include "hostpanel/sockets/asio_support.h"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>

namespace fuseyard {
namespace {

using asio::ip::tcp;

/// An option of TCP that Asio has no class for. Its members have the names that Asio asks for.
struct TcpOption {
    int option = 0;
    int value = 0;

    static int level(const tcp&) { return IPPROTO_TCP; }
    int name(const tcp&) const { return option; }
    const int* data(const tcp&) const { return &value; }
    std::size_t size(const tcp&) const { return sizeof value; }
};

/// A connection that a `TcpListener` has accepted.
class AsioTransport final : public Transport {
public:
    AsioTransport(std::shared_ptr<asio::io_context> context, tcp::socket socket)
        : m_context(std::move(context)), m_socket(std::move(socket)) {
        asio::error_code ignored;
        m_socket.non_blocking(true, ignored);
        asio_support::disableInheritance(m_socket);
        setOption(tcp::no_delay(true));
#ifdef TCP_NOTSENT_LOWAT
        // Otherwise the kernel would buffer megabytes for a peer that does not read, before any backlog showed.
        setOption(TcpOption{TCP_NOTSENT_LOWAT, 1024});
#endif
    }

    qsizetype read(std::span<char> into) override {
        if (*m_isQuiet)
            return 0;
        asio::error_code error;
        const std::size_t count = m_socket.read_some(asio::buffer(into.data(), into.size()), error);
        if (!error)
            return static_cast<qsizetype>(count);
        if (!asio_support::wouldBlock(error))
            return -1;
        *m_isQuiet = true;
        m_socket.async_wait(tcp::socket::wait_read,
                            [isQuiet = m_isQuiet](const asio::error_code&) { *isQuiet = false; });
        return 0;
    }

    qsizetype write(QByteArrayView bytes) override {
        asio::error_code error;
        const auto buffer = asio::buffer(bytes.data(), static_cast<std::size_t>(bytes.size()));
        const std::size_t count = m_socket.write_some(buffer, error);
        return error && !asio_support::wouldBlock(error) ? -1 : static_cast<qsizetype>(count);
    }

    void keepAlive() override {
        setOption(tcp::socket::keep_alive(true));
#ifdef TCP_KEEPIDLE
        constexpr int idleSeconds = 30;
        constexpr int secondsBetweenProbes = 5;
        setOption(TcpOption{TCP_KEEPIDLE, idleSeconds});
        setOption(TcpOption{TCP_KEEPINTVL, secondsBetweenProbes});
#endif
    }

private:
    /// An option fails only on a connection that has ended, which the next `read` reports.
    template <class Option>
    void setOption(const Option& option) {
        asio::error_code ignored;
        m_socket.set_option(option, ignored);
    }

    std::shared_ptr<asio::io_context> m_context;
    tcp::socket m_socket;
    /// It is shared with the handler that clears it, which runs even after the socket was closed.
    std::shared_ptr<bool> m_isQuiet = std::make_shared<bool>(false);
};

bool lacksResources(const asio::error_code& error) {
    constexpr int systemTableIsFull = ENFILE;
    return error == asio::error::no_descriptors || error == asio::error::no_buffer_space ||
           error == asio::error::no_memory || error.value() == systemTableIsFull;
}

} // namespace

Diagnostic listenError(quint16 port, bool isTaken, const QString& cause) {
    return {phrase("cannot listen on port %1: %2", port, isTaken ? phrase("another program is using it") : cause),
            phrase("Choose another port")};
}

struct TcpListener::Sockets {
    std::shared_ptr<asio::io_context> context = std::make_shared<asio::io_context>();
    tcp::acceptor acceptor{*context};
    QHostAddress address;
    quint16 port = 0;
};

TcpListener::TcpListener() = default;
TcpListener::~TcpListener() = default;

Result<> TcpListener::listen(const QHostAddress& address, quint16 port) {
    constexpr int backlog = 1024;
    Q_ASSERT(!isListening());
    try {
        if (!m_sockets)
            m_sockets = std::make_unique<Sockets>();
        tcp::acceptor acceptor(*m_sockets->context);
        const tcp::endpoint endpoint = asio_support::openFor(acceptor, address, port);
        // On Windows, this option would let a second server take the same port.
        acceptor.set_option(tcp::acceptor::reuse_address(QSysInfo::kernelType() != "winnt"));
        acceptor.bind(endpoint);
        acceptor.listen(backlog);
        m_sockets->address = address;
        m_sockets->port = acceptor.local_endpoint().port();
        m_sockets->acceptor = std::move(acceptor);
    } catch (const asio::system_error& error) {
        return failure(listenError(port, error.code() == asio::error::address_in_use,
                                   QString::fromStdString(error.code().message())));
    }
    return {};
}

void TcpListener::close() {
    asio::error_code ignored;
    if (m_sockets)
        m_sockets->acceptor.close(ignored);
}

bool TcpListener::isListening() const {
    return m_sockets && m_sockets->acceptor.is_open();
}

QHostAddress TcpListener::address() const {
    Q_ASSERT(isListening());
    return m_sockets->address;
}

quint16 TcpListener::port() const {
    Q_ASSERT(isListening());
    return m_sockets->port;
}

qintptr TcpListener::descriptor() const {
    Q_ASSERT(isListening());
    return static_cast<qintptr>(m_sockets->acceptor.native_handle());
}

Result<std::optional<TcpListener::Accepted>> TcpListener::accept() {
    Q_ASSERT(isListening());
    tcp::socket socket(*m_sockets->context);
    tcp::endpoint peer;
    asio::error_code error;
    m_sockets->acceptor.accept(socket, peer, error);
    if (lacksResources(error))
        return failure(QString::fromStdString(error.message()));
    if (error)
        return std::nullopt;
    return Accepted{std::make_unique<AsioTransport>(m_sockets->context, std::move(socket)), QHostAddress(peer.data())};
}

void TcpListener::poll() {
    if (!m_sockets)
        return;
    m_sockets->context->restart();
    m_sockets->context->poll();
}

} // namespace fuseyard
