#pragma once

#include "gamecore/map/map.h"

#include <QStringList>

namespace fuseyard {

/// The outcome of a merge. Both maps have every change of both sides, and they differ only where those conflict.
struct MergeResult {
    Map favouringOurs;
    Map favouringTheirs;
    QStringList conflicts;
};

/// Merges cell by cell, object by object and key by key. It never guesses: where it cannot tell what an edit means on
/// the other side, that is a conflict. A base without levels stands for a map that both sides added.
MergeResult mergeMaps(const Map& base, const Map& ours, const Map& theirs);

} // namespace fuseyard
