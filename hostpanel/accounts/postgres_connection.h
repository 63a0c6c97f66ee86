#pragma once

#include "hostpanel/accounts/sql_connection.h"

namespace fuseyard {

/// Connects through libpq itself, because Qt's driver waits for an answer for ever, and a server that hangs still
/// keeps its connections alive. Each of the URL's hosts gets three seconds, unless the URL has a `connect_timeout`.
SqlConnection::Opened openPostgres(const QString& url, const SqlConnection::GiveUp& giveUp);

} // namespace fuseyard
