#pragma once

#include "hostpanel/server/library/hosted_map.h"

namespace fuseyard {

// In these functions, `rotation` is the server's list of maps, and a map is recognised in it by its name.

/// Returns the version of `map` that the rotation has now, or null if it has none.
HostedMapPtr currentVersionOf(const HostedMap& map, const std::vector<HostedMapPtr>& rotation);

/// Returns the map that follows `map`. If `map` is not in the rotation, that is the first one, or else `map` itself.
HostedMapPtr mapAfter(const HostedMapPtr& map, const std::vector<HostedMapPtr>& rotation);

/// Returns the maps to vote on after a game: a rematch, and then the next few maps, preferring those for `mode`.
std::vector<HostedMapPtr> voteChoicesAfter(const HostedMapPtr& map, const QString& mode,
                                           std::vector<HostedMapPtr> rotation);

} // namespace fuseyard
