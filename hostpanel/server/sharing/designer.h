#pragma once

#include "gamecore/collaboration/part_stream.h"
#include "hostpanel/server/admission/arrival.h"
#include "hostpanel/server/sharing/shared_map_store.h"

namespace fuseyard {

/// The limits on one designer. docs/protocol.md states them for users.
namespace rates {
inline constexpr Rate edits{200, 30};
inline constexpr Rate editingBytes{128 << 20, 1 << 20};
/// These are restoring, taking back, finding a base and playtesting, which can each take seconds.
inline constexpr Rate heavyRequests{10, 0.2};
} // namespace rates

/// The server's end of one designer's connection: who that is, and the messages on their way in and out.
class Designer {
public:
    Designer(Arrival arrival, Grant grant, QString name, std::int64_t now);

    /// Returns the messages that have arrived. It answers pings itself, and ends a connection that breaks a limit.
    std::vector<collab::Message> read(std::int64_t now);
    /// Queues a message that `collab::encode` wrote.
    void send(const QByteArray& message) { m_stream.push(message); }
    /// Writes as much as the socket takes, and gives up on a designer who has fallen too far behind.
    void flush();
    /// Whether it is so far behind that it should be spared what will soon be out of date.
    bool isBackedUp() const { return m_stream.queuedBytes() > protocol::mapPartSize; }
    Channel& channel() { return *m_channel; }
    bool isGone() const { return m_channel->ending().has_value(); }

    Grant grant;
    QString name;
    QHostAddress address;
    QString accountSkeleton;          ///< That of the name that it asked for, which bans and mutes go by.
    std::optional<collab::Join> join; ///< Its first message.
    bool isWelcomed = false;
    collab::Presence presence;
    bool hasMoved = false;               ///< The others have not been sent `presence` yet.
    std::deque<collab::Message> waiting; ///< Requests that wait for the worker, or for the rate.
    TokenBucket edits{rates::edits};
    TokenBucket chat{rates::chat};
    TokenBucket requests{rates::requests};
    TokenBucket heavyRequests{rates::heavyRequests};

    /// Whether the others see it in the map.
    bool isPresent() const { return isWelcomed && join && !join->passing; }

private:
    std::unique_ptr<Channel> m_channel;
    std::shared_ptr<AddressLimits> m_addressLimits; ///< The table keeps an address for as long as this is held.
    collab::PartStream m_stream;
    TokenBucket m_bytes{rates::editingBytes};
    TokenBucket m_messages{rates::messages};
    std::int64_t m_heardAt;
};

} // namespace fuseyard
