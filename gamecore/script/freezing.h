#pragma once

#include "gamecore/script/sandbox.h"

/// Keeps scripts from storing anything in Lua between calls.
///
/// What a script remembered in a global, in its own table or in a local of its file would be in no saved game, snapshot
/// or hash, and would leak into the next world that borrows the program. So once a file has run, everything that it can
/// still reach is frozen. A frozen table is an empty shell: its entries move to a hidden table behind `__index`, and
/// `__newindex` raises an error. Scripts have neither `rawset` nor access to metatables, so they cannot get round that.
/// Lua cannot make a local read-only. So the locals are recorded, and compared and restored after each tick.

namespace fuseyard::script {

/// Freezes every table that the value on top of the stack leads to. Replaces that value with a list of the locals that
/// the functions on the way use, in which each takes three entries: a function, the number of its upvalue, and the
/// value.
void freezeAll(lua_State* lua);

/// A local that a script has assigned to.
struct ChangedLocal {
    QString name;
    int line = 0; ///< Where a function that uses it begins.
};

/// Resets the locals in a list from `freezeAll`, given by its reference in the registry. Returns the first that had
/// changed.
std::optional<ChangedLocal> resetLocals(lua_State* lua, int listReference);

/// Pushes the table that holds the entries of the one at `index`. Unless that is frozen, it is the same table.
void pushContents(lua_State* lua, int index);

} // namespace fuseyard::script
