#include "hostpanel/server/clients/listing_publisher.h"

#include "hostpanel/server/matches/match_table.h"

namespace fuseyard {

bool ListingPublisher::isDue(std::int64_t now) const {
    constexpr Tick delayAfterChange = 6;
    return now - m_publishedAt >= (m_changed ? delayAfterChange : ticksPerSecond);
}

void ListingPublisher::publish(std::int64_t now) {
    if (std::exchange(m_changed, false))
        ++m_changeRevision;
    m_publishedAt = now;
    m_withoutMaps.clear();
    for (const std::unique_ptr<Client>& client : m_clients.players())
        if (!client->match || client->mayMissItsSeat)
            sendTo(*client);
}

void ListingPublisher::sendTo(Client& client) {
    if (client.backedUp())
        return;
    if (m_withoutMaps.isEmpty())
        encode();
    if (!isWorthSendingTo(client))
        return;
    const bool needsMaps = client.lastListing.mapsRevision != m_mapsRevision || client.capabilities().isFirstRelease;
    client.sendFrame(needsMaps ? m_withMaps : m_withoutMaps);
    client.lastListing = {m_mapsRevision, m_changeRevision, m_withoutMaps, m_publishedAt};
}

void ListingPublisher::encode() {
    protocol::Listing listing;
    for (const HostedMapPtr& map : m_matches.maps())
        listing.maps.push_back(map->listing);
    const QByteArray onlyMaps = protocol::encode(listing);
    if (std::exchange(m_onlyMaps, onlyMaps) != onlyMaps)
        ++m_mapsRevision;

    listing.matches = m_matches.summaries();
    listing.online = static_cast<int>(m_clients.players().size());
    for (const std::unique_ptr<Client>& player : m_clients.players())
        if (!player->match && !player->onlyCalls && listing.names.size() < protocol::Listing::mostNames)
            listing.names.push_back(player->name());
    m_withMaps = protocol::encode(listing);
    listing.maps.clear();
    listing.keepsMaps = true;
    m_withoutMaps = protocol::encode(listing);
}

/// A client of release 1.0 takes every Listing as whole, so it hears of mere clocks and scores less often, the more
/// maps there are.
bool ListingPublisher::isWorthSendingTo(const Client& client) const {
    constexpr qsizetype mapBytesPerSecond = 1000;
    const SentListing& last = client.lastListing;
    if (last.mapsRevision != m_mapsRevision)
        return true;
    if (last.withoutMaps == m_withoutMaps)
        return false;
    if (!client.capabilities().isFirstRelease || last.changeRevision != m_changeRevision)
        return true;
    return (m_publishedAt - last.sentAt) * mapBytesPerSecond >= m_onlyMaps.size() * ticksPerSecond;
}

} // namespace fuseyard
