#pragma once

#include "gamecore/protocol/messages.h"
#include "hostpanel/server/library/map_contents.h"

namespace fuseyard {

/// Whether a map is played again and again, or was generated for one match or round.
enum class MapUse : std::uint8_t { Repeated, Single };

/// A map that a server hosts, ready to be listed and sent, and known to be playable. Threads and matches share it.
struct HostedMap {
    protocol::OfferedMap listing;          ///< What players are told of it.
    QByteArray file;                       ///< What players download.
    PlayOptions options;                   ///< Its mode, and those of the host's settings that its game has.
    std::unique_ptr<MapContents> contents; ///< What matches are played on. It is never null.
    std::set<QString> modesOfFirstRelease; ///< The modes in which a client of release 1.0 can play it.

    /// The id under which its best times are kept. It is empty unless the map suits a race, and its use is repeated.
    QString course;
    MapUse use = MapUse::Repeated;

    /// An empty mode stands for the map's own.
    Result<ContentPtr> contentFor(const QString& mode) const;
    /// Returns the text that tells a client that it is too old for this map.
    QString upgradeAdvice() const;
    ContentPtr defaultContent() const { return contents->contentFor(listing.mode); }
};

using HostedMapPtr = std::shared_ptr<const HostedMap>;

/// A hosted map in one of its modes.
struct MapSelection {
    HostedMapPtr map;
    ContentPtr content;
};

/// Fails if the map cannot be played. It is slow for a large map, so no tick may call it. `host.settings` may hold keys
/// of any game, and the map takes only those of its own.
Result<HostedMapPtr> makeHostedMap(const QString& name, const Map& map, const PlayOptions& host = {},
                                   MapUse use = MapUse::Repeated);

/// Fails for a key that no game knows, or a value that does not fit its key.
Result<> checkHostSetting(const QString& key, const QString& value);

} // namespace fuseyard
