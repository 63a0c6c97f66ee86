#include "gamecore/collaboration/part_stream.h"

#include "gamecore/patch/patch_bytes.h"
#include "gamecore/protocol/framing.h"

namespace fuseyard::collab {

void PartStream::push(const QByteArray& message) {
    m_queue.push_back(message);
    m_queuedBytes += message.size();
}

std::optional<protocol::EditingPart> PartStream::takePart() {
    if (m_queue.empty())
        return std::nullopt;
    protocol::EditingPart part{m_queue.front().mid(m_sentOfFirst, protocol::mapPartSize)};
    m_sentOfFirst += part.bytes.size();
    m_queuedBytes -= part.bytes.size();
    part.more = m_sentOfFirst < m_queue.front().size();
    if (!part.more) {
        m_queue.pop_front();
        m_sentOfFirst = 0;
    }
    return part;
}

Result<std::optional<Message>> PartStream::receive(const protocol::EditingPart& part) {
    // A patch that is just too large still arrives, so that its author is told why it is refused.
    constexpr qsizetype longestMessage = maxPatchBytes + protocol::mapPartSize;
    if (m_incoming.size() + part.bytes.size() > longestMessage)
        return failure(phrase("an editing message is larger than %1 MiB", maxPatchBytes >> 20));
    m_incoming += part.bytes;
    if (part.more)
        return std::nullopt;
    return decode(std::exchange(m_incoming, {}));
}

} // namespace fuseyard::collab
