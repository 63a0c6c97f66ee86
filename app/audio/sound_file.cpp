#include "app/audio/sound_file.h"

#include "app/audio/sound_reader.h"

#include <cmath>

namespace fuseyard::audio {
namespace {

/// Converts samples from `rate` to `sampleRate` by linear interpolation.
std::vector<float> resampled(const std::vector<float>& samples, int rate) {
    std::vector<float> result(samples.size() * sampleRate / static_cast<std::size_t>(rate));
    for (std::size_t index = 0; index < result.size(); ++index) {
        const double place = static_cast<double>(index) * rate / sampleRate;
        const std::size_t before = std::min(static_cast<std::size_t>(place), samples.size() - 1);
        result[index] = std::lerp(samples[before], samples[std::min(before + 1, samples.size() - 1)],
                                  static_cast<float>(place - std::floor(place)));
    }
    return result;
}

} // namespace

Clip decodeSound(const QByteArray& file) {
    SoundReader reader(file);
    if (!reader.isOpen())
        return nullptr;
    std::vector<float> mono;
    while (std::ssize(mono) < std::ptrdiff_t{reader.rate()} * maxSoundSeconds) {
        const std::vector<StereoFrame> block = reader.readBlock();
        if (block.empty())
            break;
        for (const StereoFrame& frame : block)
            mono.push_back((frame.left + frame.right) / 2);
    }
    auto samples = resampled(mono, reader.rate());
    return samples.empty() ? nullptr : std::make_shared<const std::vector<float>>(std::move(samples));
}

} // namespace fuseyard::audio
