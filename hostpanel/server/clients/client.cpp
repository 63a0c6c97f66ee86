#include "hostpanel/server/clients/client.h"

#include "gamecore/base/text.h"
#include "hostpanel/server/matches/match.h"

namespace fuseyard {

void Client::sendFrame(const QByteArray& frame) {
    if (!m_channel)
        return;
    m_largestWaitingFrame = std::max(m_largestWaitingFrame, frame.size());
    m_channel->sendFrame(frame);
}

/// An adapter shares its service with others, so it is written to only in `flush`.
void Client::transmit() {
    if (m_channel && !m_adapter)
        m_channel->flush();
}

void Client::attach(Arrival arrival, std::int64_t now) {
    Q_ASSERT(caller && arrival.channel);
    caller->address = arrival.address;
    addressLimits = arrival.addressLimits;
    lastListing = {};
    tournamentRevision = 0;
    mapRequests.clear();
    endUpload();
    m_lastHeardAt = now;
    m_lastWrittenAt = now;

    m_channel = std::move(arrival.channel);
    m_streamBytesReceived = 0;
    m_streamBytesFlushed = 0;
    m_reportedTraffic = {};
    if (console)
        m_channel->setLargestFrame(protocol::largestConsoleFrame);
    m_adapter = dynamic_cast<AdapterChannel*>(m_channel.get());
    m_capabilities =
        m_adapter ? m_adapter->capabilities() : PeerCapabilities{.isFirstRelease = arrival.hello.features == 0};
    if (m_adapter)
        m_adapter->bind(*this);
}

void Client::closeConnection(const protocol::Close& why) {
    if (m_channel)
        m_channel->close(why.reason, static_cast<protocol::Cause>(why.cause));
}

std::optional<Channel::Ending> Client::takeEnding(std::int64_t now) {
    if (!m_channel || !m_channel->ending())
        return std::nullopt;
    std::optional<Channel::Ending> ending = m_channel->ending();
    m_adapter = nullptr;
    m_channel.reset();
    m_disconnectedAt = now;
    return ending;
}

void Client::dismiss(const protocol::Close& why) {
    closeConnection(why);
    leaveMatch();
    dismissal = why.reason;
}

void Client::leaveMatch() {
    mayMissItsSeat = false;
    Match* left = std::exchange(match, nullptr);
    if (left)
        left->remove(*this);
}

Result<> Client::assignTo(Match& target, bool spectator) {
    Q_ASSERT(match != &target);
    if (m_adapter)
        return failure(phrase("a classic client cannot be moved"));
    if (Result<> allowed = target.checkAdmission(*this, spectator); !allowed)
        return allowed;
    const bool showsListing = !match || mayMissItsSeat;
    const QString character = match ? match->roster().seatOf(*this).member.character : QString();
    leaveMatch();
    match = &target;
    if (!spectator)
        assignedMatch = target.id();
    target.assign(*this, name(), spectator, character);
    if (!isConnected())
        target.suspend(*this);
    mayMissItsSeat = showsListing && m_capabilities.isFirstRelease;
    if (mayMissItsSeat && !spectator)
        send(protocol::Chat{
            phrase("You have a seat in %1. Join the match that lists your name.", target.label()), {}, true});
    return {};
}

bool Client::isSpectating() const {
    return match && match->roster().seatOf(*this).member.spectator;
}

void Client::dismissFromMatch(const QString& reason) {
    send(protocol::Dismissed{reason});
    leaveMatch();
}

void Client::allowUpload(qint64 size, std::int64_t now) {
    constexpr Tick longestUpload = 5 * 60 * ticksPerSecond;
    Q_ASSERT(!console && m_channel);
    // The calls that carry the parts have arguments too.
    m_uploadBytesLeft = size + size / 50;
    m_uploadEndsAt = now + longestUpload;
    m_channel->setLargestFrame(protocol::largestConsoleFrame);
}

void Client::endUpload() {
    if (!isUploading())
        return;
    m_uploadBytesLeft = 0;
    m_uploadEndsAt = 0;
    caller->upload.clear();
    if (m_channel)
        m_channel->setLargestFrame(protocol::largestClientFrame);
}

const Ban* Client::muteIn(const AccountSnapshot& accounts, UnixTime time) const {
    return caller->owner ? nullptr : accounts.banOf(Ban::Chat, nameSkeleton, caller->address, time);
}

void Client::receive(std::int64_t now) {
    constexpr Tick maxSilence = 10 * ticksPerSecond;
    constexpr int maxPlayerBytes = 16 << 10;
    if (!m_channel)
        return;
    if (DatagramLink* link = m_channel->datagramLink())
        link->setTime(now);
    const qsizetype count = m_channel->receive(console ? protocol::largestConsoleFrame : maxPlayerBytes);
    m_streamBytesReceived += count;
    if (now > m_uploadEndsAt)
        endUpload();
    // On a slow link, one part of a map takes long to upload, so any bytes count as a sign of life.
    if ((console || isUploading()) && count > 0)
        m_lastHeardAt = now;
    const qint64 uploaded = std::min<qint64>(count, m_uploadBytesLeft);
    m_uploadBytesLeft -= uploaded;
    if (!console && count > uploaded && !m_bytes.take(now, static_cast<double>(count - uploaded)))
        m_channel->close(phrase("too many bytes: the limit is %1 a second", rates::bytes.perSecond), protocol::Limit);
    if (now - m_lastHeardAt > maxSilence)
        m_channel->abandon(phrase("the client has sent nothing for ten seconds"));
}

std::optional<protocol::Message> Client::nextMessage(std::int64_t now) {
    Q_ASSERT(m_channel);
    std::optional<protocol::Message> message = m_channel->next();
    if (!message)
        return message;
    m_lastHeardAt = now;
    if (m_messages.take(now))
        return message;
    m_channel->close(phrase("too many messages: the limit is %1 a second", rates::messages.perSecond), protocol::Limit);
    return std::nullopt;
}

void Client::flush(std::int64_t now) {
    constexpr Tick maxStall = 5 * ticksPerSecond;
    constexpr qsizetype maxBacklog = 256 << 10;
    Q_ASSERT(m_channel);
    if (m_adapter)
        m_adapter->present(match);
    sendNextReply();
    m_channel->flush();
    const bool hasWritten = std::exchange(m_streamBytesFlushed, m_channel->bytesSent()) != m_channel->bytesSent();
    if (hasWritten || m_channel->backlog() == 0)
        m_lastWrittenAt = now;
    // One frame, such as a first snapshot, may be larger than the limit by itself.
    if (now - m_lastWrittenAt > maxStall || m_channel->backlog() > maxBacklog + m_largestWaitingFrame)
        m_channel->abandon(phrase("the client is not reading what it is sent"));
    if (m_channel->backlog() == 0)
        m_largestWaitingFrame = 0;
}

Traffic Client::takeTraffic() {
    Q_ASSERT(m_channel);
    Traffic total{m_streamBytesReceived, m_channel->bytesSent()};
    if (const DatagramLink* link = m_channel->datagramLink()) {
        total.received += link->bytesReceived();
        total.sent += link->bytesSent();
    }
    const Traffic before = std::exchange(m_reportedTraffic, total);
    return {total.received - before.received, total.sent - before.sent};
}

/// Replies can be large, so they are sent one at a time, and only as fast as they are read.
void Client::sendNextReply() {
    std::vector<QByteArray>& replies = caller->replies;
    if (replies.empty() || backedUp())
        return;
    sendFrame(replies.front());
    replies.erase(replies.begin());
    --caller->unanswered;
}

} // namespace fuseyard
