#pragma once

#include "gamecore/formats/export.h"

namespace fuseyard {

/// What the user can decide about how a map is opened.
struct OpenOptions {
    /// These replace the map's own `gameOptions`. Empty values, and the options of other games, have no effect.
    Properties gameOptions = {};
    QString campaign = {}; ///< The campaign to open, if the path is a folder that holds several.
    bool repair = false;   ///< Whether a format that can repair damaged files does so, instead of refusing them.
    Progress progress = {};
    /// Files in these folders may be packed with the map, like those in its own folder and in its git work tree.
    QStringList allowedFolders = {};
};

/// A map that was just read, with where it came from and what the user should be told about it.
struct OpenedMap {
    Map map;
    MapLocation place = {}; ///< Where it is saved. The path is empty for a built-in map and for a read-only format.
    Warnings warnings = {};
    Warnings repairs = {}; ///< What `OpenOptions::repair` changed.
    /// The file does not say what collides or what its objects are, so the designer should confirm the guesses.
    bool guessed = false;
    /// The folder in which the files that it names are looked for. It is empty only for a built-in map.
    QString folder = {};
    QStringList allowedFolders = {}; ///< A copy of `OpenOptions::allowedFolders`.
    QStringList sources = {};        ///< Every file that was read for it.
};

/// Opens a file or folder in any registered format, or a built-in map by its name. The format is detected from the
/// content. If a save of the map was interrupted, that save is rolled back first.
Result<OpenedMap> openMap(const QString& path, const OpenOptions& options = {});

/// Saves the map in the native format.
Result<> saveMap(const Map& map, const QString& path);

/// Returns the file's name without its folder and ending. It names a map whose format stores no name.
QString mapNameOf(const QString& path);

} // namespace fuseyard
