#pragma once

#include "hostpanel/accounts/sql_connection.h"

namespace fuseyard {

/// Connects through libpq. Qt's driver would not do: it waits for an answer without limit, and a server that hangs
/// still keeps its connections alive. Each of the URL's hosts gets three seconds, unless the URL has a
/// `connect_timeout`.
SqlConnection::Opened openPostgres(const QString& url, const SqlConnection::CancelCheck& isCancelled);

} // namespace fuseyard
