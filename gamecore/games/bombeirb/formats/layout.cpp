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

} // namespace

LevelLayout layoutOf(const std::vector<TextLine>& lines) {
    static const QRegularExpression sizeLine(R"(^(?:size\s*:\s*)?(\d+)\s*[x\x{d7}:_]\s*(\d+)$)", anyCase);
    static const QRegularExpression backgroundLine(R"(^background\b)", anyCase);
    static const QRegularExpression arrivalLine(R"(^pop\s+coords\D*(\d+)\D+(\d+))", anyCase);
    static const QRegularExpression hexRow(R"(^[0-9a-f]{2}(\s*,\s*[0-9a-f]{2})*+,?$)", anyCase);
    LevelLayout layout;
    layout.rows = lines;
    if (const auto size = sizeLine.match(lines.empty() ? QString() : lines.front().text); size.hasMatch()) {
        layout.size = GridSize{capturedNumber(size, 1), capturedNumber(size, 2)};
        layout.rows = layout.rows.subspan(1);
        while (!layout.rows.empty()) {
            const QString& text = layout.rows.front().text;
            const auto arrival = arrivalLine.match(text);
            if (arrival.hasMatch())
                layout.arrival = Cell{capturedNumber(arrival, 1), capturedNumber(arrival, 2)};
            else if (!backgroundLine.match(text).hasMatch())
                break;
            layout.rows = layout.rows.subspan(1);
        }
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
