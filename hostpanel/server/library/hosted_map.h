#pragma once

#include "gamecore/protocol/messages.h"
#include "gamecore/rules/content.h"

namespace fuseyard {

/// A map that a server offers, ready to be sent and played. Immutable, so threads and matches share it.
struct HostedMap {
    protocol::OfferedMap listing;
    QByteArray file;
    std::map<QString, ContentPtr> contents; ///< By mode, as are the guides.
    std::map<QString, BotNavigationPtr> guides;

    /// An empty mode is the map's own.
    Result<ContentPtr> contentFor(const QString& mode) const;
};

using HostedMapPtr = std::shared_ptr<const HostedMap>;

/// `host.settings` may hold keys of any game; each map takes those of its own.
Result<HostedMapPtr> makeOffer(const QString& name, const Map& map, const PlayOptions& host = {});

/// Fails for a key that no game knows, or a value that does not fit its key.
Result<> checkHostSetting(const QString& key, const QString& value);

} // namespace fuseyard
