#include "gamecore/formats/native/tile_rows.h"

#include "gamecore/base/diagnostic_error.h"

#include <algorithm>
#include <charconv>

namespace fuseyard {
namespace {

constexpr std::array<std::pair<char, TileValue>, 3> flipLetters{
    {{'h', tile::flippedHorizontally}, {'v', tile::flippedVertically}, {'d', tile::flippedDiagonally}}};
constexpr std::string_view blanks = " \t";

/// Some equal cells in a row.
struct Run {
    TileValue value = 0;
    std::uint32_t length = 1;
};

/// The two `take` functions remove something from the front of `text`, and return whether it was there.
bool takeNumber(std::string_view& text, std::uint32_t& number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return error == std::errc();
}

bool takeLetter(std::string_view& text, char letter) {
    const bool found = !text.empty() && (text.front() == letter || text.front() == std::toupper(letter));
    text.remove_prefix(found ? 1 : 0);
    return found;
}

Run readRun(std::string_view word, int line) {
    Run run;
    std::string_view rest = word;
    bool valid = takeNumber(rest, run.value) && run.value <= tile::idMask;
    for (const auto& [letter, bit] : flipLetters)
        if (takeLetter(rest, letter))
            run.value |= bit;
    if (takeLetter(rest, '*'))
        valid = takeNumber(rest, run.length) && run.length > 0 && valid;
    if (!valid || !rest.empty())
        throwAtLine(line, phrase("\"%1\" is not a tile", excerpt(QString::fromStdString(std::string(word)))),
                    phrase("Write a tile's number, such as 7, or a run, such as 7*3"));
    return run;
}

void readRow(std::string_view row, TileGrid& grid, int y, int line) {
    const int width = grid.size().width;
    std::int64_t x = 0;
    for (std::size_t start = row.find_first_not_of(blanks); start != std::string_view::npos;) {
        const std::size_t end = row.find_first_of(blanks, start);
        const Run run = readRun(row.substr(start, end - start), line);
        if (run.value != 0 && x + run.length <= width)
            grid.fill({static_cast<int>(x), y}, static_cast<int>(run.length), run.value);
        x += run.length;
        start = row.find_first_not_of(blanks, end);
    }
    if (x != width)
        throwAtLine(line, phrase("this row has %1 cells, but the level is %2 wide", x, width));
}

} // namespace

QByteArray writeTileRows(const TileGrid& grid, const QByteArray& indent) {
    std::string text;
    const auto addNumber = [&](auto number) {
        std::array<char, 20> digits{};
        text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    };
    std::vector<TileValue> row(static_cast<std::size_t>(grid.size().width));
    for (int y = 0; y < grid.size().height; ++y) {
        text += indent.constData();
        grid.readRow(y, row);
        for (auto start = row.begin(); start != row.end();) {
            const TileValue value = *start;
            const auto end = std::find_if(start, row.end(), [value](TileValue other) { return other != value; });
            addNumber(value & tile::idMask);
            for (const auto& [letter, bit] : flipLetters)
                if ((value & bit) != 0)
                    text += letter;
            if (end - start > 1) {
                text += '*';
                addNumber(end - start);
            }
            text += end != row.end() ? ' ' : '\n';
            start = end;
        }
    }
    return QByteArray::fromStdString(text);
}

QByteArray tileText(TileValue value) {
    TileGrid one({1, 1});
    one.set({}, value);
    return writeTileRows(one, {}).trimmed();
}

TileValue readTileText(std::string_view word, int line) {
    return readRun(word, line).value;
}

TileGrid readTileRows(std::string_view text, GridSize size, int firstLine) {
    TileGrid grid(size);
    int y = 0;
    int lastRowLine = firstLine - 1;
    for (int line = firstLine; !text.empty(); ++line) {
        const std::string_view row = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), row.size() + 1));
        if (row.find_first_not_of(blanks) == std::string_view::npos)
            continue;
        if (row.find('#') != std::string_view::npos)
            throwAtLine(line, phrase("a comment cannot stand among the rows of tiles"),
                        phrase("Move it above \"tiles\""));
        if (y == size.height)
            throwAtLine(line, phrase("this row is one too many: the level is %1 high", size.height));
        readRow(row, grid, y, line);
        ++y;
        lastRowLine = line;
    }
    if (y != size.height)
        throwAtLine(lastRowLine, phrase("the layer ends after %1 rows, but the level is %2 high", y, size.height));
    return grid;
}

} // namespace fuseyard
