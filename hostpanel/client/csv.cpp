#include "hostpanel/client/csv.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace fuseyard {
namespace {

QByteArray quotedCsvCell(QString text) {
    const QString trimmed = text.trimmed();
    const bool looksLikeAFormula = !trimmed.isEmpty() && QStringView(u"=+-@").contains(trimmed.front());
    if (looksLikeAFormula)
        text.prepend(u'\'');
    text.replace(u'"', "\"\"");
    return '"' + text.toUtf8() + '"';
}

QByteArray csvCell(const QJsonValue& value) {
    if (value.isString())
        return quotedCsvCell(value.toString());
    if (value.isArray() || value.isObject())
        return quotedCsvCell(QJsonDocument::fromVariant(value.toVariant()).toJson(QJsonDocument::Compact));
    return value.toVariant().toString().toUtf8();
}

} // namespace

QByteArray toCsv(const QJsonArray& rows) {
    const QStringList keys = rows.isEmpty() ? QStringList() : rows.first().toObject().keys();
    if (keys.isEmpty())
        return {};
    QByteArray file;
    const auto addLine = [&](const auto& valueOf) {
        QByteArrayList cells;
        for (const QString& key : keys)
            cells << csvCell(valueOf(key));
        file += cells.join(',') + "\r\n";
    };
    addLine([](const QString& key) { return QJsonValue(key); });
    for (const QJsonValue row : rows)
        addLine([&](const QString& key) { return row[key]; });
    return file;
}

} // namespace fuseyard
