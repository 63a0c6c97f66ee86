#pragma once

#include "gamecore/base/diagnostic.h"

#include <map>
#include <memory>
#include <vector>

/// All sound is made from the recipes under resources/sounds and resources/music.
namespace fuseyard::audio {

inline constexpr int sampleRate = 44100;

/// Mono samples, from -1 to 1.
using Clip = std::shared_ptr<const std::vector<float>>;
using Effects = std::map<QString, Clip>;

Result<Effects> synthesizeEffects();
/// A loop without a seam. Its drums are among the `effects`.
Result<Clip> synthesizeMusic(const QString& name, const Effects& effects);

} // namespace fuseyard::audio
