#pragma once

#include <QStringList>

#include <array>
#include <vector>

namespace fuseyard {

/// Returns the steps for `Database::migrate`. Never change a step that has been released: add a new one.
std::vector<QStringList> schemaMigrations();

/// The tables that hold data. Each comes after those that it refers to, so they can be copied in this order.
inline constexpr std::array dataTables{"accounts", "totals", "progress", "bans",  "results", "placings",
                                       "audit",    "logins", "records",  "plays", "deaths",  "likes"};

} // namespace fuseyard
