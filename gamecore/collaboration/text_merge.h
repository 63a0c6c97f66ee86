#pragma once

#include "gamecore/collaboration/rebase.h"

namespace fuseyard::collab {

/// Two edits of one text, joined.
struct MergedText {
    QString text;
    bool hasClash = false; ///< Both have changed the same lines.
};

/// Joins two edits of one text, line by line. Where both have changed the same lines, both versions of them are kept,
/// `first`'s above, so that nobody's words are lost.
MergedText mergeText(const QString& base, const QString& first, const QString& second);

/// Keeps the words of both authors in each script, and each comment above a line, that both have changed.
/// `merged` is `onto` with the edit carried over. Returns the names of the scripts in which the edits clash.
QStringList mergeTexts(const Edit& edit, const Map& onto, Map& merged);

} // namespace fuseyard::collab
