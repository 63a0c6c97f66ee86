#pragma once

#include "hostpanel/accounts/database.h"
#include "hostpanel/accounts/history.h"

namespace fuseyard {

/// Writes an entry into the tables of its kind, and brings the profiles up to date. Writing the same entry again
/// changes nothing. It must be called in a transaction.
void insertHistory(Database& database, const HistoryEntry& entry);

} // namespace fuseyard
