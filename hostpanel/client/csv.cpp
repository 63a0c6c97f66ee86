#include "hostpanel/client/csv.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace fuseyard {
namespace {

QByteArray csvCell(const QJsonValue& value) {
    if (!value.isString() && !value.isArray() && !value.isObject())
        return value.toVariant().toString().toUtf8();
    QString text = value.isString()
                       ? value.toString()
                       : QString(QJsonDocument::fromVariant(value.toVariant()).toJson(QJsonDocument::Compact));
    if (!text.trimmed().isEmpty() && QStringView(u"=+-@").contains(text.trimmed().front()))
        text.prepend(u'\'');
    return '"' + text.replace(u'"', "\"\"").toUtf8() + '"';
}

} // namespace

QByteArray toCsv(const QJsonArray& rows) {
    const QStringList keys = rows.isEmpty() ? QStringList() : rows.first().toObject().keys();
    QByteArray file;
    const auto addLine = [&](const auto& valueOf) {
        QByteArrayList cells;
        for (const QString& key : keys)
            cells << csvCell(valueOf(key));
        file += cells.isEmpty() ? QByteArray() : cells.join(',') + "\r\n";
    };
    addLine([](const QString& key) { return QJsonValue(key); });
    for (const QJsonValue row : rows)
        addLine([&](const QString& key) { return row[key]; });
    return file;
}

} // namespace fuseyard
