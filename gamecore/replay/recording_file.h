#pragma once

#include "gamecore/replay/recording.h"

/// The `.fusereplay` file. Version 2 is a header followed by the segments, each packed by itself, so that the file is
/// written and read piece by piece. Version 1 was packed as a whole.
namespace fuseyard {

Result<> saveRecording(const Recording& recording, const QString& path);
/// Returns how many bytes `saveRecording` would write.
qint64 fileSizeOf(const Recording& recording);

/// Checks the whole file, and keeps it open to read segments from during playback.
Result<Recording> openRecording(const QString& path);
/// Reads a file that is already in memory.
Result<Recording> readRecording(const QByteArray& bytes);

} // namespace fuseyard
