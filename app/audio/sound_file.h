#pragma once

#include "app/audio/synth.h"

#include <QByteArray>

namespace fuseyard::audio {

inline constexpr int longestSoundSeconds = 60;

/// A WAV, Ogg or FLAC file, up to its longest length. Null for what is none, or is silent for lack of samples.
Clip decodeSound(const QByteArray& file);

} // namespace fuseyard::audio
