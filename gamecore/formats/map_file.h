#pragma once

#include "gamecore/formats/export.h"

namespace fuseyard {

struct OpenOptions {
    QString dialect = {}; ///< Overrules the guess for Bombeirb, as `doors` does its door scheme.
    QString doors = {};
    QString campaign = {}; ///< Which of those in a folder.
    bool repair = false;   ///< Mend broken Bombeirb levels, instead of refusing them.
    Progress progress = {};
    /// Files in these may be packed with the map, as may those in its own folder and its git work tree.
    QStringList allowedFolders = {};
};

struct OpenedMap {
    Map map;
    MapLocation place = {};
    Warnings warnings = {};
    Warnings repairs = {};
    /// The file does not say what collides or what its objects are, so a designer should be asked.
    bool guessed = false;
    /// Where the files that it names are. Also a format that is never written has one; a built-in map has none.
    QString folder = {};
    QStringList allowedFolders = {}; ///< As it was opened with.
    QStringList sources = {};        ///< Every file that was read for it.
};

/// Opens a file in any known format, a Bombeirb folder, or a built-in map by its name. The format is told from the
/// content. A save of it that was interrupted is undone first.
Result<OpenedMap> openMap(const QString& path, const OpenOptions& options = {});

/// In Fuseyard's own format.
Result<> saveMap(const Map& map, const QString& path);

/// A file's name without its folder and ending, which names a map that has no name of its own.
QString mapNameOf(const QString& path);

} // namespace fuseyard
