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

bool isAtItsPlayer(const Event& event, const World& after) {
    const Entity* player = event.player != 0 ? after.findPlayer(event.player) : nullptr;
    if (!player || player->prefab != event.prefab || player->body().level != event.level)
        return false;
    const Vec away = player->body().box().centre() - event.at;
    return away.x.abs() + away.y.abs() < tileLength;
}

void writeEvent(const Event& event, const World& after, ByteWriter& out) {
    const auto put = [&out](int value) { out.number(static_cast<std::uint64_t>(value)); };
    const bool atItsPlayer = isAtItsPlayer(event, after);
    const bool withPlayerAndLevel = !atItsPlayer && (event.player != 0 || event.level != 0);
    int head = static_cast<int>(event.kind) << FormBits;
    head |= atItsPlayer ? AtItsPlayer : 0;
    head |= withPlayerAndLevel ? WithPlayerAndLevel : 0;
    head |= event.cause != 0 ? WithCause : 0;
    put(head);
    if (atItsPlayer) {
        put(event.player);
    } else {
        put(std::max(0, event.at.x.raw() / Fixed::scale));
        put(std::max(0, event.at.y.raw() / Fixed::scale));
        put(event.prefab);
    }
    if (withPlayerAndLevel) {
        put(event.player);
        put(event.level);
    }
    if (event.cause != 0)
        put(event.cause);
}

} // namespace

void writeEvents(std::span<const Event> events, const World& after, ByteWriter& out) {
    for (const Event& event : events)
        writeEvent(event, after, out);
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
