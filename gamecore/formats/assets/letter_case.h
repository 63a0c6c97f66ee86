#pragma once

#include <QString>

namespace fuseyard {

/// Is like `resolvePath`. But where no file has exactly that path, it finds one whose path differs only in letter case,
/// as it may in a map that was made on Windows or macOS.
QString locateFile(const QString& folder, const QString& named);

} // namespace fuseyard
