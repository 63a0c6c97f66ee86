#pragma once

#include "gamecore/base/diagnostic.h"
#include "gamecore/games/bombeirb/dialect.h"

namespace fuseyard::bombeirb {

/// A line of a text file that is not blank, trimmed.
struct TextLine {
    int number = 0;
    QString text;
};

/// Returns the lines that are not blank. The text must have LF line ends.
std::vector<TextLine> splitIntoLines(const QString& text);

/// Decodes a file, and splits it into lines. Throws DiagnosticError if it is not text.
std::vector<TextLine> linesOf(const QByteArray& bytes);

/// The contents of one level file.
struct LevelFile {
    TileGrid cells;
    std::optional<Cell> arrival; ///< Where the player appears, if the file has a "Pop coords" line.
};

/// Returns whether the text begins like a level, even a damaged one.
bool looksLikeLevel(const std::vector<TextLine>& lines);

/// Throws DiagnosticError.
LevelFile readLevelFile(const std::vector<TextLine>& lines);

/// Adds the file's cells to `histogram`. A damaged file still says much about its dialect, so this refuses nothing.
void countValues(const std::vector<TextLine>& lines, ValueHistogram& histogram);

/// Returns the cells of a level that stands in for a file which cannot be read. While they stay so, the file does too.
inline TileGrid standInCells() {
    return TileGrid({1, 1});
}

} // namespace fuseyard::bombeirb
