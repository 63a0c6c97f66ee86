#pragma once

#include "gamecore/base/diagnostic.h"

#include <QHostAddress>

#include <optional>
#include <span>

namespace fuseyard {

/// A connected TCP socket that is read and written only when its owner says. Waking Qt's event loop for every message
/// would cost a server more than all its other work.
class NativeSocket {
public:
    /// Takes over the descriptor.
    explicit NativeSocket(qintptr descriptor);
    /// A second handle of a socket that Qt has connected, and may then close.
    static NativeSocket sharing(qintptr descriptor);
    /// The next connection of a listener, if one waits. Fails when the process lacks descriptors or memory for it.
    static Result<std::optional<NativeSocket>> accept(qintptr listener);
    NativeSocket(NativeSocket&& other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)) {}
    NativeSocket& operator=(NativeSocket&&) = delete;
    Q_DISABLE_COPY(NativeSocket)
    ~NativeSocket();

    /// Both return the bytes that could be moved without waiting, or -1 when the connection has ended.
    qsizetype read(std::span<char> into) const;
    qsizetype write(QByteArrayView bytes) const;

    qintptr descriptor() const { return m_descriptor; }
    QHostAddress peer() const;
    /// Has the system end the connection once a silent peer has stopped answering.
    void keepAlive() const;

private:
    qintptr m_descriptor;
};

/// Lets the process open as many sockets as the system allows it.
void raiseDescriptorLimit();

} // namespace fuseyard
