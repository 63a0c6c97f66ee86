#pragma once

#include "gamecore/map/map.h"

/// What a map's scripts need from a client. No Lua runs: the answers come from the words in the map's own scripts. So a
/// member whose name a script computes is missed, and a table's field with the name of such a member counts as it.
namespace fuseyard::script {

/// Whether a script reads the pointer's position or a player's view. Clients report those only then, because they
/// change in nearly every tick.
bool readsPointerOrView(const Map& map);

/// Whether the map declares actions, or its scripts use something else that a client of release 1.0 cannot show or
/// send. Hooks, physics and modules need nothing of a client.
bool needsNewerClient(const Map& map);

} // namespace fuseyard::script
