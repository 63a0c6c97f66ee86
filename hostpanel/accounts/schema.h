#pragma once

#include <QStringList>

#include <vector>

namespace fuseyard {

/// For Database::migrate. A step that has been released is never changed: add one.
std::vector<QStringList> schemaSteps();

} // namespace fuseyard
