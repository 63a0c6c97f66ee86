#include "hostpanel/server/client.h"

#include "gamecore/base/text.h"

namespace fuseyard {

void Client::sendFrame(const QByteArray& frame) {
    if (!channel)
        return;
    m_largestWaiting = std::max(m_largestWaiting, frame.size());
    channel->sendFrame(frame);
}

void Client::attach(std::unique_ptr<Channel> connected, std::int64_t now) {
    channel = std::move(connected);
    heardAt = m_tookAt = now;
    listingSent.clear();
    mapRequests.clear();
}

void Client::receive(std::int64_t now) {
    constexpr Tick longestSilence = 10 * ticksPerSecond;
    if (const qsizetype count = channel->receive(16 << 10); count > 0 && !m_bytes.take(now, static_cast<double>(count)))
        channel->close(phrase("too many bytes: the limit is %1 a second", rates::bytes.perSecond), protocol::Limit);
    if (now - heardAt > longestSilence)
        channel->abandon(phrase("it fell silent"));
}

std::optional<protocol::Message> Client::next(std::int64_t now) {
    auto message = channel->next();
    if (!message)
        return message;
    heardAt = now;
    if (m_messages.take(now))
        return message;
    channel->close(phrase("too many messages: the limit is %1 a second", rates::messages.perSecond), protocol::Limit);
    return std::nullopt;
}

void Client::flush(std::int64_t now) {
    constexpr Tick longestStall = 5 * ticksPerSecond;
    constexpr qsizetype longestBacklog = 256 << 10;
    if (channel->flush())
        m_tookAt = now;
    // A first snapshot may be larger than the limit by itself.
    if (now - m_tookAt > longestStall || channel->backlog() > longestBacklog + m_largestWaiting)
        channel->abandon(phrase("it does not take its data"));
    if (channel->backlog() == 0)
        m_largestWaiting = 0;
}

} // namespace fuseyard
