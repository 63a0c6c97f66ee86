#pragma once

#include "hostpanel/server/admission/arrival.h"
#include "hostpanel/server/admission/caller.h"
#include "hostpanel/server/config/server_config.h"
#include "hostpanel/server/telemetry/server_clock.h"

namespace fuseyard {

class AccountService;

/// Finds out who an arrival is, and whether they may come in: it checks tickets, passwords and bans, and registers new
/// accounts. The database and the hashing are on other threads, so this takes some ticks but delays none.
class Authenticator {
public:
    /// What it needs to know of those who are in already, and where it hands over those whom it has accepted.
    class Delegate {
    public:
        virtual ~Delegate() = default;
        /// `account` is 0 for a guest, and for someone who has yet to register.
        virtual Rejection checkCapacity(const Arrival& arrival, AccountId account) const = 0;
        /// Returns true if a player's name has that confusable skeleton.
        virtual bool isOnline(const QString& skeleton) const = 0;
        /// Whether the account has a player at another address.
        virtual bool isOnlineElsewhere(AccountId account, const QHostAddress& address) const = 0;
        virtual void admit(Arrival arrival, const Caller& caller) = 0;
    };

    /// All four must outlive it.
    Authenticator(Delegate& delegate, const ServerConfig& config, const ServerClock& clock,
                  AccountService& accountService)
        : m_delegate(delegate), m_config(config), m_clock(clock), m_accountService(accountService) {}

    /// Sooner or later it rejects the arrival, or hands it to the delegate.
    void authenticate(Arrival arrival);
    /// Returns a token that lets `caller` in as a player with no password, once and within a minute.
    QByteArray issueTicket(const Caller& caller);
    /// Checks the bans on the caller's address and on the confusable skeleton of their name.
    Rejection checkBans(const Caller& caller, const QString& skeleton, bool console) const;

private:
    /// An arrival, shared by the callbacks that wait for other threads.
    using ArrivalPtr = std::shared_ptr<Arrival>;
    /// What a token from `issueTicket` stands for.
    struct Ticket {
        Caller holder;
        UnixTime expiresAt = 0;
    };

    ArrivalPtr share(Arrival arrival);
    /// Returns false if the arrival has no valid ticket.
    bool redeemTicket(const ArrivalPtr& arrival);
    Rejection checkServerPassword(const Arrival& arrival) const;
    void identify(const ArrivalPtr& arrival, const Result<>& database);
    void acceptGuest(const ArrivalPtr& arrival);
    void logIn(const ArrivalPtr& arrival);
    void logInByToken(const ArrivalPtr& arrival);
    protocol::Close wrongLoginRejection() const;
    void registerAccount(const ArrivalPtr& arrival);
    Rejection checkNewAccount(const Arrival& arrival, const QString& name) const;
    void storeAccount(const ArrivalPtr& arrival, const Account& account);
    void loadCareersAndAccept(const ArrivalPtr& arrival, const Account& account, bool owner = false);
    void accept(const ArrivalPtr& arrival, const Account& account, bool owner = false);

    Delegate& m_delegate;
    const ServerConfig& m_config;
    const ServerClock& m_clock;
    AccountService& m_accountService;
    std::map<QByteArray, Ticket> m_tickets;
    /// The number of arrivals in progress. It is shared, because the registry's callbacks may outlive this object.
    std::shared_ptr<int> m_inProgress = std::make_shared<int>(0);
};

} // namespace fuseyard
