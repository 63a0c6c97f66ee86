#pragma once

#include "hostpanel/server/clients/client_table.h"

namespace fuseyard {

class MatchTable;

/// Keeps the players who are in no match up to date with the list of maps and matches. The list is encoded once for
/// all of them, and sent soon after a change, or else once a second, because clocks and scores move on by themselves.
/// The maps are sent only when they have changed.
class ListingPublisher {
public:
    /// Both must outlive it.
    ListingPublisher(const MatchTable& matches, const ClientTable& clients) : m_matches(matches), m_clients(clients) {}

    void markChanged() { m_changed = true; }
    bool hasChanges() const { return m_changed; }
    bool isDue(std::int64_t now) const;

    void publish(std::int64_t now);
    /// Sends the list as it was last published, unless the client has it already or is backed up.
    void sendTo(Client& client);

private:
    void encode();
    bool isWorthSendingTo(const Client& client) const;

    const MatchTable& m_matches;
    const ClientTable& m_clients;
    QByteArray m_withoutMaps; ///< It is empty until someone needs it.
    QByteArray m_withMaps;
    QByteArray m_onlyMaps; ///< It shows whether the maps have changed.
    int m_mapsRevision = 0;
    int m_changeRevision = 1; ///< It counts the changes other than of clocks and scores.
    bool m_changed = false;
    std::int64_t m_publishedAt = 0;
};

} // namespace fuseyard
