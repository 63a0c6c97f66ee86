#pragma once

#include "gamecore/base/diagnostic.h"

#include <QByteArray>

namespace fuseyard {

/// New content for one file, or none to remove it.
struct FileChange {
    QString path;
    std::optional<QByteArray> content;
    bool makesFolders = false; ///< Whether a folder that is missing on the way to it is made.
};

/// Makes all of the changes or none of them. Ctrl+C waits until it is over.
Result<> changeFiles(const std::vector<FileChange>& changes);

/// Rolls back a call of `changeFiles` that touched `folder` and whose process died. Returns whether there was one.
Result<bool> recoverInterruptedSave(const QString& folder);

} // namespace fuseyard
