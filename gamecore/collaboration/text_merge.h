#pragma once

#include "gamecore/collaboration/rebase.h"

namespace fuseyard::collab {

/// Joins two edits of one text, line by line. Each edit counts as one run of lines, from its first change to its last.
/// If the two runs overlap, both versions of them are kept, `first`'s above, so that nobody's words are lost.
QString mergeText(const QString& base, const QString& first, const QString& second);

/// Keeps the words of both authors in each script, and each comment above a line, that both have changed.
/// `merged` is `onto` with the edit carried over.
void mergeTexts(const Edit& edit, const Map& onto, Map& merged);

} // namespace fuseyard::collab
