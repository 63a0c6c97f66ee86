#include "hostpanel/server/matches/map_rotation.h"

#include "hostpanel/server/matches/map_vote.h"

#include <algorithm>

namespace fuseyard {
namespace {

auto hasNameOf(const HostedMap& map) {
    return [&map](const HostedMapPtr& other) { return other->listing.name == map.listing.name; };
}

} // namespace

HostedMapPtr currentVersionOf(const HostedMap& map, const std::vector<HostedMapPtr>& rotation) {
    const auto found = std::ranges::find_if(rotation, hasNameOf(map));
    return found != rotation.end() ? *found : nullptr;
}

HostedMapPtr mapAfter(const HostedMapPtr& map, const std::vector<HostedMapPtr>& rotation) {
    if (rotation.empty())
        return map;
    auto next = std::ranges::find_if(rotation, hasNameOf(*map));
    if (next != rotation.end())
        ++next;
    return next != rotation.end() ? *next : rotation.front();
}

std::vector<HostedMapPtr> voteChoicesAfter(const HostedMapPtr& map, const QString& mode,
                                           std::vector<HostedMapPtr> rotation) {
    // A rematch keeps the mode, so it can take a newer version of the map only if that is for the same game.
    const HostedMapPtr newer = currentVersionOf(*map, rotation);
    const bool isSingleUse = map->use == MapUse::Single;
    const HostedMapPtr rematch = newer && newer->listing.game == map->listing.game && !isSingleUse ? newer : map;

    std::rotate(rotation.begin(), std::ranges::find_if(rotation, hasNameOf(*map)), rotation.end());
    // After a generated map, the next one of its kind is a choice of its own.
    if (!isSingleUse || newer == map)
        std::erase_if(rotation, hasNameOf(*map));
    std::ranges::stable_partition(rotation, [&](const HostedMapPtr& other) { return other->listing.mode == mode; });
    rotation.insert(rotation.begin(), rematch);
    rotation.resize(std::min(rotation.size(), MapVote::maxChoices));
    return rotation;
}

} // namespace fuseyard
