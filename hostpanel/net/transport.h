#pragma once

#include <QByteArrayView>

#include <span>

namespace fuseyard {

/// A connected stream of bytes that never blocks. A server's come from `TcpListener`, and a client's is a
/// `QtTransport`.
class Transport {
public:
    virtual ~Transport() = default;

    /// These two return how many bytes could be moved without waiting, or -1 if the connection has ended.
    virtual qsizetype read(std::span<char> into) = 0;
    virtual qsizetype write(QByteArrayView bytes) = 0;
    /// Turns on TCP keep-alive, so that the system ends the connection once a silent peer has stopped answering.
    virtual void keepAlive() = 0;
};

} // namespace fuseyard
