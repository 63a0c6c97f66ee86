#include "hostpanel/server/admission/client.h"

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
    const auto* classic = dynamic_cast<const ClassicChannel*>(channel.get());
    m_classicId = classic ? classic->id() : 0;
    heardAt = m_tookAt = now;
    listingSent.clear();
    mapRequests.clear();
    if (console)
        channel->setLargestFrame(protocol::largestConsoleFrame);
}

qsizetype Client::receive(std::int64_t now) {
    constexpr Tick longestSilence = 10 * ticksPerSecond;
    const qsizetype count = channel->receive(console ? protocol::largestConsoleFrame : 16 << 10);
    // On a slow link, one part of a map takes a console long to send.
    if (console && count > 0)
        heardAt = now;
    if (!console && count > 0 && !m_bytes.take(now, static_cast<double>(count)))
        channel->close(phrase("too many bytes: the limit is %1 a second", rates::bytes.perSecond), protocol::Limit);
    if (now - heardAt > longestSilence)
        channel->abandon(phrase("it fell silent"));
    return count;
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

qint64 Client::flush(std::int64_t now) {
    constexpr Tick longestStall = 5 * ticksPerSecond;
    constexpr qsizetype longestBacklog = 256 << 10;
    if (m_classicId != 0)
        static_cast<ClassicChannel&>(*channel).follow(match, *this);
    // One at a time, and only as they are taken: replies can be large.
    if (auto& replies = caller->replies; !replies.empty() && !backedUp()) {
        sendFrame(replies.front());
        replies.erase(replies.begin());
        --caller->unanswered;
    }
    const qint64 before = channel->bytesSent();
    if (channel->flush())
        m_tookAt = now;
    // A first snapshot may be larger than the limit by itself.
    if (now - m_tookAt > longestStall || channel->backlog() > longestBacklog + m_largestWaiting)
        channel->abandon(phrase("it does not take its data"));
    if (channel->backlog() == 0)
        m_largestWaiting = 0;
    return channel->bytesSent() - before;
}

} // namespace fuseyard
