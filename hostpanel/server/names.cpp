#include "hostpanel/server/names.h"

#include "gamecore/base/limits.h"
#include "gamecore/base/text.h"

namespace fuseyard {
namespace {

QString shortened(const QString& name, qsizetype length) {
    const QList<uint> points = name.toUcs4().mid(0, length);
    return QString::fromUcs4(std::u32string(points.begin(), points.end()).c_str()).trimmed();
}

} // namespace

QString grantName(const QString& wanted, const QStringList& taken) {
    std::u32string printable = wanted.simplified().normalized(QString::NormalizationForm_KC).toStdU32String();
    std::erase_if(printable, [](char32_t point) { return !QChar::isPrint(point); });
    QString base = shortened(QString::fromStdU32String(printable), limits::nameLength);
    if (base.isEmpty())
        base = phrase("Player");
    QString name = base;
    for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number) {
        const QString suffix = ' ' + QString::number(number);
        name = shortened(base, limits::nameLength - suffix.size()) + suffix;
    }
    return name;
}

} // namespace fuseyard
