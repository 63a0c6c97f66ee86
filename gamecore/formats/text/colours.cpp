#include "gamecore/formats/text/colours.h"

#include <QRegularExpression>

namespace fuseyard {
namespace {

constexpr std::uint32_t opaqueAlpha = 0xff000000;

} // namespace

std::optional<std::uint32_t> parseColour(const QString& text) {
    static const QRegularExpression pattern(R"(\A\s*#?([[:xdigit:]]{6}|[[:xdigit:]]{8})\s*\z)");
    const QString digits = pattern.match(text).captured(1);
    if (digits.isEmpty())
        return std::nullopt;
    return digits.toUInt(nullptr, 16) | (digits.size() == 6 ? opaqueAlpha : 0);
}

QString formatColour(std::uint32_t colour) {
    const QString digits = QString::number(colour, 16).rightJustified(8, u'0');
    return u'#' + ((colour & opaqueAlpha) == opaqueAlpha ? digits.sliced(2) : digits);
}

} // namespace fuseyard
