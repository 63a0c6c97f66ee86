#pragma once

#include "hostpanel/accounts/sql_connection.h"

namespace fuseyard {

/// Opens an SQLite file through Qt's driver. A missing file is created, readable only by its owner.
SqlConnection::Opened openSqlite(const QString& path);

} // namespace fuseyard
