#pragma once

#include "gamecore/base/diagnostic.h"

#include <QStringList>

namespace fuseyard {

/// The outcome of merging three files.
struct MergedFile {
    QByteArray text; ///< It has git's markers around each conflict.
    QStringList conflicts;
    /// It is set if one of the versions could not be read as a map. Every line in which the sides differ is then
    /// marked, so that git's user cannot mistake the file for merged.
    std::optional<Diagnostic> unreadable = {};
};

/// Merges three `.fuse.yaml` files as git hands them to a merge driver: from any folder, and perhaps with the markers
/// of an earlier conflict in them. It writes nothing.
Result<MergedFile> mergeFiles(const QString& basePath, const QString& oursPath, const QString& theirsPath);

} // namespace fuseyard
