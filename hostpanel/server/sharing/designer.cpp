#include "hostpanel/server/sharing/designer.h"

#include "hostpanel/accounts/names.h"

namespace fuseyard {

Designer::Designer(Arrival arrival, Grant grant, QString name, std::int64_t now)
    : grant(std::move(grant)), name(std::move(name)), address(arrival.address),
      accountSkeleton(confusableSkeleton(cleanName(arrival.hello.name))), m_channel(std::move(arrival.channel)),
      m_addressLimits(std::move(arrival.addressLimits)), m_heardAt(now) {
    m_channel->setLargestFrame(protocol::largestConsoleFrame);
}

std::vector<collab::Message> Designer::read(std::int64_t now) {
    constexpr qsizetype mostInATick = 512 << 10;
    constexpr Tick longestSilence = 10 * ticksPerSecond;
    // A designer who is over the rate is slowed down, so that no edit is lost to it.
    const qsizetype count = m_bytes.left(now) >= 2.0 * mostInATick ? m_channel->receive(mostInATick) : 0;
    m_bytes.take(now, static_cast<double>(count));
    if (count > 0)
        m_heardAt = now;

    std::vector<collab::Message> messages;
    while (const std::optional<protocol::Message> frame = m_channel->next()) {
        const auto* part = std::get_if<protocol::EditingPart>(&*frame);
        const bool isFullPart = part && part->bytes.size() >= protocol::mapPartSize;
        if (!isFullPart && !m_messages.take(now))
            m_channel->close(phrase("you have sent too many messages"), protocol::Limit);
        if (const auto* ping = std::get_if<protocol::Ping>(&*frame))
            m_channel->send(*ping);
        if (!part)
            continue;
        Result<std::optional<collab::Message>> received = m_stream.receive(*part);
        if (!received)
            m_channel->close(received.error().cause, protocol::Limit);
        else if (std::optional<collab::Message>& message = *received)
            messages.push_back(*std::move(message));
    }
    if (now - m_heardAt > longestSilence)
        m_channel->abandon(phrase("the connection was lost"));
    return messages;
}

void Designer::flush() {
    constexpr int mostPartsInATick = 8;
    constexpr qsizetype longestQueue = qsizetype{256} << 20;
    for (int count = 0; count < mostPartsInATick && m_channel->backlog() < protocol::mapPartSize;) {
        const std::optional<protocol::EditingPart> part = m_stream.takePart();
        if (!part)
            break;
        m_channel->send(*part);
        if (part->more) {
            m_channel->flush();
            ++count;
        }
    }
    m_channel->flush();
    if (m_stream.queuedBytes() + m_channel->backlog() > longestQueue)
        m_channel->abandon(phrase("the designer stopped reading"));
}

} // namespace fuseyard
