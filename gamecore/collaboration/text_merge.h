#pragma once

#include "gamecore/collaboration/rebase.h"

namespace fuseyard::collab {

/// Begins the line that `mergeScript` puts between two versions.
inline constexpr QLatin1String clashMark("-- CLASH: ");

/// Two edits of one text, joined.
struct MergedText {
    QString text;
    bool hasClash = false; ///< Both have changed the same lines.
};

/// Joins two edits of one text, line by line. Where both have changed the same lines, both versions of them are kept,
/// `first`'s above, so that nobody's words are lost. A `divider` is put between them as a line of its own.
MergedText mergeText(const QString& base, const QString& first, const QString& second, const QString& divider = {});
/// Does the same with a Lua comment as the divider.
MergedText mergeScript(const QString& base, const QString& first, const QString& second);

/// Takes back the lines that an undo changes in each script, unless others have changed the same ones, and writes the
/// result into `onto`. Returns what is left of the undo.
Edit undoInScripts(Edit undo, Map& onto);

/// Keeps the words of both authors in each script, and each comment above a line, that both have changed.
/// `merged` is `onto` with the edit carried over. Returns the names of the scripts in which the edits clash.
QStringList mergeTexts(const Edit& edit, const Map& onto, Map& merged);

} // namespace fuseyard::collab
