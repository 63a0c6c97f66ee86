#pragma once

#include "editor/canvas/map_view.h"
#include "gamecore/collaboration/messages.h"

namespace fuseyard {

/// Describes where the designer is in a view, and what they have selected or are drawing. It is a few kilobytes at
/// most, so a very ragged selection becomes its bounds, and a very long stroke is cut short.
collab::Presence presenceIn(MapView& view);

inline QRectF rectOf(const collab::Area& area) {
    return {static_cast<double>(area.x), static_cast<double>(area.y), static_cast<double>(area.width),
            static_cast<double>(area.height)};
}

} // namespace fuseyard
