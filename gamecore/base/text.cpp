#include "gamecore/base/text.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace fuseyard {

QString translated(const char* sentence) {
    return QCoreApplication::translate("Fuseyard", sentence);
}

QString formatNumber(double value) {
    return QString::number(value == 0 ? 0.0 : value, 'f', QLocale::FloatingPointShortest);
}

std::optional<std::int64_t> parseInteger(QStringView text) {
    bool valid = false;
    const qlonglong value = text.toLongLong(&valid, 10);
    return valid ? std::optional<std::int64_t>(value) : std::nullopt;
}

std::optional<double> parseNumber(QStringView text) {
    bool valid = false;
    const double value = text.toDouble(&valid);
    return valid && std::isfinite(value) && !text.contains(u',') ? std::optional(value) : std::nullopt;
}

std::optional<bool> parseFlag(QStringView text) {
    const QString word = text.trimmed().toString().toLower();
    if (word == "true" || word == "yes" || word == "on" || word == "1")
        return true;
    if (word == "false" || word == "no" || word == "off" || word == "0")
        return false;
    return std::nullopt;
}

QString excerpt(QStringView text) {
    constexpr qsizetype longest = 40;
    QString shown = text.left(longest).toString();
    for (QChar& character : shown)
        if (!character.isPrint() && !character.isSurrogate())
            character = u'?';
    return text.size() > longest ? shown + "..." : shown;
}

} // namespace fuseyard
