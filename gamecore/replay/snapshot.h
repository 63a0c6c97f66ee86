#pragma once

#include "gamecore/world/delta.h"
#include "gamecore/world/event.h"

/// A snapshot is what a view needs of a world, coded against the one before it, and the events between the two.
namespace fuseyard {

/// A recording has thirty a second.
inline constexpr int stepsPerSnapshot = 2;

inline QByteArray writeSnapshot(const World& from, const World& to, std::span<const Event> events) {
    ByteWriter out;
    writeDelta(from, to, Detail::Replicated, out);
    writeEvents(events, to, out);
    return out.bytes();
}

/// Nothing when the bytes were damaged; `world` must then be thrown away.
inline std::optional<Events> applySnapshot(World& world, QByteArrayView bytes) {
    ByteReader in(bytes);
    if (!applyDelta(world, in))
        return std::nullopt;
    Events events = readEvents(world, in);
    return in.failed() ? std::nullopt : std::optional(std::move(events));
}

} // namespace fuseyard
