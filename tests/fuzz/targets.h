#pragma once

#include <QByteArray>

#include <functional>
#include <map>
#include <string>

namespace fuseyard::test {

/// Returns the fuzz targets by their names. Each feeds bytes to one reader. The reader may refuse them, but what it
/// accepts must survive being written and read again, or the target throws.
const std::map<std::string, std::function<void(const QByteArray&)>>& fuzzTargets();

} // namespace fuseyard::test
