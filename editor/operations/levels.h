#pragma once

#include "editor/document/document.h"

/// Adds, removes and reorders levels. Each function is one undo step. Doors, and objects that name a level, keep
/// leading to the same levels.
namespace fuseyard {

/// Adds a level at the end, with the settings and the layers of the current one, and with what its game needs to play
/// it. With its second level, a map gets its game's mode for campaigns, unless the designer chose another.
void addLevel(Document& document);
/// Inserts a copy of the current level after it. The copy's objects have new ids, and no links to other levels.
void duplicateLevel(Document& document);
/// Also removes the doors and the links that lead to the current level, and says so. The last level is not removed.
void removeLevel(Document& document);
void renameLevel(Document& document, int index, const QString& name);
void moveLevel(Document& document, int to);

} // namespace fuseyard
