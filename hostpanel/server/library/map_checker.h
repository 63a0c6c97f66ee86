#pragma once

#include "hostpanel/accounts/worker.h"
#include "hostpanel/server/library/library_map.h"

#include <stop_token>

namespace fuseyard {

/// Validates a library's maps one after the other on a thread of its own, so that neither a server's start nor its
/// commands wait for that. Use it only from the thread that made it.
class MapChecker {
public:
    /// `checked` gets each map with its problems.
    explicit MapChecker(std::function<void(const LibraryMap&)> checked) : m_checked(std::move(checked)) {}
    /// Cancels the check that is running.
    ~MapChecker() { m_cancellation.request_stop(); }
    Q_DISABLE_COPY_MOVE(MapChecker)

    /// Takes the library as it is now. It fills in the problems of the maps that it has validated before, and begins
    /// to validate the others that await it. It forgets all maps that are not among these.
    void follow(std::vector<LibraryMap>& maps);
    bool busy() const { return m_worker.pending() > 0; }

private:
    void checkNext();
    void finishCheck(const LibraryMap& map);

    std::function<void(const LibraryMap&)> m_checked;
    std::map<QString, LibraryMap> m_validated; ///< The keys are names.
    std::deque<LibraryMap> m_queue;
    HostedMapPtr m_inCheck; ///< It is null unless a check is running whose outcome is still wanted.
    std::stop_source m_cancellation;
    Worker m_worker{"map checks"};
};

} // namespace fuseyard
