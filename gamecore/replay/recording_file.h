#pragma once

#include "gamecore/replay/recording.h"

/// The `.fusereplay` file. Version 2 is a header and then the segments, each sealed by itself, so that it is written
/// and read piece by piece. Version 1 was sealed as a whole.
namespace fuseyard {

Result<> saveRecording(const Recording& recording, const QString& path);
/// What `saveRecording` would write.
qint64 fileSizeOf(const Recording& recording);

/// Checks all of the file, and keeps it open to read from as it is watched.
Result<Recording> openRecording(const QString& path);
Result<Recording> readRecording(const QByteArray& bytes);

} // namespace fuseyard
