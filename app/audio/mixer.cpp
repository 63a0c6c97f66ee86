#include "app/audio/mixer.h"

#include <algorithm>
#include <cmath>

namespace fuseyard::audio {

Gains gainsAt(QPointF place, const QRectF& view) {
    constexpr double widestPan = 0.75;
    const QPointF offset = place - view.center();
    const double screens = std::hypot(offset.x(), offset.y()) / std::max(1.0, view.width());
    const double loudness = std::clamp((1.4 - screens) / 1.2, 0.0, 1.0);
    const double pan = std::clamp(2 * offset.x() / std::max(1.0, view.width()), -1.0, 1.0) * widestPan;
    return {static_cast<float>(loudness * loudness * std::min(1.0, 1 - pan)),
            static_cast<float>(loudness * loudness * std::min(1.0, 1 + pan))};
}

void Mixer::play(Clip clip, Gains gains) {
    Q_ASSERT(clip);
    constexpr std::size_t maxVoices = 24;
    if (gains.left + gains.right <= 0)
        return;
    if (m_voices.size() == maxVoices)
        m_voices.erase(m_voices.begin());
    m_voices.push_back({std::move(clip), gains});
}

void Mixer::setMusic(Clip clip) {
    m_music = {std::move(clip), {}};
    m_musicStream.reset();
}

void Mixer::streamMusic(std::unique_ptr<MusicStream> stream) {
    m_music = {};
    m_musicStream = std::move(stream);
}

StereoFrame Mixer::nextMusicFrame() {
    if (m_musicStream)
        return m_musicStream->next();
    const float sample = m_music.clip ? (*m_music.clip)[m_music.played++ % m_music.clip->size()] : 0;
    return {sample, sample};
}

void Mixer::setLoops(const std::map<int, Loop>& loops) {
    std::erase_if(m_loops, [&](const auto& entry) { return !loops.contains(entry.first); });
    for (const auto& [key, looping] : loops)
        m_loops[key] = {looping.clip, looping.gains, m_loops[key].played};
}

void Mixer::mix(std::span<std::int16_t> stereo) {
    // Squaring makes equal steps of a slider sound like equal steps of loudness.
    const auto gainOf = [&](double volume) { return static_cast<float>(std::pow(volume * m_volumes.master, 2)); };
    const float musicGain = gainOf(m_volumes.music);
    const float effectGain = gainOf(m_volumes.effects);
    // The hyperbolic tangent compresses a loud sum softly, where clipping would crackle.
    const auto limited = [](float sample) { return static_cast<std::int16_t>(std::tanh(sample) * 32767); };
    for (std::size_t index = 0; index + 1 < stereo.size(); index += 2) {
        const StereoFrame music = nextMusicFrame();
        float left = music.left * musicGain;
        float right = music.right * musicGain;
        for (Voice& voice : m_voices) {
            if (voice.played == voice.clip->size())
                continue;
            const float sample = (*voice.clip)[voice.played++] * effectGain;
            left += sample * voice.gains.left;
            right += sample * voice.gains.right;
        }
        for (auto& [key, looping] : m_loops) {
            const float sample = (*looping.clip)[looping.played++ % looping.clip->size()] * effectGain;
            left += sample * looping.gains.left;
            right += sample * looping.gains.right;
        }
        stereo[index] = limited(left);
        stereo[index + 1] = limited(right);
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.played == voice.clip->size(); });
}

} // namespace fuseyard::audio
