#pragma once

#include "gamecore/collaboration/write_log.h"
#include "gamecore/map/map.h"

#include <QStringList>

/// Repeats an edit on another version of its map. The server, the editors, undo and taking back all use this.
///
/// An edit is a pair of maps. Its numbers are relative, so the three versions are first rewritten until equal numbers
/// mean the same: tilesets get common ids, links between levels become symbols, and each level is laid over the same
/// extent. Then whatever differs within the pair is written into the third map, cell by cell and property by property.
namespace fuseyard::collab {

/// A map before and after one edit. Both must pass `checkMapShape`.
struct Edit {
    Map before;
    Map after;

    Edit inverse() const { return {after, before}; }
};

/// Who wins where an edit meets a change that it did not know of.
struct Precedence {
    /// By default the edit wins, as the last writer. One that yields changes only what is still as it expects.
    bool yields = false;
    /// An edit that yields also spares all that this log has seen written after `since`.
    const WriteLog* log = nullptr;
    WriteLog::Stamp since = 0;
};

/// The outcome of repeating an edit. The map always passes `checkMapShape`.
struct Rebased {
    Map map;
    QStringList losses = {}; ///< A sentence for each part of the edit that could not be carried over.
};

/// The most sentences in a list of losses.
inline constexpr qsizetype mostLosses = 20;

Rebased rebase(const Edit& edit, const Map& onto, const Precedence& precedence = {});

/// Notes in the log all that the edit wrote, under a new stamp. What a resize or a reorder only moved does not count.
void noteWrites(const Edit& edit, WriteLog& log);

} // namespace fuseyard::collab
