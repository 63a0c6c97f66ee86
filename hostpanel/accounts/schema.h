#pragma once

#include <QStringList>

#include <array>
#include <vector>

namespace fuseyard {

/// For Database::migrate. A step that has been released is never changed: add one.
std::vector<QStringList> schemaSteps();

/// Each comes after those that it refers to.
inline constexpr std::array tablesOfData{"accounts", "totals", "progress", "bans", "results", "placings", "audit"};

} // namespace fuseyard
