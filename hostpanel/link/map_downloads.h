#pragma once

#include "gamecore/map/map.h"
#include "gamecore/protocol/messages.h"

namespace fuseyard {

/// The maps that a client has fetched or is fetching, by their hash. Nothing here touches the disk.
class MapDownloads {
public:
    /// The request to send, unless the map is here or on its way.
    std::optional<protocol::MapRequest> want(const protocol::MapHash& hash);
    /// Takes a part, and returns the request for the next while the map is not whole.
    Result<std::optional<protocol::MapRequest>> receive(const protocol::MapPart& part);

    /// Null until the map is whole.
    const Map* find(const protocol::MapHash& hash) const;
    qsizetype bytesOf(const protocol::MapHash& hash) const;

private:
    std::map<protocol::MapHash, QByteArray> m_partial;
    std::map<protocol::MapHash, Map> m_maps;
};

} // namespace fuseyard
