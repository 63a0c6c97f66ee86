#pragma once

#include "hostpanel/accounts/registry.h"
#include "hostpanel/server/admin/caller.h"
#include "hostpanel/server/admission/handshake_listener.h"
#include "hostpanel/server/operations/server_config.h"

namespace fuseyard {

/// Decides who those that have said Hello are, and whether they may come in. It takes some ticks, and holds up none.
class Authenticator {
public:
    using Objection = std::optional<protocol::Close>;

    /// What it needs of its server.
    class Delegate {
    public:
        virtual ~Delegate() = default;
        virtual const ServerConfig& config() const = 0;
        virtual Moment time() const = 0;
        /// `account` is 0 for a guest, and for one who has yet to register.
        virtual Objection lackOfRoom(const HandshakeListener::Arrival& arrival, AccountId account) const = 0;
        virtual bool isOnline(const QString& looks) const = 0;
        virtual void admit(HandshakeListener::Arrival arrival, const Caller& caller) = 0;
    };

    Authenticator(Delegate& hall, Registry& registry) : m_hall(hall), m_registry(registry) {}

    void receive(HandshakeListener::Arrival arrival, std::int64_t now);
    /// A token that lets `caller` in as a player, once and within a minute, with no password.
    QByteArray issueTicket(const Caller& caller);
    /// For one who is in, or about to be.
    Objection banOf(const Caller& caller, const QString& looks, bool console) const;

private:
    using Visitor = std::shared_ptr<HandshakeListener::Arrival>;

    Objection checkServerPassword(const HandshakeListener::Arrival& arrival, std::int64_t now) const;
    void identify(const Visitor& visitor, const Result<>& database, std::int64_t now);
    void welcomeGuest(const Visitor& visitor);
    void logIn(const Visitor& visitor);
    void enrol(const Visitor& visitor, std::int64_t now);
    void letInWithCareers(const Visitor& visitor, const Account& account);
    void letIn(const Visitor& visitor, const Account& account, bool owner = false);

    Delegate& m_hall;
    Registry& m_registry;
    std::map<QByteArray, std::pair<Caller, Moment>> m_tickets;
    std::shared_ptr<void> m_crowd = std::make_shared<char>(); ///< Each visitor holds it, which counts them.
};

} // namespace fuseyard
