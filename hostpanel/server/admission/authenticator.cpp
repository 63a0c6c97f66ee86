#include "hostpanel/server/admission/authenticator.h"

#include "hostpanel/accounts/names.h"
#include "hostpanel/accounts/passwords.h"

namespace fuseyard {
namespace {

void turnAway(HandshakeListener::Arrival& arrival, const QString& reason, int cause) {
    arrival.channel->close(reason, static_cast<protocol::Cause>(cause));
}

bool turnedAway(HandshakeListener::Arrival& arrival, const Authenticator::Objection& objection) {
    if (objection)
        turnAway(arrival, objection->reason, objection->cause);
    return objection.has_value();
}

/// The cause is for the host's log: it may name the host's files.
QString databaseExcuse() {
    return phrase("the server has trouble with its database: try again in a moment");
}

} // namespace

QByteArray Authenticator::issueTicket(const Caller& caller) {
    constexpr int seconds = 60;
    std::erase_if(m_tickets, [this](const auto& entry) { return entry.second.second < m_hall.time(); });
    const Caller holder{caller.account, {}, caller.owner};
    return m_tickets.emplace(newToken(), std::pair(holder, m_hall.time() + seconds)).first->first;
}

Authenticator::Objection Authenticator::checkServerPassword(const HandshakeListener::Arrival& arrival,
                                                            std::int64_t now) const {
    const QString& wanted = m_hall.config().password;
    if (wanted.isEmpty() || arrival.hello.access == protocol::Console)
        return std::nullopt;
    if (arrival.hello.password.isEmpty())
        return protocol::Close{phrase("this server needs a password"), protocol::Password};
    if (!arrival.origin->mayGuess(now))
        return protocol::Close{phrase("too many wrong passwords: wait a minute"), protocol::Limit};
    if (sameSecret(wanted.toUtf8(), arrival.hello.password.toUtf8()))
        return std::nullopt;
    arrival.origin->wrongPasswords.take(now);
    return protocol::Close{phrase("the password is wrong"), protocol::Password};
}

Authenticator::Objection Authenticator::banOf(const Caller& caller, const QString& looks, bool console) const {
    // Else one slip with a range would lock a server's keepers out of it.
    if (caller.owner || (console && caller.account.role == Role::Administrator))
        return std::nullopt;
    const QHostAddress address = console ? QHostAddress() : caller.address;
    const Ban* ban = m_registry.roll()->banOf(Ban::Entry, looks, address, m_hall.time());
    return ban ? Objection({ban->explanation(), protocol::Banned}) : std::nullopt;
}

void Authenticator::receive(HandshakeListener::Arrival arrival, std::int64_t now) {
    constexpr long mostVisitors = 512;
    if (m_crowd.use_count() > mostVisitors)
        return turnAway(arrival, phrase("the server is busy: try again in a moment"), protocol::Limit);
    const auto held =
        std::make_shared<std::pair<HandshakeListener::Arrival, std::shared_ptr<void>>>(std::move(arrival), m_crowd);
    const Visitor visitor(held, &held->first);
    if (const auto ticket = m_tickets.extract(visitor->hello.token);
        ticket && ticket.mapped().second >= m_hall.time()) {
        const Caller& holder = ticket.mapped().first;
        return holder.owner ? letIn(visitor, {0, visitor->hello.name}, true)
                            : letInWithCareers(visitor, holder.account);
    }
    if (turnedAway(*visitor, checkServerPassword(*visitor, now)))
        return;
    if (visitor->hello.access == protocol::AsGuest)
        m_registry.refreshBriefly([this, visitor, now] { identify(visitor, {}, now); });
    else
        m_registry.refresh([this, visitor, now](const Result<>& database) { identify(visitor, database, now); });
}

void Authenticator::identify(const Visitor& visitor, const Result<>& database, std::int64_t now) {
    const int access = visitor->hello.access;
    if (access != protocol::Console && turnedAway(*visitor, banOf({{}, visitor->address}, {}, false)))
        return;
    // Guests can do with the names and bans as they were last read.
    if (access == protocol::AsGuest)
        welcomeGuest(visitor);
    else if (!database)
        turnAway(*visitor, databaseExcuse(), protocol::Database);
    else if (access == protocol::Register)
        enrol(visitor, now);
    else
        logIn(visitor);
}

void Authenticator::welcomeGuest(const Visitor& visitor) {
    if (!m_hall.config().allowGuests)
        turnAway(*visitor, phrase("this server takes no guests: log in"), protocol::NoGuests);
    else if (m_registry.roll()->find(visitor->hello.name))
        turnAway(*visitor, phrase("that name belongs to an account: log in, or choose another"), protocol::NameTaken);
    else
        letIn(visitor, {0, visitor->hello.name});
}

void Authenticator::logIn(const Visitor& visitor) {
    const Account* found = m_registry.roll()->find(visitor->hello.name);
    const Account account = found ? *found : Account();
    const LoginThrottle::Attempt attempt{confusableSkeleton(cleanName(visitor->hello.name)), visitor->origin->name,
                                         visitor->origin->exempt, m_hall.time() * ticksPerSecond};
    m_registry.verify(attempt, account.passwordHash, visitor->hello.secret,
                      [this, visitor, account](Registry::Login login) {
                          if (login == Registry::Login::Right)
                              letInWithCareers(visitor, account);
                          else if (login == Registry::Login::Wrong)
                              turnAway(*visitor, phrase("the name or the password is wrong"), protocol::WrongLogin);
                          else if (login == Registry::Login::Throttled)
                              turnAway(*visitor, phrase("too many wrong logins: wait a minute"), protocol::Limit);
                          else
                              turnAway(*visitor, phrase("the server is busy: try again in a moment"), protocol::Limit);
                      });
}

void Authenticator::enrol(const Visitor& visitor, std::int64_t now) {
    const auto name = checkPassword(visitor->hello.secret).and_then([&] { return accountName(visitor->hello.name); });
    const QString taken = phrase("that name is taken");
    if (!m_hall.config().allowRegistration)
        return turnAway(*visitor, phrase("only this server's host makes accounts"), protocol::Other);
    if (!name)
        return turnAway(*visitor, name.error().cause, protocol::Other);
    if (m_registry.roll()->find(*name) || m_hall.isOnline(confusableSkeleton(*name)))
        return turnAway(*visitor, taken, protocol::NameTaken);
    if (turnedAway(*visitor, banOf({}, confusableSkeleton(*name), false)) ||
        turnedAway(*visitor, m_hall.lackOfRoom(*visitor, 0)))
        return;
    if (!visitor->origin->exempt && !visitor->origin->newAccounts.take(now))
        return turnAway(*visitor, phrase("too many new accounts from your address: wait a minute"), protocol::Limit);

    m_registry.hash(visitor->hello.secret, [this, visitor, taken, name = *name](const Result<QString>& hash) {
        if (!hash)
            return turnAway(*visitor, hash.error().cause, protocol::Limit);
        const Account account{0, name, Role::Player, *hash, m_hall.time()};
        m_registry.write([account](Store& store) { return store.addAccount(account); },
                         [this, visitor, taken, account](const Result<bool>& added) {
                             if (!added)
                                 turnAway(*visitor, databaseExcuse(), protocol::Database);
                             else if (!*added)
                                 turnAway(*visitor, taken, protocol::NameTaken);
                             else
                                 letIn(visitor, account);
                         });
    });
}

void Authenticator::letInWithCareers(const Visitor& visitor, const Account& account) {
    m_registry.fetchCareers(account.id, [this, visitor, account](const Result<>& fetched) {
        if (fetched)
            letIn(visitor, account);
        else
            turnAway(*visitor, databaseExcuse(), protocol::Database);
    });
}

void Authenticator::letIn(const Visitor& visitor, const Account& account, bool owner) {
    Caller caller{account, visitor->address, owner};
    if (account.role != Role::Guest) {
        // It may have been changed while its password was being checked.
        const Account* present = m_registry.roll()->find(account.name);
        if (!present || present->passwordHash != account.passwordHash)
            return turnAway(*visitor, phrase("the name or the password is wrong"), protocol::WrongLogin);
        caller.account = *present;
    }
    const bool console = visitor->hello.access == protocol::Console;
    if (console && caller.account.role < Role::Moderator)
        return turnAway(*visitor, phrase("that account is neither a moderator nor an administrator"), protocol::Other);
    if (!turnedAway(*visitor, banOf(caller, confusableSkeleton(cleanName(account.name)), console)) &&
        !turnedAway(*visitor, m_hall.lackOfRoom(*visitor, caller.account.id)))
        m_hall.admit(std::move(*visitor), caller);
}

} // namespace fuseyard
