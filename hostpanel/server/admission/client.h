#pragma once

#include "hostpanel/server/admin/caller.h"
#include "hostpanel/server/admission/origins.h"
#include "hostpanel/server/classic/classic_channel.h"

#include <deque>

namespace fuseyard {

/// Someone who has said Hello. It outlives a lost connection while its seat is kept.
struct Client final : Peer {
    explicit Client(bool isConsole) : console(isConsole) {}

    const QString& name() const { return caller->account.name; }
    AccountId account() const override { return caller->account.id; }
    std::uint16_t classicId() const override { return m_classicId; }
    void sendFrame(const QByteArray& frame) override;
    bool backedUp() const override { return !channel || channel->backlog() > 0; }
    int ping() const override { return pingMilliseconds; }
    void send(const protocol::Message& message) { sendFrame(protocol::encode(message)); }

    /// Takes over a connection.
    void attach(std::unique_ptr<Channel> connected, std::int64_t now);
    /// Reads what has come, and ends the channel of one who sends too much or nothing. Returns the bytes.
    qsizetype receive(std::int64_t now);
    std::optional<protocol::Message> next(std::int64_t now);
    /// Writes what is waiting, and ends the channel of one who does not take it. Returns the bytes.
    qint64 flush(std::int64_t now);

    std::unique_ptr<Channel> channel; ///< Null while it is away.
    std::shared_ptr<Origin> origin;
    const bool console;
    CallerPtr caller;
    std::optional<QString> dismissal; ///< Why it is to be forgotten at the end of the tick.
    QString looks;
    QByteArray token;
    Match* match = nullptr;
    int pingMilliseconds = 0;
    std::int64_t heardAt = 0; ///< While it is away, when it went.
    QByteArray listingSent;
    std::deque<protocol::MapRequest> mapRequests;
    TokenBucket chat{rates::chat};
    TokenBucket calls{rates::calls};
    TokenBucket requests{rates::requests};
    TokenBucket newMatches{rates::newMatches};

private:
    TokenBucket m_messages{rates::messages};
    TokenBucket m_bytes{rates::bytes};
    std::uint16_t m_classicId = 0;
    std::int64_t m_tookAt = 0;
    qsizetype m_largestWaiting = 0;
};

} // namespace fuseyard
