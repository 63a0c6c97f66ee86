#pragma once

#include "app/audio/synth.h"

#include <QByteArray>

namespace fuseyard::audio {

inline constexpr int maxSoundSeconds = 60;

/// Decodes at most `maxSoundSeconds` of a WAV, Ogg or FLAC file. Returns null if the bytes are not such a file, or hold
/// no samples.
Clip decodeSound(const QByteArray& file);

} // namespace fuseyard::audio
