#pragma once

#include <QByteArrayView>

namespace fuseyard {

/// Returns whether the bytes begin as a WAV, Ogg or FLAC file does. Nothing is decoded.
inline bool isSoundFile(QByteArrayView bytes) {
    return bytes.startsWith("RIFF") || bytes.startsWith("OggS") || bytes.startsWith("fLaC");
}

} // namespace fuseyard
