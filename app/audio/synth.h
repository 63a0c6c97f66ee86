#pragma once

#include "gamecore/base/diagnostic.h"

#include <map>
#include <memory>
#include <vector>

/// The built-in sounds are synthesized from the recipes under resources/sounds and resources/music.
namespace fuseyard::audio {

inline constexpr int sampleRate = 44100;

/// Mono samples, from -1 to 1.
using Clip = std::shared_ptr<const std::vector<float>>;
/// Clips by their names.
using Effects = std::map<QString, Clip>;

Result<Effects> synthesizeEffects();
/// Synthesizes a tune that loops without a gap. Its drums are taken from `effects`.
Result<Clip> synthesizeMusic(const QString& name, const Effects& effects);

} // namespace fuseyard::audio
