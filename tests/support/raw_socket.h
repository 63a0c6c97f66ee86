#pragma once

#include "hostpanel/net/address.h"
#include "hostpanel/net/transport.h"

#include <utility>

namespace fuseyard::test {

/// A TCP connection that reads nothing until a test asks it to, which a QTcpSocket cannot promise.
class RawSocket final : public Transport {
public:
    /// Takes ownership of the descriptor.
    explicit RawSocket(int descriptor);
    RawSocket(RawSocket&& other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)) {}
    RawSocket& operator=(RawSocket&&) = delete;
    Q_DISABLE_COPY(RawSocket)
    ~RawSocket() override;

    qsizetype read(std::span<char> into) override;
    qsizetype write(QByteArrayView bytes) override;
    void keepAlive() override;
    int descriptor() const { return m_descriptor; }

private:
    int m_descriptor;
};

/// Opens a connection, and blocks until it is made.
RawSocket dial(const Address& address);

} // namespace fuseyard::test
