#pragma once

#include "hostpanel/server/clients/client.h"

namespace fuseyard {

/// Owns a server's clients: its players, who may be spectators or in no match, and its consoles.
class ClientTable {
public:
    using Clients = std::vector<std::unique_ptr<Client>>;

    Client& add(bool console);
    /// Visits the players and then the consoles, each in their order of arrival.
    template <typename Visit>
    void forEach(const Visit& visit) {
        for (const Clients* group : {&m_players, &m_consoles})
            for (const std::unique_ptr<Client>& client : *group)
                visit(*client);
    }
    /// Visits them in the same order, and destroys those for which `isGone` returns true.
    template <typename Predicate>
    void removeIf(const Predicate& isGone) {
        for (Clients* group : {&m_players, &m_consoles})
            std::erase_if(*group, [&](const std::unique_ptr<Client>& client) { return isGone(*client); });
    }
    /// Tells all clients why, and destroys them. Their matches must be gone already.
    void closeAll(const QString& reason);
    /// Does the same for the players alone.
    void closePlayers(const QString& reason);
    /// Sends the players of a match that is being closed back to the listing. Those who are away are dismissed.
    void detachFrom(const Match& match, const QString& reason);

    const Clients& players() const { return m_players; }
    const Clients& consoles() const { return m_consoles; }
    int consoleCount() const { return static_cast<int>(m_consoles.size()); }
    bool empty() const { return m_players.empty() && m_consoles.empty(); }

    // These find a player who has not been dismissed, or return null.
    Client* findByAccount(AccountId account) const;
    Client* findBySkeleton(const QString& nameSkeleton) const;
    /// A name that only looks like the player's matches too.
    Client* findByName(const QString& name) const;
    /// Only a player who is in a match can be found by their token.
    Client* findByResumeToken(const QByteArray& token) const;

private:
    template <typename Predicate>
    Client* findPlayer(const Predicate& matches) const;

    Clients m_players;
    Clients m_consoles;
};

} // namespace fuseyard
