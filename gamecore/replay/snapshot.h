#pragma once

#include "gamecore/world/delta.h"
#include "gamecore/world/event.h"

/// A snapshot holds what a view needs of a world, encoded as a delta against an earlier world, and the events between
/// the two. Servers send snapshots, and recordings store them.
namespace fuseyard {

/// A recording has thirty snapshots a second.
inline constexpr int stepsPerSnapshot = 2;

inline QByteArray writeSnapshot(const World& from, const World& to, std::span<const Event> events) {
    ByteWriter out;
    writeDelta(from, to, Detail::Replicated, out);
    writeEvents(events, to, out);
    return out.bytes();
}

/// Brings `world` up to date, and returns the events. Returns nothing if the bytes are damaged, and `world` must then
/// be thrown away.
inline std::optional<Events> applySnapshot(World& world, QByteArrayView bytes) {
    ByteReader in(bytes);
    if (!applyDelta(world, in))
        return std::nullopt;
    Events events = readEvents(world, in);
    if (in.failed())
        return std::nullopt;
    return events;
}

} // namespace fuseyard
