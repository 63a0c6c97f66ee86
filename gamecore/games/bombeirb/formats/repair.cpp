#include "gamecore/games/bombeirb/formats/repair.h"

#include "gamecore/base/diagnostic_error.h"
#include "gamecore/base/indexing.h"
#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"
#include "gamecore/games/bombeirb/formats/layout.h"

namespace fuseyard::bombeirb {
namespace {

constexpr GridSize commonestSize{12, 12};

/// The cells that could be read from one line of the file.
struct RepairedRow {
    int line = 0;
    std::vector<TileValue> cells = {};
};

Diagnostic changeAt(int line, const QString& description) {
    return {.cause = description, .line = line};
}

void keepFirstSideOfConflicts(std::vector<TextLine>& lines, Warnings& changes) {
    bool otherSide = false;
    std::erase_if(lines, [&](const TextLine& line) {
        const bool begins = line.text.startsWith("<<<<<<<");
        const bool ends = line.text.startsWith(">>>>>>>");
        if (begins)
            changes.push_back(changeAt(line.number, phrase("the first side of a merge conflict is kept")));
        otherSide = (otherSide || line.text.startsWith("=======") || line.text.startsWith("|||||||")) && !ends;
        return begins || ends || otherSide;
    });
}

/// Splits a word into two values that have lost the space between them, as "32" and "0" have in "320".
std::optional<std::pair<TileValue, TileValue>> splitValue(QStringView word) {
    for (qsizetype length = std::min<qsizetype>(3, word.size() - 1); length > 0; --length) {
        const auto first = parseInteger(word.first(length)).value_or(256);
        const auto second = parseInteger(word.sliced(length)).value_or(256);
        if (first < 128 && second < 128 && (word[length] != u'0' || length + 1 == word.size()))
            return std::pair(static_cast<TileValue>(first), static_cast<TileValue>(second));
    }
    return std::nullopt;
}

/// Returns nothing for a line without any number, unless it has a word for each cell.
std::optional<RepairedRow> readLoosely(const LevelLayout& layout, const TextLine& line, int row, int width,
                                       Warnings& changes) {
    RepairedRow repaired{line.number};
    Warnings own;
    bool anyNumber = false;
    int missing = width - wordsIn(layout, line);
    forEachWord(layout, line, [&](QStringView word, qlonglong value) {
        anyNumber |= value >= 0;
        const auto halves = value > 255 && missing > 0 ? splitValue(word) : std::nullopt;
        if (halves) {
            --missing;
            repaired.cells.insert(repaired.cells.end(), {halves->first, halves->second});
            own.push_back(changeAt(line.number, phrase("row %1: %2 is read as %3 and %4", row, excerpt(word),
                                                       halves->first, halves->second)));
        } else if (value < 0 || value > 255) {
            repaired.cells.push_back(0);
            own.push_back(changeAt(line.number, phrase("row %1: \"%2\" becomes floor", row, excerpt(word))));
        } else {
            repaired.cells.push_back(static_cast<TileValue>(value));
        }
    });
    const bool isARow = anyNumber || (width > 2 && countOf(repaired.cells) == width);
    if (!isARow)
        own = {changeAt(line.number, phrase("the line \"%1\" is left out", excerpt(line.text)))};
    changes.insert(changes.end(), own.begin(), own.end());
    return isARow ? std::optional(repaired) : std::nullopt;
}

GridSize likeliestSize(const LevelLayout& layout) {
    std::map<int, int> rowsByWidth;
    for (const TextLine& row : layout.rows)
        ++rowsByWidth[wordsIn(layout, row)];
    const auto commonest = std::ranges::max_element(rowsByWidth, {}, &std::pair<const int, int>::second);
    if (!layout.size || layout.size->area() == 0)
        return rowsByWidth.empty() ? commonestSize : GridSize{std::max(1, commonest->first), countOf(layout.rows)};
    // If most rows are too long, it is the size line that is wrong.
    const bool rowsAgree = layout.rows.size() > 1 && commonest->second * 2 > countOf(layout.rows);
    return {std::max(layout.size->width, rowsAgree ? commonest->first : 0), layout.size->height};
}

/// Of more rows than the level is high, those with only a number or two are left out. Returns the height that the
/// others need.
int dropScraps(std::vector<RepairedRow>& rows, GridSize size, Warnings& changes) {
    std::vector<int> lines;
    for (const RepairedRow& row : rows)
        if (countOf(row.cells) * 2 < size.width && row.cells.size() <= 2)
            lines.push_back(row.line);
    lines.resize(static_cast<std::size_t>(std::clamp(countOf(rows) - size.height, 0, countOf(lines))));
    const auto isDropped = [&](const RepairedRow& row) {
        return countOf(row.cells) * 2 < size.width && std::ranges::binary_search(lines, row.line);
    };
    std::erase_if(rows, isDropped);
    for (const int line : lines)
        changes.push_back(changeAt(line, phrase("a stray number is left out")));
    return std::max(size.height, countOf(rows));
}

void refuseHugeLevel(GridSize size) {
    if (std::max(size.width, size.height) > limits::levelSide)
        throwAtLine(1, phrase("the level is larger than the limit of %1 x %1 cells", limits::levelSide));
}

} // namespace

LevelFile repairLevelFile(std::vector<TextLine> lines, Warnings& changes) {
    keepFirstSideOfConflicts(lines, changes);
    const LevelLayout layout = layoutOf(lines);
    GridSize size = likeliestSize(layout);
    refuseHugeLevel(size);

    std::vector<RepairedRow> rows;
    for (const TextLine& line : layout.rows)
        if (auto row = readLoosely(layout, line, countOf(rows), size.width, changes))
            rows.push_back(*std::move(row));
    // Some files have the whole grid on one line.
    if (rows.size() == 1 && size.height > 1) {
        const RepairedRow all = rows.front();
        rows.clear();
        for (int first = 0; first < countOf(all.cells); first += size.width)
            rows.push_back(
                {all.line,
                 {all.cells.begin() + first, all.cells.begin() + std::min(first + size.width, countOf(all.cells))}});
    }

    size.height = dropScraps(rows, size, changes);
    refuseHugeLevel(size);
    if (layout.size != size)
        changes.push_back(changeAt(1, phrase("the size is taken to be %1 x %2", size.width, size.height)));

    LevelFile level{TileGrid(size), layout.arrival};
    for (int y = 0; y < countOf(rows); ++y) {
        auto& [line, cells] = at(rows, y);
        if (countOf(cells) < size.width)
            changes.push_back(changeAt(
                line, phrase("row %1 had %2 of %3 cells, and is filled up with floor", y, cells.size(), size.width)));
        else if (countOf(cells) > size.width)
            changes.push_back(
                changeAt(line, phrase("row %1 had %2 cells, and is cut to %3", y, cells.size(), size.width)));
        cells.resize(static_cast<std::size_t>(size.width));
        level.cells.writeRow({0, y}, cells);
    }
    if (countOf(rows) + 1 == size.height)
        changes.push_back({phrase("row %1 was missing, and is floor", rows.size())});
    else if (countOf(rows) < size.height)
        changes.push_back({phrase("rows %1 to %2 were missing, and are floor", rows.size(), size.height - 1)});
    return level;
}

} // namespace fuseyard::bombeirb
