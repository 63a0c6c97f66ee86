#include "gamecore/base/indexing.h"
#include "gamecore/rules/step.h"
#include "hostpanel/accounts/names.h"
#include "hostpanel/accounts/passwords.h"
#include "hostpanel/server/matches/match_server.h"

/// How a server seats those whom its reception lets in, and puts them out again.
namespace fuseyard {

void MatchServer::greet(HandshakeListener::Arrival arrival) {
    const protocol::Hello& hello = arrival.hello;
    if (hello.version != protocol::version)
        return arrival.channel->close(
            hello.version < protocol::version
                ? phrase("this server needs a newer Fuseyard than yours (protocol %1, not %2)", protocol::version,
                         hello.version)
                : phrase("this server runs an older Fuseyard than yours (protocol %1, not %2)", protocol::version,
                         hello.version),
            protocol::Version);
    const auto seated = std::ranges::find_if(m_clients, [&](const auto& client) {
        return !hello.token.isEmpty() && client->match && sameSecret(client->token, hello.token);
    });
    if (seated == m_clients.end())
        return m_reception.receive(std::move(arrival), m_now);
    Client& client = **seated;
    if (const auto ban =
            m_reception.banOf({client.caller->account, arrival.address, client.caller->owner}, client.looks, false))
        return arrival.channel->close(ban->reason, protocol::Banned);
    if (client.channel)
        client.channel->close(tr("another connection took your seat"), protocol::Replaced);
    attach(client, std::move(arrival));
}

Client* MatchServer::findAccount(AccountId account) const {
    const auto found = std::ranges::find_if(m_clients, [&](const auto& client) {
        return account != 0 && client->caller->account.id == account && !client->dismissal;
    });
    return found != m_clients.end() ? found->get() : nullptr;
}

Client* MatchServer::findPlayer(const QString& name) const {
    const auto found =
        std::ranges::find_if(m_clients, [looks = confusableSkeleton(cleanName(name))](const auto& client) {
            return client->looks == looks && !client->dismissal;
        });
    return found != m_clients.end() ? found->get() : nullptr;
}

bool MatchServer::isOnline(const QString& looks) const {
    return std::ranges::any_of(m_clients,
                               [&](const auto& client) { return client->looks == looks && !client->dismissal; });
}

Authenticator::Objection MatchServer::lackOfRoom(const HandshakeListener::Arrival& arrival, AccountId account) const {
    constexpr int mostConsoles = 32;
    if (!listening())
        return protocol::Close{tr("the host stopped the server")};
    if (arrival.hello.access == protocol::Console)
        return countOf(m_consoles) < mostConsoles
                   ? std::nullopt
                   : Authenticator::Objection(
                         {phrase("the server takes at most %1 panels at once", mostConsoles), protocol::Full});
    if (findAccount(account))
        // A stale token is that of the first login, which must not take the account back by itself.
        return arrival.hello.access == protocol::LogIn && !arrival.hello.token.isEmpty()
                   ? Authenticator::Objection({tr("your account logged in somewhere else"), protocol::Replaced})
                   : std::nullopt;
    if (countOf(m_clients) >= m_config.mostPlayers)
        return protocol::Close{tr("the server is full"), protocol::Full};
    const auto isAlike = [&](const auto& client) { return client->origin == arrival.origin; };
    if (!arrival.origin->exempt && std::ranges::count_if(m_clients, isAlike) >= m_config.mostPerAddress)
        return protocol::Close{phrase("the server takes at most %1 players from one address", m_config.mostPerAddress),
                               protocol::Full};
    return std::nullopt;
}

void MatchServer::admit(HandshakeListener::Arrival arrival, const Caller& caller) {
    const bool console = arrival.hello.access == protocol::Console;
    Client* client = console ? nullptr : findAccount(caller.account.id);
    if (client && client->channel)
        client->channel->close(tr("your account logged in somewhere else"), protocol::Replaced);
    if (!client)
        client = (console ? m_consoles : m_clients).emplace_back(std::make_unique<Client>(console)).get();
    client->caller = std::make_shared<Caller>(caller);
    if (caller.account.id == 0)
        client->caller->account.name = grantName(caller.account.name, [this](const QString& looks) {
            return isOnline(looks) || m_registry.roll()->findByLooks(looks);
        });
    client->looks = confusableSkeleton(client->name());
    client->token = newToken();
    attach(*client, std::move(arrival));
}

void MatchServer::attach(Client& client, HandshakeListener::Arrival arrival) {
    client.origin = arrival.origin;
    client.caller->address = arrival.address;
    client.attach(std::move(arrival.channel), m_now);
    client.send(protocol::Accept{protocol::version, client.name(), rulesVersion, client.token, m_config.name,
                                 client.match != nullptr, static_cast<int>(client.caller->account.role)});
    wake();
    if (client.console)
        return emit logged(phrase("%1 opened a console from %2", client.name(), client.origin->name), Topic::Server);
    if (client.match)
        client.match->resume(client);
    else
        sendListing(client);
    emit logged(phrase(client.match ? QT_TRANSLATE_NOOP("Fuseyard", "%1 is back, from %2")
                                    : QT_TRANSLATE_NOOP("Fuseyard", "%1 connected from %2"),
                       client.name(), client.origin->name),
                Topic::Players);
    m_changed = true;
}

void MatchServer::dismiss(Client& client, const protocol::Close& why) {
    if (client.channel)
        client.channel->close(why.reason, static_cast<protocol::Cause>(why.cause));
    if (Match* match = std::exchange(client.match, nullptr))
        match->remove(client);
    client.dismissal = why.reason;
}

Authenticator::Objection MatchServer::objectionTo(Client& client) {
    Caller& caller = *client.caller;
    const AccountSnapshot& roll = *m_registry.roll();
    if (caller.account.id == 0) {
        if (roll.findByLooks(client.looks))
            return protocol::Close{tr("your name now belongs to an account"), protocol::NameTaken};
        return m_reception.banOf(caller, client.looks, client.console);
    }
    const Account* present = roll.find(client.name());
    if (!present || present->id != caller.account.id)
        return protocol::Close{tr("your account was deleted"), protocol::WrongLogin};
    if (present->passwordHash != caller.account.passwordHash && present->passwordHash != caller.nextHash)
        return protocol::Close{tr("your account's password was changed"), protocol::WrongLogin};
    caller.account = *present;
    if (client.console && present->role < Role::Moderator)
        return protocol::Close{tr("that account is neither a moderator nor an administrator")};
    return m_reception.banOf(caller, client.looks, client.console);
}

void MatchServer::enforceRoll() {
    for (const auto* group : {&m_clients, &m_consoles})
        for (const auto& client : *group)
            if (const auto objection = client->dismissal ? std::nullopt : objectionTo(*client))
                dismiss(*client, *objection);
}

const Ban* MatchServer::muteOf(const Client& client) const {
    return client.caller->owner ? nullptr
                                : m_registry.roll()->banOf(Ban::Chat, client.looks, client.caller->address, m_turn.at);
}

} // namespace fuseyard
