#pragma once

#include "hostpanel/server/clients/listing_publisher.h"
#include "hostpanel/server/telemetry/server_clock.h"
#include "hostpanel/server/telemetry/server_log.h"

namespace fuseyard {

class AccountService;

/// Holds the messages of admitted clients to their rate limits, and carries them out.
/// A request that fails is answered with a `protocol::Refusal`.
class RequestHandler {
public:
    /// Receives the calls of commands. The answer is to go into the caller's `replies`.
    using CallSink = std::function<void(const CallerPtr&, const protocol::Call&)>;

    /// The references must outlive it.
    RequestHandler(const ServerClock& clock, const AccountService& accountService, MatchTable& matches,
                   const ClientTable& clients, ListingPublisher& listing, LogSink log, CallSink onCall);

    /// Handles all that was received from a connected client.
    void serve(Client& client);

private:
    template <typename Request>
    void dispatch(Client& client, const Request& request);

    Result<> handle(Client& client, const protocol::Create& create);
    Result<> handle(Client& client, const protocol::Join& join);
    Result<> handle(Client& client, const protocol::Chat& chat);
    Result<> handle(Client& client, const protocol::Call& call);
    Result<> handle(Client& client, const protocol::List& list);
    /// Handles the requests that need only the client and its match.
    template <typename Request>
    Result<> handle(Client& client, const Request& request);

    Result<> checkMatchPassword(const Client& client, const Match& match, const QString& password) const;
    void sendMapPart(Client& client);

    const ServerClock& m_clock;
    const AccountService& m_accountService;
    MatchTable& m_matches;
    const ClientTable& m_clients;
    ListingPublisher& m_listing;
    LogSink m_log;
    CallSink m_onCall;
};

} // namespace fuseyard
