#pragma once

#include "gamecore/base/diagnostic.h"

#include <QStringList>

namespace fuseyard {

struct MergedFile {
    QByteArray text; ///< With git's markers around each conflict.
    QStringList conflicts;
    /// Why one of the versions is no map. Every line in which the sides differ is then marked, so that git's user
    /// cannot take the file for merged.
    std::optional<Diagnostic> unreadable = {};
};

/// Merges three `.fuse.yaml` files as git hands them to a merge driver: from any folder, and perhaps with the markers
/// of an earlier conflict in them. It writes nothing.
Result<MergedFile> mergeFiles(const QString& basePath, const QString& oursPath, const QString& theirsPath);

} // namespace fuseyard
