#include "gamecore/world/event.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"

#include <algorithm>
#include <limits>

namespace fuseyard {

void writeEvents(std::span<const Event> events, ByteWriter& out) {
    out.number(events.size());
    for (const Event& event : events) {
        const int x = std::max(0, event.at.x.raw() / Fixed::scale);
        const int y = std::max(0, event.at.y.raw() / Fixed::scale);
        for (const int value :
             {static_cast<int>(event.kind), event.level, x, y, event.prefab, event.player, event.cause})
            out.number(static_cast<std::uint64_t>(value));
    }
}

Events readEvents(ByteReader& in) {
    constexpr int any = std::numeric_limits<int>::max();
    constexpr int farthest = 2 * static_cast<int>(limits::coordinate);
    Events events;
    for (int left = in.count(); left > 0 && !in.failed(); --left) {
        const int kind = in.upTo(255);
        const Event event{static_cast<EventKind>(kind),
                          in.upTo(limits::levels),
                          {Fixed::units(in.upTo(farthest)), Fixed::units(in.upTo(farthest))},
                          in.upTo(any),
                          in.upTo(any),
                          in.upTo(any)};
        if (kind < countOf(eventNames))
            events.push_back(event);
    }
    return events;
}

} // namespace fuseyard
