#pragma once

#include "hostpanel/server/admission/authenticator.h"
#include "hostpanel/server/admission/datagram_router.h"
#include "hostpanel/server/clients/listing_publisher.h"
#include "hostpanel/server/telemetry/server_log.h"

namespace fuseyard {

/// Decides who is among a server's clients. It turns arrivals into clients, gives seats back to those who reconnect,
/// dismisses those who may no longer stay, and says when a client is gone.
///
/// It sees to it that an account has at most one player, and that no two players have names that look alike.
class Admission final : private Authenticator::Delegate {
public:
    /// The references must outlive it. `onAttached` is called whenever a client gets a connection.
    Admission(const ServerConfig& config, const ServerClock& clock, AccountService& accountService,
              ClientTable& clients, ListingPublisher& listing, DatagramRouter& datagrams, LogSink log,
              std::function<void()> onAttached);

    /// While it is closed, arrivals that are still being authenticated are rejected.
    void setOpen(bool open) { m_open = open; }
    void receive(Arrival arrival);
    /// Dismisses those whose accounts were deleted, changed or banned.
    void enforceAccounts();
    /// Deals with a client whose connection has ended. Returns true if the client is to be destroyed.
    bool releaseIfGone(Client& client);
    QByteArray issueTicket(const Caller& caller) { return m_authenticator.issueTicket(caller); }

private:
    Rejection checkCapacity(const Arrival& arrival, AccountId account) const override;
    bool isOnline(const QString& skeleton) const override { return m_clients.findBySkeleton(skeleton) != nullptr; }
    bool isOnlineElsewhere(AccountId account, const QHostAddress& address) const override;
    void admit(Arrival arrival, const Caller& caller) override;

    /// Returns the client whose place the caller takes, or null.
    Client* findEarlierSelf(const Caller& caller) const;
    void reconnect(Client& client, Arrival arrival);
    void attach(Client& client, Arrival arrival);
    /// Also brings the client's copy of its account up to date.
    Rejection recheck(Client& client);

    const ServerConfig& m_config;
    const ServerClock& m_clock;
    AccountService& m_accountService;
    ClientTable& m_clients;
    ListingPublisher& m_listing;
    DatagramRouter& m_datagrams;
    LogSink m_log;
    std::function<void()> m_onAttached;
    Authenticator m_authenticator;
    bool m_open = false;
};

} // namespace fuseyard
