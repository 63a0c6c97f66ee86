#pragma once

#include "gamecore/collaboration/messages.h"
#include "gamecore/protocol/service_messages.h"

#include <deque>

namespace fuseyard::collab {

/// Cuts the messages for one connection into parts that fit a frame, and joins those that arrive on it.
class PartStream {
public:
    /// Queues a message that `encode` wrote.
    void push(const QByteArray& message);
    /// Returns the next part to send, if there is one.
    std::optional<protocol::EditingPart> takePart();
    qsizetype queuedBytes() const { return m_queuedBytes; }

    /// Returns a message once its last part has come. Fails for one that is malformed or too long.
    Result<std::optional<Message>> receive(const protocol::EditingPart& part);

private:
    std::deque<QByteArray> m_queue;
    qsizetype m_sentOfFirst = 0;
    qsizetype m_queuedBytes = 0;
    QByteArray m_incoming;
};

} // namespace fuseyard::collab
