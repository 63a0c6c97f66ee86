#include "hostpanel/accounts/moment.h"

#include <QDateTime>
#include <QRegularExpression>

#include <array>

namespace fuseyard {

QString momentText(Moment moment) {
    return QDateTime::fromSecsSinceEpoch(moment).toUTC().toString(Qt::ISODate);
}

Result<qint64> parseDuration(const QString& text) {
    static const QRegularExpression form(R"(^([1-9]\d{0,3}) ?([smhdw])$)");
    constexpr std::array<qint64, 5> seconds{1, 60, 3600, 86'400, 604'800};
    const QString plain = text.trimmed().toLower();
    if (plain == "forever")
        return 0;
    const auto match = form.match(plain);
    if (!match.hasMatch())
        return failure(phrase("\"%1\" is not a length of time", excerpt(text)),
                       phrase("Write one such as 30m, 12h, 7d or forever"));
    return match.captured(1).toInt() * seconds[static_cast<std::size_t>(QString("smhdw").indexOf(match.captured(2)))];
}

} // namespace fuseyard
