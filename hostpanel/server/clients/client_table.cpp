#include "hostpanel/server/clients/client_table.h"

#include "hostpanel/accounts/names.h"
#include "hostpanel/accounts/passwords.h"

namespace fuseyard {

Client& ClientTable::add(bool console) {
    Clients& group = console ? m_consoles : m_players;
    group.push_back(std::make_unique<Client>(console));
    return *group.back();
}

void ClientTable::closeAll(const QString& reason) {
    forEach([&](Client& client) { client.closeConnection({reason}); });
    m_players.clear();
    m_consoles.clear();
}

void ClientTable::closePlayers(const QString& reason) {
    for (const std::unique_ptr<Client>& client : m_players)
        client->closeConnection({reason});
    m_players.clear();
}

void ClientTable::detachFrom(const Match& match, const QString& reason) {
    for (const std::unique_ptr<Client>& client : m_players) {
        if (client->match != &match)
            continue;
        client->match = nullptr;
        client->mayMissItsSeat = false;
        if (!client->isConnected())
            client->dismissal = reason;
    }
}

template <typename Predicate>
Client* ClientTable::findPlayer(const Predicate& matches) const {
    for (const std::unique_ptr<Client>& client : m_players)
        if (!client->dismissal && !client->onlyCalls && matches(*client))
            return client.get();
    return nullptr;
}

Client* ClientTable::findByAccount(AccountId account) const {
    if (account == 0)
        return nullptr;
    return findPlayer([&](const Client& client) { return client.account() == account; });
}

Client* ClientTable::findBySkeleton(const QString& nameSkeleton) const {
    return findPlayer([&](const Client& client) { return client.nameSkeleton == nameSkeleton; });
}

Client* ClientTable::findByName(const QString& name) const {
    return findBySkeleton(confusableSkeleton(cleanName(name)));
}

Client* ClientTable::findByResumeToken(const QByteArray& token) const {
    if (token.isEmpty())
        return nullptr;
    return findPlayer([&](const Client& client) { return client.match && secretsEqual(client.resumeToken, token); });
}

} // namespace fuseyard
