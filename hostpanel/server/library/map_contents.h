#pragma once

#include "gamecore/analysis/navigation_job.h"
#include "gamecore/rules/content.h"

#include <mutex>

namespace fuseyard {

/// Makes a map's content for each mode when that is first needed, and then keeps it. Any thread may use it.
///
/// A tick may be the one that asks, so the answer must be quick. A small map is built in about a millisecond, and until
/// then costs only the memory of the map itself. A large one keeps the content that it was read with, and that is only
/// copied for the other modes.
class MapContents {
public:
    /// `built` must have been built from `map`. That shows that building it again cannot fail.
    MapContents(Map map, const ContentPtr& built);

    /// Returns null if the map's game has no such mode.
    ContentPtr contentFor(const QString& mode);
    /// The mode must exist. A navigation takes megabytes, so a job is shared only for as long as someone holds it.
    std::shared_ptr<NavigationJob> botNavigationFor(const QString& mode);
    /// Returns the content in the mode that it was read with, without keeping it if it has to be built.
    ContentPtr temporaryContent();
    /// Returns whether it holds the content of any mode.
    bool isPrepared();

private:
    ContentPtr build() const;

    const Map m_map;
    const PlayOptions m_options;
    std::mutex m_mutex; ///< It guards the members below.
    std::map<QString, ContentPtr> m_contents;
    std::map<QString, std::weak_ptr<NavigationJob>> m_botNavigation;
};

/// Returns what `buildContent` gives for the same map and options, but in another mode of its game.
Content withMode(Content content, const Mode& mode);

} // namespace fuseyard
