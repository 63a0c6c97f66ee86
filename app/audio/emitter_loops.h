#pragma once

#include "app/audio/mixer.h"
#include "gamecore/world/world.h"

#include <functional>

namespace fuseyard::audio {

/// Returns what the emitters on `level` play now, as it is heard from the camera's `view`. `findClip` returns the sound
/// of a name, or null.
std::map<std::int64_t, Mixer::Loop> emitterLoops(const World& world, int level, const QRectF& view,
                                                 const std::function<Clip(const QString&)>& findClip);

} // namespace fuseyard::audio
