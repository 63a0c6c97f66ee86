#pragma once

#include "gamecore/base/diagnostic.h"

#include <QStringList>

namespace fuseyard {

struct MergedFile {
    QByteArray text; ///< With git's markers around each conflict.
    QStringList conflicts;
};

/// Merges three `.fuse.yaml` files as git hands them to a merge driver: from any folder, and perhaps with the markers
/// of an earlier conflict in them. It writes nothing.
Result<MergedFile> mergeFiles(const QString& basePath, const QString& oursPath, const QString& theirsPath);

} // namespace fuseyard
