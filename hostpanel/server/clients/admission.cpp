#include "hostpanel/server/clients/admission.h"

#include "gamecore/base/indexing.h"
#include "gamecore/rules/step.h"
#include "hostpanel/accounts/account_service.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/accounts/passwords.h"
#include "hostpanel/server/matches/match.h"

namespace fuseyard {
namespace {

protocol::Close versionRejection(int theirs) {
    if (theirs < protocol::version)
        return {
            phrase("this server needs a newer Fuseyard than yours (protocol %1, not %2)", protocol::version, theirs),
            protocol::Version};
    return {phrase("this server runs an older Fuseyard than yours (protocol %1, not %2)", protocol::version, theirs),
            protocol::Version};
}

protocol::Close secondLoginRejection() {
    return {phrase("your account logged in somewhere else"), protocol::Replaced};
}

} // namespace

Admission::Admission(const ServerConfig& config, const ServerClock& clock, AccountService& accountService,
                     ClientTable& clients, ListingPublisher& listing, DatagramRouter& datagrams, LogSink log,
                     std::function<void()> onAttached)
    : m_config(config), m_clock(clock), m_accountService(accountService), m_clients(clients), m_listing(listing),
      m_datagrams(datagrams), m_log(std::move(log)), m_onAttached(std::move(onAttached)),
      m_authenticator(*this, config, clock, accountService) {}

void Admission::receive(Arrival arrival) {
    if (arrival.hello.version != protocol::version)
        arrival.reject(versionRejection(arrival.hello.version));
    else if (Client* seated = m_clients.findByResumeToken(arrival.hello.token))
        reconnect(*seated, std::move(arrival));
    else
        m_authenticator.authenticate(std::move(arrival));
}

void Admission::enforceAccounts() {
    m_clients.forEach([this](Client& client) {
        if (client.dismissal)
            return;
        if (const Rejection rejection = recheck(client))
            client.dismiss(*rejection);
    });
}

bool Admission::releaseIfGone(Client& client) {
    constexpr int maxReasonLength = 80;
    constexpr Tick seatKeptTicks = protocol::seatKeptSeconds * ticksPerSecond;
    const std::optional<Channel::Ending> ending = client.takeEnding(m_clock.now());
    if (client.isConnected())
        return false;

    QString reason;
    if (ending)
        reason = cleanText(ending->reason, maxReasonLength);
    else if (client.dismissal)
        reason = *client.dismissal;
    else if (client.ticksAway(m_clock.now()) >= seatKeptTicks)
        reason = phrase("the client did not reconnect in time");
    else
        return false;

    m_listing.markChanged();
    if (ending && ending->lost && client.match && client.capabilities().canReconnect) {
        client.match->suspend(client);
        m_log(phrase("%1 lost the connection (%2). The seat is being kept.", client.name(), reason), Topic::Players);
        return false;
    }
    client.leaveMatch();
    if (!client.console)
        m_log(phrase("%1 left the server (%2).", client.name(), reason), Topic::Players);
    return true;
}

Rejection Admission::checkCapacity(const Arrival& arrival, AccountId account) const {
    constexpr int maxConsoles = 32;
    if (!m_open)
        return protocol::Close{phrase("the host stopped the server")};
    if (arrival.isConsole()) {
        if (m_clients.consoleCount() >= maxConsoles)
            return protocol::Close{phrase("the server takes at most %1 panels at once", maxConsoles), protocol::Full};
        return std::nullopt;
    }
    if (!arrival.hello.onlyCalls && m_clients.findByAccount(account)) {
        // A stale token marks an earlier login that is reconnecting by itself. It must not take the account back.
        const bool logsIn = arrival.hello.access == protocol::LogIn || arrival.hello.access == protocol::Remembered;
        if (logsIn && !arrival.hello.token.isEmpty())
            return secondLoginRejection();
        return std::nullopt;
    }
    if (countOf(m_clients.players()) >= m_config.mostPlayers)
        return protocol::Close{phrase("the server is full"), protocol::Full};
    const auto sharesAddress = [&](const auto& client) { return client->addressLimits == arrival.addressLimits; };
    if (!arrival.addressLimits->exempt &&
        std::ranges::count_if(m_clients.players(), sharesAddress) >= m_config.mostPerAddress)
        return protocol::Close{phrase("the server takes at most %1 players from one address", m_config.mostPerAddress),
                               protocol::Full};
    return std::nullopt;
}

/// A guest whose program has crashed in a tournament would otherwise come back under a numbered name, without points.
Client* Admission::findEarlierSelf(const Caller& caller) const {
    if (caller.account.id != 0)
        return m_clients.findByAccount(caller.account.id);
    Client* namesake = m_clients.findByName(caller.account.name);
    const bool isAwayGuest = namesake && namesake->account() == 0 && !namesake->isConnected() && namesake->match;
    if (!isAwayGuest || namesake->match->options().opener != Opener::Tournament)
        return nullptr;
    return namesake->caller->address == caller.address ? namesake : nullptr;
}

bool Admission::isOnlineElsewhere(AccountId account, const QHostAddress& address) const {
    const Client* client = m_clients.findByAccount(account);
    return client && client->caller->address != address;
}

void Admission::admit(Arrival arrival, const Caller& caller) {
    // A second login takes the place of the first, and so its seat.
    Client* client = arrival.isConsole() || arrival.hello.onlyCalls ? nullptr : findEarlierSelf(caller);
    if (client)
        client->closeConnection(secondLoginRejection());
    else
        client = &m_clients.add(arrival.isConsole());

    client->caller = std::make_shared<Caller>(caller);
    client->onlyCalls = arrival.hello.onlyCalls;
    if (caller.account.id == 0) {
        client->nameSkeleton.clear();
        const auto isTaken = [this, client](const QString& skeleton) {
            return (!client->onlyCalls && isOnline(skeleton)) || m_accountService.snapshot()->findBySkeleton(skeleton);
        };
        client->caller->account.name = guestName(caller.account.name, isTaken);
    }
    client->nameSkeleton = confusableSkeleton(client->name());
    client->resumeToken = newToken();
    attach(*client, std::move(arrival));
}

void Admission::reconnect(Client& client, Arrival arrival) {
    const Caller atNewAddress{client.caller->account, arrival.address, client.caller->owner};
    if (const Rejection banned = m_authenticator.checkBans(atNewAddress, client.nameSkeleton, false)) {
        arrival.reject(*banned);
        return;
    }
    client.closeConnection({phrase("another connection took your seat"), protocol::Replaced});
    attach(client, std::move(arrival));
}

void Admission::attach(Client& client, Arrival arrival) {
    const bool plays = !client.console && !client.onlyCalls;
    const protocol::DatagramPort datagrams =
        plays ? m_datagrams.attach(*arrival.channel, m_clock.now()) : protocol::NoDatagrams;
    client.attach(std::move(arrival), m_clock.now());
    client.send(protocol::Accept{.version = protocol::version,
                                 .name = client.name(),
                                 .rules = rulesVersion,
                                 .token = client.resumeToken,
                                 .server = m_config.name,
                                 .seated = client.match != nullptr,
                                 .role = static_cast<int>(client.caller->account.role),
                                 .datagrams = datagrams});
    m_onAttached();
    const QString& address = client.addressLimits->name;
    if (client.console) {
        m_log(phrase("%1 logged in from %2 to manage the server.", client.name(), address), Topic::Server);
        return;
    }
    if (client.match) {
        client.match->resume(client);
        m_log(phrase("%1 reconnected from %2.", client.name(), address), Topic::Players);
    } else {
        m_listing.sendTo(client);
        m_log(phrase("%1 connected from %2.", client.name(), address), Topic::Players);
    }
    m_listing.markChanged();
}

Rejection Admission::recheck(Client& client) {
    Caller& caller = *client.caller;
    const AccountSnapshot& accounts = *m_accountService.snapshot();
    if (caller.account.id == 0) {
        if (accounts.findBySkeleton(client.nameSkeleton))
            return protocol::Close{phrase("your name now belongs to an account"), protocol::NameTaken};
    } else {
        const Account* current = accounts.find(client.name());
        if (!current || current->id != caller.account.id)
            return protocol::Close{phrase("your account was deleted"), protocol::WrongLogin};
        if (current->passwordHash != caller.account.passwordHash && current->passwordHash != caller.nextHash)
            return protocol::Close{phrase("your account's password was changed"), protocol::WrongLogin};
        caller.account = *current;
        if (client.console && current->role < Role::Moderator)
            return protocol::Close{phrase("that account is neither a moderator nor an administrator")};
    }
    return m_authenticator.checkBans(caller, client.nameSkeleton, client.console);
}

} // namespace fuseyard
