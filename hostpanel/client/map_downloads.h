#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/map/map.h"
#include "gamecore/protocol/menu_messages.h"

namespace fuseyard {

/// The maps that a client has fetched or is fetching, by their hashes. The hash also names a map's file in the cache,
/// so nothing that a server says can choose a path. When the cache is full, the maps used longest ago are removed.
class MapDownloads {
public:
    /// Without a folder, nothing is kept on the disk.
    explicit MapDownloads(QString cacheFolder = {}) : m_cacheFolder(std::move(cacheFolder)) {}

    /// Returns the request to send, or nothing if the map is already here, was in the cache, or is on its way.
    std::optional<protocol::MapRequest> request(const protocol::OfferedMap& map);
    /// Takes a part. Returns the request for the next one, or nothing if the map is whole or was not asked for.
    Result<std::optional<protocol::MapRequest>> receive(const protocol::MapPart& part);
    /// Call this for a new connection, which knows nothing of the requests on the old one.
    void forgetUnfinished() { m_partial.clear(); }

    /// Returns null until the map is whole.
    const Map* find(const protocol::MapHash& hash) const;
    /// Returns how many bytes of an unfinished download have arrived.
    qsizetype bytesOf(const protocol::MapHash& hash) const;
    /// Returns whether a map that is wanted only for its thumbnail may be fetched now. A server could list thousands.
    bool mayFetchThumbnail(const protocol::OfferedMap& map) const;

private:
    /// A map of which some parts have arrived.
    struct Download {
        int size = 0;
        QByteArray bytes = {};
    };

    Result<> verifyAndParse(const protocol::MapHash& hash, const QByteArray& file);
    QString cachePathOf(const protocol::MapHash& hash) const;
    void markAsUsed(const protocol::MapHash& hash) const;
    void storeInCache(const protocol::MapHash& hash, const QByteArray& file) const;

    QString m_cacheFolder;
    std::map<protocol::MapHash, Download> m_partial;
    std::map<protocol::MapHash, Map> m_maps;
    int m_attempts = 0; ///< How many maps were asked for.
};

} // namespace fuseyard
