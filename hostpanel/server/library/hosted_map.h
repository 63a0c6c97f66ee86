#pragma once

#include "gamecore/analysis/navigation_job.h"
#include "gamecore/protocol/messages.h"
#include "gamecore/rules/content.h"

namespace fuseyard {

/// A map that a server hosts, ready to be sent and played. It is immutable, so threads and matches share it.
struct HostedMap {
    protocol::OfferedMap listing;           ///< What players are told of it.
    QByteArray file;                        ///< What players download.
    std::map<QString, ContentPtr> contents; ///< There is one for each mode of its game.
    std::set<QString> modesOfFirstRelease;  ///< The modes in which a client of release 1.0 can play it.
    /// There is one for each mode. The first match that has bots starts it.
    std::map<QString, std::shared_ptr<NavigationJob>> botNavigation;

    QString course; ///< The id under which its best times are kept. It is empty unless the map suits a race.

    /// An empty mode stands for the map's own.
    Result<ContentPtr> contentFor(const QString& mode) const;
    /// Returns the text that tells a client that it is too old for this map.
    QString upgradeAdvice() const;
    const ContentPtr& defaultContent() const { return contents.at(listing.mode); }
};

using HostedMapPtr = std::shared_ptr<const HostedMap>;

/// A hosted map in one of its modes.
struct MapSelection {
    HostedMapPtr map;
    ContentPtr content;
};

/// Builds all that a match needs of a map, so that no tick has to wait for it. `host.settings` may hold keys of any
/// game, and the map takes only those of its own.
Result<HostedMapPtr> makeHostedMap(const QString& name, const Map& map, const PlayOptions& host = {});

/// Fails for a key that no game knows, or a value that does not fit its key.
Result<> checkHostSetting(const QString& key, const QString& value);

} // namespace fuseyard
