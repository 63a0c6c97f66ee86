#pragma once

#include "hostpanel/server/config/server_config.h"
#include "hostpanel/server/library/map_authors.h"
#include "hostpanel/server/library/map_library.h"

namespace fuseyard {

/// Takes in the maps that players send, and keeps them apart from the library until the host has approved them. Nearly
/// every function reads or writes files. The names are those of `protocol::submittedMapName`.
class Submissions {
public:
    /// `library` must outlive it.
    Submissions(const QString& dataFolder, MapLibrary& library)
        : m_folder(dataFolder + "/submissions"), m_library(library) {}

    /// Reads the maps that were waiting when the server last ran.
    void load();
    const std::vector<LibraryMap>& waiting() const { return m_waiting; }

    /// Checks a map, and stores it in place of any waiting one of that name. A version that is in the library stays
    /// there meanwhile. If the config asks for no approval, the map goes into the library at once. Only the author of a
    /// map may send another version of it.
    Result<> submit(const QString& name, const QByteArray& packed, const MapAuthor& author, const ServerConfig& config);
    /// Moves a map into the library, and offers it. If `hash` is given, the map must still be that version.
    Result<> approve(const QString& name, const protocol::MapHash& hash);
    Result<> reject(const QString& name);

private:
    Result<LibraryMap> check(const QString& name, const QByteArray& packed) const;
    /// Returns the authors of all maps as they are once `author` has submitted this one. Fails if it is another's.
    Result<MapAuthors> claim(const QString& name, const MapAuthor& author, std::span<const LibraryMap> library) const;
    QString authorsPath() const { return m_folder + "/authors.json"; }
    QString pathOf(const QString& name) const;

    QString m_folder;
    MapLibrary& m_library;
    std::vector<LibraryMap> m_waiting;
};

/// Fails if a map of that name would be one more than its author, or all players together, may have on the server.
Result<> checkQuota(const QString& name, std::span<const LibraryMap> library, std::span<const LibraryMap> waiting,
                    const ServerConfig& config);

} // namespace fuseyard
