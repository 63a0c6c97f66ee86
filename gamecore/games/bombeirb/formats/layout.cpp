#include "gamecore/games/bombeirb/formats/layout.h"

#include "gamecore/base/text.h"

#include <QRegularExpression>

namespace fuseyard::bombeirb {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

int capturedNumber(const QRegularExpressionMatch& match, int group) {
    constexpr std::int64_t huge = 1'000'000'000;
    return static_cast<int>(std::min(parseInteger(match.captured(group)).value_or(huge), huge));
}

/// Counts the numbers in some lines, whatever separates them.
std::int64_t numbersIn(std::span<const TextLine> lines) {
    std::int64_t count = 0;
    for (const TextLine& line : lines)
        count += wordsIn({}, line);
    return count;
}

/// Takes the size from the beginning of `layout.rows`, if it is there.
///
/// Two numbers with a comma or a blank between them, or on a line each, might be cells instead. They are the size only
/// if what follows does not look like more such rows, or has just as many cells as they say.
void takeSize(LevelLayout& layout) {
    static const QRegularExpression sizeLine(
        R"(^[(\[]?\s*(?:(?:size|taille|dimensions?|w|width|largeur)\s*[:=]?\s*)?(\d+)\s*([x\x{d7}*:_/-]|[,;]?))"
        R"(\s*(?:(?:h|height|hauteur)\s*[:=]?\s*)?(?<!\d)(\d+)\s*[)\]]?\s*[:;,]?$)",
        anyCase);
    const std::span<const TextLine> lines = layout.rows;
    const auto isLoneNumber = [&](std::size_t index) {
        return index < lines.size() && parseInteger(lines[index].text);
    };
    const std::size_t used = isLoneNumber(0) && isLoneNumber(1) ? 2 : 1;
    if (lines.empty())
        return;
    const auto match = sizeLine.match(used == 1 ? lines[0].text : lines[0].text + u' ' + lines[1].text);
    if (!match.hasMatch())
        return;
    const GridSize size{capturedNumber(match, 1), capturedNumber(match, 3)};
    const std::span<const TextLine> rest = lines.subspan(used);
    const bool mayBeCells = lines[0].text.front().isDigit() && QString(",;").contains(match.captured(2));
    const auto isLikeTheFirst = [&](const TextLine& row) { return wordsIn({}, row) <= (used == 1 ? 2 : 1); };
    const bool fits = size.area() > 0 && numbersIn(rest) == static_cast<std::int64_t>(size.area());
    if (mayBeCells && !fits && (size.area() == 0 || std::ranges::all_of(rest, isLikeTheFirst)))
        return;
    layout.size = size;
    layout.rows = rest;
}

/// Some projects put another number under the size, such as that of the level.
void skipStrayNumber(LevelLayout& layout, GridSize size) {
    if (layout.rows.size() < 2 || !parseInteger(layout.rows.front().text))
        return;
    const std::span<const TextLine> rest = layout.rows.subspan(1);
    const bool hasAllRows = size.width > 1 && std::ssize(rest) >= size.height;
    const auto area = static_cast<std::int64_t>(size.area());
    if (numbersIn(rest) == area || (hasAllRows && numbersIn(layout.rows) != area))
        layout.rows = rest;
}

} // namespace

LevelLayout layoutOf(const std::vector<TextLine>& lines) {
    static const QRegularExpression backgroundLine(R"(^background\b)", anyCase);
    static const QRegularExpression arrivalLine(R"(^pop\s+coords\D*(\d+)\D+(\d+))", anyCase);
    static const QRegularExpression hexRow(R"(^[0-9a-f]{2}(\s*,\s*[0-9a-f]{2})*+,?$)", anyCase);
    LevelLayout layout;
    layout.rows = lines;
    takeSize(layout);
    if (layout.size) {
        while (!layout.rows.empty()) {
            const QString& text = layout.rows.front().text;
            const auto arrival = arrivalLine.match(text);
            if (arrival.hasMatch())
                layout.arrival = Cell{capturedNumber(arrival, 1), capturedNumber(arrival, 2)};
            else if (!backgroundLine.match(text).hasMatch())
                break;
            layout.rows = layout.rows.subspan(1);
        }
        skipStrayNumber(layout, *layout.size);
    }
    layout.hexadecimal =
        std::ranges::any_of(layout.rows, [](const TextLine& row) { return row.text.contains(u','); }) &&
        std::ranges::all_of(layout.rows, [](const TextLine& row) { return hexRow.match(row.text).hasMatch(); });
    return layout;
}

int wordsIn(const LevelLayout& layout, const TextLine& row) {
    return forEachWord(layout, row, [](QStringView, qlonglong) {});
}

} // namespace fuseyard::bombeirb
