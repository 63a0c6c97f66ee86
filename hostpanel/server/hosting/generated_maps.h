#pragma once

#include "hostpanel/server/library/library_map.h"
#include "hostpanel/server/library/map_generator.h"

#include <QTimer>

namespace fuseyard {

class MatchServer;

/// Keeps a map ready for each generated name in a server's library. It replaces a new map as soon as a match has taken
/// it, and the level of the day at midnight in UTC. Until the next map is ready, the last one stays.
class GeneratedMaps final : public QObject {
public:
    /// `server` must outlive it. `changed` is called when a name has another map, or has failed to get one.
    GeneratedMaps(MatchServer& server, std::function<void()> changed);

    /// Takes the library as it is now. The names that have failed are tried again.
    void follow(const std::vector<LibraryMap>& library);
    /// Gives the library's generated entries their maps and their problems.
    void fillIn(std::vector<LibraryMap>& library) const;

    /// Calls `then` with the level of the day, or a map that no match has had. It does so at once if one is ready. The
    /// name need not be in the library.
    void obtain(const QString& name, const MapGenerator::Then& then);
    /// Does the same, but blocks, so no tick may call it.
    Result<HostedMapPtr> obtainNow(const QString& name);
    /// Calls `then` once the library's next map for that name has been generated, or at once if none is under way.
    void whenReady(const QString& name, const std::function<void()>& then);

private:
    /// What there is for one name.
    struct Entry {
        HostedMapPtr map;
        MapOrder order;     ///< That of the map, or of the error.
        QString error = {}; ///< Why the last order gave no map.
        bool isTaken = false;
        bool isPending = false;
    };

    MapOrder newOrderFor(const QString& name) const;
    /// Whether the entry's order is still one that would be given now.
    bool isCurrent(const Entry& entry) const;
    /// Returns null unless the name has a map that a new match should get.
    HostedMapPtr findUnused(const QString& name);
    /// Notes which maps the matches have taken, and orders those that are needed.
    void renew();
    void receive(const MapOrder& order, const Result<HostedMapPtr>& map);

    MatchServer& m_server;
    std::function<void()> m_changed;
    std::map<QString, Entry> m_entries;
    std::map<QString, std::vector<std::function<void()>>> m_waiting; ///< What `whenReady` is yet to call.
    QTimer m_dateCheck; ///< An idle server has no ticks in which to notice midnight.
};

} // namespace fuseyard
