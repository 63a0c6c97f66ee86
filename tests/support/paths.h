#pragma once

#include <QString>

namespace fuseyard::test {

/// The `fuseyard` program that was built with the tests.
QString programPath();
/// The absolute path of a file under tests/data.
QString dataPath(const QString& name);

} // namespace fuseyard::test
