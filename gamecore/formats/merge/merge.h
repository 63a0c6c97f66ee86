#pragma once

#include "gamecore/map/map.h"

#include <QStringList>

namespace fuseyard {

/// The two maps have every change of both sides, and differ only where those conflict.
struct Merged {
    Map favouringOurs;
    Map favouringTheirs;
    QStringList conflicts;
};

/// Cell by cell, object by object and key by key. It never guesses: where it cannot tell what an edit meant on the
/// other side, that is a conflict. A base with no levels stands for a map that both sides added.
Merged mergeMaps(const Map& base, const Map& ours, const Map& theirs);

} // namespace fuseyard
