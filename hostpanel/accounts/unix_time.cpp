#include "hostpanel/accounts/unix_time.h"

#include <QDateTime>
#include <QRegularExpression>

#include <array>

namespace fuseyard {

QString isoTimeText(UnixTime time) {
    return QDateTime::fromSecsSinceEpoch(time).toUTC().toString(Qt::ISODate);
}

Result<qint64> parseDuration(const QString& text) {
    static const QRegularExpression form(R"(^([1-9]\d{0,3}) ?([smhdw])$)");
    constexpr std::array<qint64, 5> secondsPerUnit{1, 60, 3600, 86'400, 604'800};
    const QString plain = text.trimmed().toLower();
    if (plain == "forever")
        return 0;
    const auto match = form.match(plain);
    if (!match.hasMatch())
        return failure(phrase("\"%1\" is not a length of time", excerpt(text)),
                       phrase("Write it like 30m, 12h, 7d or forever"));
    const auto unit = static_cast<std::size_t>(QString("smhdw").indexOf(match.captured(2)));
    return match.captured(1).toInt() * secondsPerUnit[unit];
}

} // namespace fuseyard
