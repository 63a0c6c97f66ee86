#include "hostpanel/accounts/json_rows.h"

#include "hostpanel/accounts/unix_time.h"

#include <QJsonObject>

namespace fuseyard {
namespace {

QJsonObject jsonOfRow(const QSqlRecord& row) {
    QJsonObject json;
    for (int column = 0; column < row.count(); ++column) {
        const QString name = row.fieldName(column);
        if (name.endsWith("_at"))
            json[name] = isoTimeText(row.value(column).toLongLong());
        else
            json[name] = QJsonValue::fromVariant(row.value(column));
    }
    return json;
}

} // namespace

QJsonArray queryAsJson(Database& database, const QString& sql, const QVariantList& values) {
    QJsonArray rows;
    for (const QSqlRecord& row : database.run(sql, values))
        rows << jsonOfRow(row);
    return rows;
}

} // namespace fuseyard
