#pragma once

#include "hostpanel/accounts/sql_connection.h"

namespace fuseyard {

/// Opens an SQLite file through Qt's driver. The file is made, for its owner's eyes only, if there is none.
SqlConnection::Opened openSqlite(const QString& path);

} // namespace fuseyard
