#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"
#include "gamecore/protocol/messages.h"

namespace fuseyard {

/// The maps that a client has fetched or is fetching, by their hash. That alone names a map's file in the cache.
class MapDownloads {
public:
    /// With no folder, nothing is kept on the disk.
    explicit MapDownloads(QString cacheFolder = {}) : m_cacheFolder(std::move(cacheFolder)) {}

    /// The request to send, unless the map is here, in the cache, or on its way.
    std::optional<protocol::MapRequest> want(const protocol::OfferedMap& map);
    /// Takes a part, and returns the request for the next while the map is not whole.
    Result<std::optional<protocol::MapRequest>> receive(const protocol::MapPart& part);
    /// For a new connection, which knows nothing of the requests on the old one.
    void forgetUnfinished() { m_partial.clear(); }

    /// Null until the map is whole.
    const Map* find(const protocol::MapHash& hash) const;
    qsizetype bytesOf(const protocol::MapHash& hash) const;
    /// Whether a map that is only wanted for its picture may be fetched now. A server could list thousands.
    bool hasRoomForAPicture(const protocol::OfferedMap& map) const;

private:
    struct Download {
        int size = 0;
        QByteArray bytes = {};
    };

    Result<> adopt(const protocol::MapHash& hash, const QByteArray& file);
    QString pathOf(const protocol::MapHash& hash) const;
    void keep(const protocol::MapHash& hash, const QByteArray& file) const;

    QString m_cacheFolder;
    std::map<protocol::MapHash, Download> m_partial;
    std::map<protocol::MapHash, Map> m_maps;
    int m_attempts = 0;
};

} // namespace fuseyard
