#include "hostpanel/server/admission/authenticator.h"

#include "gamecore/base/text.h"
#include "hostpanel/accounts/account_service.h"
#include "hostpanel/accounts/login_table.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/accounts/passwords.h"

namespace fuseyard {
namespace {

/// Returns true if there was a reason to reject the arrival.
bool rejectIf(const Arrival& arrival, const Rejection& rejection) {
    if (rejection)
        arrival.reject(*rejection);
    return rejection.has_value();
}

/// The real cause goes only into the host's log, because it may name the host's files.
protocol::Close databaseRejection() {
    return {phrase("the server has trouble with its database: try again in a moment"), protocol::Database};
}

protocol::Close busyRejection() {
    return {phrase("the server is busy: try again in a moment"), protocol::Limit};
}

protocol::Close nameTakenRejection() {
    return {phrase("that name is taken"), protocol::NameTaken};
}

} // namespace

void Authenticator::authenticate(Arrival arrival) {
    constexpr int maxInProgress = 512;
    if (*m_inProgress >= maxInProgress) {
        arrival.reject(busyRejection());
        return;
    }
    const ArrivalPtr shared = share(std::move(arrival));
    if (redeemTicket(shared) || rejectIf(*shared, checkServerPassword(*shared)))
        return;
    // If the database is slow or away, guests are checked against the names and bans that were last read.
    if (shared->hello.access == protocol::AsGuest)
        m_accountService.refreshWithTimeout([this, shared] { identify(shared, {}); });
    else
        m_accountService.refresh([this, shared](const Result<>& database) { identify(shared, database); });
}

QByteArray Authenticator::issueTicket(const Caller& caller) {
    constexpr int lifetimeSeconds = 60;
    const UnixTime time = m_clock.time();
    std::erase_if(m_tickets, [time](const auto& entry) { return entry.second.expiresAt < time; });
    QByteArray token = newToken();
    m_tickets[token] = {{.account = caller.account, .owner = caller.owner}, time + lifetimeSeconds};
    return token;
}

Rejection Authenticator::checkBans(const Caller& caller, const QString& skeleton, bool console) const {
    // One mistyped range must not lock the staff out. So the owner and an administrator's console are never banned,
    // and a moderator's console is banned only by name.
    if (caller.owner || (console && caller.account.role == Role::Administrator))
        return std::nullopt;
    const QHostAddress address = console ? QHostAddress() : caller.address;
    const Ban* ban = m_accountService.snapshot()->banOf(Ban::Entry, skeleton, address, m_clock.time());
    if (!ban)
        return std::nullopt;
    return protocol::Close{ban->explanation(), protocol::Banned};
}

Authenticator::ArrivalPtr Authenticator::share(Arrival arrival) {
    ++*m_inProgress;
    const auto release = [inProgress = m_inProgress](const Arrival* finished) {
        --*inProgress;
        delete finished;
    };
    return {new Arrival(std::move(arrival)), release};
}

bool Authenticator::redeemTicket(const ArrivalPtr& arrival) {
    const auto ticket = m_tickets.extract(arrival->hello.token);
    if (!ticket || ticket.mapped().expiresAt < m_clock.time())
        return false;
    const Caller& holder = ticket.mapped().holder;
    if (!holder.owner) {
        loadCareersAndAccept(arrival, holder.account);
        return true;
    }
    // The owner plays with the account of their name. If that is in use on another computer, it is someone else's.
    const Account* own = m_accountService.snapshot()->find(arrival->hello.name);
    if (own && !m_delegate.isOnlineElsewhere(own->id, arrival->address))
        loadCareersAndAccept(arrival, *own, true);
    else
        accept(arrival, {.name = arrival->hello.name}, true);
    return true;
}

Rejection Authenticator::checkServerPassword(const Arrival& arrival) const {
    if (m_config.password.isEmpty() || arrival.isConsole())
        return std::nullopt;
    if (arrival.hello.password.isEmpty())
        return protocol::Close{phrase("this server needs a password"), protocol::Password};
    if (!arrival.addressLimits->mayTryPassword(m_clock.now()))
        return protocol::Close{phrase("too many wrong passwords: wait a minute"), protocol::Limit};
    if (secretsEqual(m_config.password.toUtf8(), arrival.hello.password.toUtf8()))
        return std::nullopt;
    arrival.addressLimits->wrongPasswords.take(m_clock.now());
    return protocol::Close{phrase("the password is wrong"), protocol::Password};
}

void Authenticator::identify(const ArrivalPtr& arrival, const Result<>& database) {
    // The address is checked first, so that a banned one costs no hashing.
    const Caller anonymous{{}, arrival->address};
    if (!arrival->isConsole() && rejectIf(*arrival, checkBans(anonymous, {}, false)))
        return;
    if (arrival->hello.access == protocol::AsGuest)
        acceptGuest(arrival);
    else if (!database)
        arrival->reject(databaseRejection());
    else if (arrival->hello.access == protocol::Register)
        registerAccount(arrival);
    else if (arrival->hello.access == protocol::Remembered)
        logInByToken(arrival);
    else
        logIn(arrival);
}

void Authenticator::acceptGuest(const ArrivalPtr& arrival) {
    if (!m_config.allowGuests)
        arrival->reject({phrase("this server takes no guests: log in"), protocol::NoGuests});
    else if (m_accountService.snapshot()->find(arrival->hello.name))
        arrival->reject({phrase("that name belongs to an account: log in, or choose another"), protocol::NameTaken});
    else
        accept(arrival, {.name = arrival->hello.name});
}

void Authenticator::logIn(const ArrivalPtr& arrival) {
    // An unknown name is verified too, so that it gets the same answer as a wrong password.
    const Account* found = m_accountService.snapshot()->find(arrival->hello.name);
    const Account account = found ? *found : Account();
    const LoginThrottle::Attempt attempt{confusableSkeleton(cleanName(arrival->hello.name)),
                                         arrival->addressLimits->name, arrival->addressLimits->exempt,
                                         m_clock.time() * ticksPerSecond};
    const auto onVerified = [this, arrival, account](PasswordCheck login) {
        arrival->gavePassword = login == PasswordCheck::Right;
        if (login == PasswordCheck::Right)
            loadCareersAndAccept(arrival, account);
        else if (login == PasswordCheck::Wrong)
            arrival->reject(wrongLoginRejection());
        else if (login == PasswordCheck::Throttled)
            arrival->reject({phrase("too many wrong logins: wait a minute"), protocol::Limit});
        else
            arrival->reject(busyRejection());
    };
    m_accountService.verify(attempt, account.passwordHash, arrival->hello.secret, onVerified);
}

void Authenticator::logInByToken(const ArrivalPtr& arrival) {
    const Account* found = m_accountService.snapshot()->find(arrival->hello.name);
    const Account account = found ? *found : Account();
    const auto verify = [id = account.id, token = arrival->hello.secret, now = m_clock.time()](AccountStore& store) {
        return QJsonObject{{"valid", LoginTable(store.database()).isValid(id, token, now)}};
    };
    m_accountService.read(verify, [this, arrival, account](const Result<QJsonObject>& answer) {
        if (!answer)
            arrival->reject(databaseRejection());
        else if (answer->value("valid").toBool())
            loadCareersAndAccept(arrival, account);
        else
            arrival->reject({phrase("your login is no longer remembered. Enter your password"), protocol::WrongLogin});
    });
}

protocol::Close Authenticator::wrongLoginRejection() const {
    constexpr int longestContact = 100;
    const QString contact = cleanText(m_config.contact, longestContact);
    return {phrase("the name or the password is wrong. If you have forgotten your password, ask %1",
                   contact.isEmpty() ? phrase("the server's host") : contact),
            protocol::WrongLogin};
}

void Authenticator::registerAccount(const ArrivalPtr& arrival) {
    if (!m_config.allowRegistration) {
        arrival->reject({phrase("on this server, only the host makes accounts")});
        return;
    }
    const auto name = checkPassword(arrival->hello.secret).and_then([&] { return accountName(arrival->hello.name); });
    if (!name) {
        arrival->reject({name.error().cause});
        return;
    }
    if (rejectIf(*arrival, checkNewAccount(*arrival, *name)))
        return;
    m_accountService.hash(arrival->hello.secret, [this, arrival, name = *name](const Result<QString>& hash) {
        if (hash)
            storeAccount(arrival, {0, name, Role::Player, *hash, m_clock.time()});
        else
            arrival->reject({hash.error().cause, protocol::Limit});
    });
}

/// If all is well, the new account is counted against the limit of the address.
Rejection Authenticator::checkNewAccount(const Arrival& arrival, const QString& name) const {
    const QString skeleton = confusableSkeleton(name);
    if (m_accountService.snapshot()->find(name) || m_delegate.isOnline(skeleton))
        return nameTakenRejection();
    if (Rejection banned = checkBans({}, skeleton, false))
        return banned;
    if (Rejection full = m_delegate.checkCapacity(arrival, 0))
        return full;
    if (!arrival.addressLimits->exempt && !arrival.addressLimits->newAccounts.take(m_clock.now()))
        return protocol::Close{phrase("too many new accounts from your address: wait a minute"), protocol::Limit};
    return std::nullopt;
}

void Authenticator::storeAccount(const ArrivalPtr& arrival, const Account& account) {
    const auto onStored = [this, arrival, account](const Result<bool>& added) {
        arrival->gavePassword = true;
        if (!added)
            arrival->reject(databaseRejection());
        else if (!*added)
            arrival->reject(nameTakenRejection());
        else
            accept(arrival, account);
    };
    m_accountService.write([account](AccountStore& store) { return store.addAccount(account); }, onStored);
}

void Authenticator::loadCareersAndAccept(const ArrivalPtr& arrival, const Account& account, bool owner) {
    m_accountService.fetchCareers(account.id, [this, arrival, account, owner](const Result<>& fetched) {
        if (fetched)
            accept(arrival, account, owner);
        else
            arrival->reject(databaseRejection());
    });
}

void Authenticator::accept(const ArrivalPtr& arrival, const Account& account, bool owner) {
    Caller caller{account, arrival->address, owner, arrival->gavePassword};
    if (account.role != Role::Guest) {
        // The account may have been changed while its password was being checked.
        const Account* current = m_accountService.snapshot()->find(account.name);
        if (!current || current->passwordHash != account.passwordHash) {
            arrival->reject(wrongLoginRejection());
            return;
        }
        caller.account = *current;
    }
    if (arrival->isConsole() && caller.account.role < Role::Moderator) {
        arrival->reject({phrase("that account is neither a moderator nor an administrator")});
        return;
    }
    if (rejectIf(*arrival, checkBans(caller, confusableSkeleton(cleanName(account.name)), arrival->isConsole())))
        return;
    if (rejectIf(*arrival, m_delegate.checkCapacity(*arrival, caller.account.id)))
        return;
    m_delegate.admit(std::move(*arrival), caller);
}

} // namespace fuseyard
