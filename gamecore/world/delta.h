#pragma once

#include "gamecore/world/field_codec.h"
#include "gamecore/world/world.h"

namespace fuseyard {

/// Writes what turns `from` into `to`, two worlds of the same content. From a blank world, that is a whole snapshot.
void writeDelta(const World& from, const World& to, Detail detail, ByteWriter& out);

/// Turns the delta's `from` into its `to`. On false the bytes were damaged and `world` must be thrown away.
[[nodiscard]] bool applyDelta(World& world, ByteReader& in);

} // namespace fuseyard
