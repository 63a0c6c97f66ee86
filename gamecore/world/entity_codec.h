#pragma once

#include "gamecore/world/field_codec.h"
#include "gamecore/world/world.h"

/// The parts of a delta that hold entities and prefabs. docs/snapshots.md describes their bytes.
namespace fuseyard {

/// No id, tick or count of steps in a delta is higher.
inline constexpr int largestDeltaNumber = (1 << 30) - 1;

/// The three lists that turn the entities of one world into those of a later one. Each lacks the 0 that ends it, and is
/// empty if it has no entries.
struct EntityDelta {
    ByteWriter removals;
    ByteWriter changes;        ///< New entities, and the fields that changed.
    ByteWriter componentMasks; ///< For entities whose components were added, enabled or disabled.
};

EntityDelta diffEntities(const World& from, const World& to, Detail detail);

void readRemovals(World& world, ByteReader& in);
/// `ticks` of play lie between the two worlds.
void readChanges(World& world, Tick ticks, ByteReader& in);
void readComponentMasks(World& world, ByteReader& in);

void writeCatalogue(const Catalogue& catalogue, ByteWriter& out);
Catalogue readCatalogue(ByteReader& in);

} // namespace fuseyard
