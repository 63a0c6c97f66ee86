#include "hostpanel/server/clients/listing_publisher.h"

#include "hostpanel/server/matches/match_table.h"

namespace fuseyard {

bool ListingPublisher::isDue(std::int64_t now) const {
    constexpr Tick delayAfterChange = 6;
    return now - m_publishedAt >= (m_changed ? delayAfterChange : ticksPerSecond);
}

void ListingPublisher::publish(std::int64_t now) {
    m_changed = false;
    m_publishedAt = now;
    m_frame.clear();
    for (const std::unique_ptr<Client>& client : m_clients.players())
        if (!client->match || client->mayMissItsSeat)
            sendTo(*client);
}

void ListingPublisher::sendTo(Client& client) {
    if (m_frame.isEmpty()) {
        protocol::Listing listing{{}, m_matches.summaries()};
        for (const HostedMapPtr& map : m_matches.maps())
            listing.maps.push_back(map->listing);
        listing.online = static_cast<int>(m_clients.players().size());
        for (const std::unique_ptr<Client>& player : m_clients.players())
            if (!player->match && !player->onlyCalls && listing.names.size() < protocol::Listing::mostNames)
                listing.names.push_back(player->name());
        m_frame = protocol::encode(listing);
    }
    if (client.backedUp())
        return;
    if (client.lastListing != m_frame)
        client.sendFrame(m_frame);
    // Also when they are equal, so that all clients share one buffer.
    client.lastListing = m_frame;
}

} // namespace fuseyard
