#include "gamecore/games/bombeirb/formats/level_file.h"

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/formats/text/text_encoding.h"
#include "gamecore/games/bombeirb/formats/layout.h"

#include <algorithm>

namespace fuseyard::bombeirb {
namespace {

GridSize sizeOf(const LevelLayout& layout, int firstLine) {
    const GridSize size =
        layout.size ? *layout.size : GridSize{wordsIn(layout, layout.rows.front()), countOf(layout.rows)};
    if (!layout.size)
        for (const TextLine& row : layout.rows)
            if (wordsIn(layout, row) != size.width)
                throwAtLine(row.number, phrase("the level has no size line, and this row is not as long as the first"),
                            phrase("Begin the file with its size, such as \"12 x 12\""));
    if (size.area() == 0)
        throwAtLine(firstLine, phrase("the level has a size of zero"));
    if (size.width > limits::levelSide || size.height > limits::levelSide)
        throwAtLine(firstLine, phrase("the level is larger than the limit of %1 x %1 cells", limits::levelSide));
    return size;
}

[[noreturn]] void refuseCount(const LevelLayout& layout, GridSize size, std::size_t found, int lastLine) {
    const QString cause =
        found < size.area()
            ? phrase("too few cells: %1, where %2 x %3 needs %4", found, size.width, size.height, size.area())
            : phrase("too many cells: %1, where %2 x %3 needs %4", found, size.width, size.height, size.area());
    for (const TextLine& row : layout.rows)
        if (const int words = wordsIn(layout, row); words != size.width && layout.rows.size() > 1)
            throwAtLine(row.number, cause, phrase("This row has %1 cells, not %2", words, size.width));
    throwAtLine(lastLine, cause, phrase("Correct the rows or the size line"));
}

} // namespace

std::vector<TextLine> linesOf(const QByteArray& bytes) {
    return splitIntoLines(QString::fromUtf8(valueOrThrow(normaliseText(bytes, Undecodable::Replace))));
}

std::vector<TextLine> splitIntoLines(const QString& text) {
    std::vector<TextLine> lines;
    int number = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        ++number;
        // Ctrl+Z ends files that come from DOS tools.
        if (const QStringView trimmed = line.trimmed(); !trimmed.isEmpty() && trimmed != u"\x1a")
            lines.push_back({number, trimmed.toString()});
    }
    return lines;
}

bool looksLikeLevel(const std::vector<TextLine>& lines) {
    const LevelLayout layout = layoutOf(lines);
    if (layout.size || layout.rows.empty())
        return layout.size.has_value();
    bool numbers = true;
    const int words =
        forEachWord(layout, layout.rows.front(), [&](QStringView, qlonglong value) { numbers &= value >= 0; });
    return numbers && words > 1;
}

LevelFile readLevelFile(const std::vector<TextLine>& lines) {
    if (lines.empty())
        throwAtLine(1, phrase("the file is empty"));
    const LevelLayout layout = layoutOf(lines);
    const GridSize size = sizeOf(layout, lines.front().number);
    LevelFile level{TileGrid(size), layout.arrival};
    std::size_t found = 0;
    std::optional<Diagnostic> tooLarge;
    for (const TextLine& row : layout.rows) {
        forEachWord(layout, row, [&](QStringView word, qlonglong value) {
            if (value < 0)
                throwAtLine(row.number, phrase("\"%1\" is not a number from 0 to 255", excerpt(word)));
            if (value > 255 && !tooLarge)
                tooLarge = Diagnostic{.cause = phrase("the value %1 is over 255", excerpt(word)),
                                      .remedy = phrase("A space may be missing in it"),
                                      .line = row.number};
            const auto index = static_cast<int>(found);
            ++found;
            level.cells.set({index % size.width, index / size.width}, static_cast<TileValue>(value));
        });
    }
    if (found != size.area())
        refuseCount(layout, size, found, lines.back().number);
    if (tooLarge)
        throw DiagnosticError(*tooLarge);
    return level;
}

void countValues(const std::vector<TextLine>& lines, ValueHistogram& histogram) {
    const LevelLayout layout = layoutOf(lines);
    histogram.hexadecimal |= layout.hexadecimal;
    for (const TextLine& row : layout.rows)
        forEachWord(layout, row, [&](QStringView, qlonglong value) {
            if (value >= 0 && value < 256)
                ++at(histogram.counts, static_cast<int>(value));
        });
}

} // namespace fuseyard::bombeirb
