#pragma once

#include "gamecore/world/component_type.h"

namespace fuseyard {

/// Has an entity drawn among the tile layers, where its object layer lies. Without it, it is drawn with the players.
struct Plane {
    static constexpr ComponentInfo info{
        .number = 58, .name = "plane", .presence = Presence::Attachment, .hiddenFromScripts = true};
    static Fields fields();

    int layersBehind = 0;

    bool operator==(const Plane&) const = default;
};

} // namespace fuseyard
