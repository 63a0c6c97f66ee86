#pragma once

#include "gamecore/games/bombeirb/formats/level_file.h"

#include <QDir>

namespace fuseyard::bombeirb {

/// A file that may be a level or a campaign. It has no lines if it was too large to look into.
struct TextFile {
    QFileInfo info;
    std::vector<TextLine> lines;
};

/// Returns the text files of a folder, and skips all others.
std::vector<TextFile> textFilesIn(const QDir& folder);

/// Guesses from all levels in a folder. The levels in `instead`, by their paths, stand in for the files on the disk.
QString guessDialectIn(const QDir& folder, const std::map<QString, std::vector<TextLine>>& instead);

/// Level files have no room for a dialect or a door scheme, so a choice that reading would not guess is kept in this
/// hidden file beside them.
inline constexpr auto optionsFileName = ".fuseyard.yaml";
QByteArray optionsFileBytes(const Map& map);
/// Leaves the map as it is when the folder has no such file. Throws DiagnosticError.
void readOptionsFile(const QDir& folder, Map& map);

} // namespace fuseyard::bombeirb
