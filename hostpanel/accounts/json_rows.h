#pragma once

#include "hostpanel/accounts/database.h"

#include <QJsonArray>

namespace fuseyard {

/// Runs a query, and returns an object for each row, with a key for each column. Times become ISO 8601 text.
QJsonArray queryAsJson(Database& database, const QString& sql, const QVariantList& values = {});

} // namespace fuseyard
