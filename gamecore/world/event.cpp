#include "gamecore/world/event.h"

#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/world/world.h"

#include <algorithm>
#include <limits>

namespace fuseyard {

namespace {

/// The lowest bits of an event's first number, whose rest is its kind.
enum EventForm : std::uint8_t { AtItsPlayer = 1, WithCause = 2, WithPlayerAndLevel = 4, FormBits = 3 };

} // namespace

void writeEvents(std::span<const Event> events, const World& after, ByteWriter& out) {
    const auto put = [&](std::initializer_list<int> values) {
        for (const int value : values)
            out.number(static_cast<std::uint64_t>(value));
    };
    for (const Event& event : events) {
        const Entity* player = event.player != 0 ? after.findPlayer(event.player) : nullptr;
        const Vec away = player ? player->body().box().centre() - event.at : Vec();
        const bool near = player && player->prefab == event.prefab && player->body().level == event.level &&
                          away.x.abs() + away.y.abs() < tileLength;
        const bool placed = !near && (event.player != 0 || event.level != 0);
        put({static_cast<int>(event.kind) << FormBits | (near ? AtItsPlayer : 0) | (event.cause != 0 ? WithCause : 0) |
             (placed ? WithPlayerAndLevel : 0)});
        if (near)
            put({event.player});
        else
            put({std::max(0, event.at.x.raw() / Fixed::scale), std::max(0, event.at.y.raw() / Fixed::scale),
                 event.prefab});
        if (placed)
            put({event.player, event.level});
        if (event.cause != 0)
            put({event.cause});
    }
}

Events readEvents(const World& after, ByteReader& in) {
    constexpr int any = std::numeric_limits<int>::max();
    constexpr int farthest = 2 * static_cast<int>(limits::coordinate);
    constexpr int mostKept = 10'000;
    Events events;
    while (!in.atEnd()) {
        const int head = in.upTo(255 << FormBits);
        Event event;
        event.kind = static_cast<EventKind>(head >> FormBits);
        if ((head & AtItsPlayer) == 0) {
            event.at = {Fixed::units(in.upTo(farthest)), Fixed::units(in.upTo(farthest))};
            event.prefab = in.upTo(any);
        } else if (const Entity* player = after.findPlayer(in.upTo(any))) {
            event = {event.kind, player->body().level, player->body().box().centre(), player->prefab,
                     player->get<Player>().id};
        } else {
            in.fail();
        }
        if ((head & WithPlayerAndLevel) != 0) {
            event.player = in.upTo(any);
            event.level = in.upTo(limits::levels);
        }
        event.cause = (head & WithCause) != 0 ? in.upTo(any) : 0;
        if (head >> FormBits < countOf(eventNames) && countOf(events) < mostKept)
            events.push_back(event);
    }
    return events;
}

} // namespace fuseyard
