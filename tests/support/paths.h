#pragma once

#include <QString>

namespace fuseyard::test {

/// Returns the path of the `fuseyard` program that was built with the tests.
QString programPath();
/// Returns the absolute path of a file under tests/data.
QString dataPath(const QString& name);

} // namespace fuseyard::test
