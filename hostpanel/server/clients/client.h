#pragma once

#include "hostpanel/server/admission/arrival.h"
#include "hostpanel/server/admission/caller.h"
#include "hostpanel/server/clients/adapter_channel.h"

#include <deque>

namespace fuseyard {

/// What a client was last told of the maps and matches. `ListingPublisher` counts the revisions from 1.
struct SentListing {
    int mapsRevision = 0;
    int changeRevision = 0;
    QByteArray withoutMaps = {}; ///< The frame of that Listing, less its maps.
    std::int64_t sentAt = 0;
};

/// Bytes that a connection has moved, with its datagrams.
struct Traffic {
    qint64 received = 0;
    qint64 sent = 0;
};

/// A player or a console that was admitted. A player outlives a lost connection for as long as their seat is kept.
/// It enforces the limits on its own traffic.
class Client final : public Peer {
public:
    explicit Client(bool isConsole) : console(isConsole) {}

    const QString& name() const { return caller->account.name; }
    AccountId account() const override { return caller->account.id; }
    bool isStaff() const override { return caller->role() >= Role::Moderator; }
    PeerCapabilities capabilities() const override { return m_capabilities; }
    int ping() const override { return pingMilliseconds; }
    bool backedUp() const override { return !m_channel || m_channel->backlog() > 0; }
    /// What is sent to a client without a connection is dropped.
    void sendFrame(const QByteArray& frame) override;
    void transmit() override;
    void send(const protocol::Message& message) { sendFrame(protocol::encode(message)); }

    bool isConnected() const { return m_channel != nullptr; }
    /// Takes over an arrival's connection, in place of any that it had.
    void attach(Arrival arrival, std::int64_t now);
    /// Tells the other end why its connection ends. It does nothing if there is none.
    void closeConnection(const protocol::Close& why);
    /// If the connection has ended, lets go of it and returns how it ended.
    std::optional<Channel::Ending> takeEnding(std::int64_t now);
    /// Returns the ticks since its connection ended.
    std::int64_t ticksAway(std::int64_t now) const { return now - m_disconnectedAt; }
    /// Ends the connection and gives up the seat. The server forgets the client at the end of the tick.
    void dismiss(const protocol::Close& why);
    void leaveMatch();
    /// Moves it into a match that it has not asked for. If that has no room, it stays where it is.
    Result<> assignTo(Match& target, bool spectator = false);
    bool isSpectating() const;
    void dismissFromMatch(const QString& reason) override;
    /// Lets it send a file of that size within the next minutes, beyond a player's limits on traffic.
    void allowUpload(qint64 size, std::int64_t now);
    bool isUploading() const { return m_uploadEndsAt != 0; }
    /// Holds it to a player's limits again, and drops what it has sent of a file.
    void endUpload();

    /// Returns null unless a mute holds for it.
    const Ban* muteIn(const AccountSnapshot& accounts, UnixTime time) const;

    /// Reads what has arrived, and ends a connection that sends too much or nothing. Different clients may do this on
    /// different threads.
    void receive(std::int64_t now);

    // These three require a connection.

    std::optional<protocol::Message> nextMessage(std::int64_t now);
    /// Writes what is waiting, and ends a connection that does not read it.
    void flush(std::int64_t now);
    /// Returns the bytes that have moved since the last call.
    Traffic takeTraffic();

    const bool console;
    bool onlyCalls = false; ///< It has a player's limits, but cannot play, and is not found by its name or account.
    CallerPtr caller;
    QString nameSkeleton;   ///< The confusable skeleton of its name, which no other player shares.
    QByteArray resumeToken; ///< With it, a new connection takes this client's seat.
    std::shared_ptr<AddressLimits> addressLimits;
    Match* match = nullptr;
    /// The window of release 1.0 ignores a seat that it was assigned while it showed the listing, and has to join the
    /// match by hand. This is set until such a client has shown that it knows of its seat.
    bool mayMissItsSeat = false;
    protocol::MatchId assignedMatch = 0; ///< The match that it was last given a seat in.
    int tournamentRevision = 0;          ///< That of the last TournamentUpdate that it was sent.
    std::optional<QString> dismissal;    ///< Why it is to be forgotten at the end of the tick.
    int pingMilliseconds = 0;
    SentListing lastListing;
    std::deque<protocol::MapRequest> mapRequests;
    std::int64_t nextMapPartAt = 0;
    TokenBucket chat{rates::chat};
    TokenBucket calls{rates::calls};
    TokenBucket requests{rates::requests};
    TokenBucket newMatches{rates::newMatches};

private:
    void sendNextReply();

    std::unique_ptr<Channel> m_channel;
    AdapterChannel* m_adapter = nullptr; ///< The channel, if it is an adapter.
    PeerCapabilities m_capabilities;
    TokenBucket m_messages{rates::messages};
    TokenBucket m_bytes{rates::bytes};
    qint64 m_uploadBytesLeft = 0;
    std::int64_t m_uploadEndsAt = 0;
    std::int64_t m_lastHeardAt = 0;
    std::int64_t m_lastWrittenAt = 0;
    std::int64_t m_disconnectedAt = 0;
    qsizetype m_largestWaitingFrame = 0;
    qint64 m_streamBytesReceived = 0;
    qint64 m_streamBytesFlushed = 0; ///< What the channel had sent at the last `flush`.
    Traffic m_reportedTraffic;
};

} // namespace fuseyard
