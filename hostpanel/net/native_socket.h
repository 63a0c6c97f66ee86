#pragma once

#include "gamecore/base/diagnostic.h"

#include <QHostAddress>

#include <optional>
#include <span>
#include <utility>

namespace fuseyard {

/// A connected, non-blocking TCP socket that is read and written only when its owner asks. A QTcpSocket would wake the
/// event loop for every message, which costs a server more than all of its other work.
class NativeSocket {
public:
    /// Takes ownership of the descriptor.
    explicit NativeSocket(qintptr descriptor);
    /// Duplicates the descriptor of a socket that Qt has connected, so that Qt may then close its own.
    static NativeSocket duplicateOf(qintptr descriptor);
    /// Returns a listener's next connection, or nothing if none is waiting. Fails if the process lacks the descriptors
    /// or the memory for it.
    static Result<std::optional<NativeSocket>> accept(qintptr listener);
    NativeSocket(NativeSocket&& other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)) {}
    NativeSocket& operator=(NativeSocket&&) = delete;
    Q_DISABLE_COPY(NativeSocket)
    ~NativeSocket();

    /// These two return how many bytes could be moved without waiting, or -1 if the connection has ended.
    qsizetype read(std::span<char> into) const;
    qsizetype write(QByteArrayView bytes) const;

    qintptr descriptor() const { return m_descriptor; }
    QHostAddress peer() const;
    /// Turns on TCP keep-alive, so that the system ends the connection once a silent peer has stopped answering.
    void keepAlive() const;

private:
    qintptr m_descriptor;
};

/// Lets the process open as many sockets as the system allows it.
void raiseDescriptorLimit();

} // namespace fuseyard
