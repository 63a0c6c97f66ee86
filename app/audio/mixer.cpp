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
    constexpr std::size_t mostVoices = 24;
    if (gains.left + gains.right <= 0)
        return;
    if (m_voices.size() == mostVoices)
        m_voices.erase(m_voices.begin());
    m_voices.push_back({std::move(clip), gains});
}

void Mixer::loop(Clip clip) {
    m_music = {std::move(clip), {}};
}

void Mixer::setDrones(const std::map<int, Drone>& drones) {
    std::erase_if(m_drones, [&](const auto& entry) { return !drones.contains(entry.first); });
    for (const auto& [key, drone] : drones)
        m_drones[key] = {drone.clip, drone.gains, m_drones[key].played};
}

void Mixer::mix(std::span<std::int16_t> stereo) {
    // Ears hear the square of a slider as even steps.
    const auto gainOf = [&](double volume) { return static_cast<float>(std::pow(volume * m_volumes.master, 2)); };
    const float musicGain = gainOf(m_volumes.music);
    const float effectGain = gainOf(m_volumes.effects);
    // Many sounds at once are squeezed, not clipped.
    const auto limited = [](float sample) { return static_cast<std::int16_t>(std::tanh(sample) * 32767); };
    for (std::size_t index = 0; index + 1 < stereo.size(); index += 2) {
        float left = m_music.clip ? (*m_music.clip)[m_music.played++ % m_music.clip->size()] * musicGain : 0;
        float right = left;
        for (Voice& voice : m_voices) {
            const float sample = voice.played < voice.clip->size() ? (*voice.clip)[voice.played++] * effectGain : 0;
            left += sample * voice.gains.left;
            right += sample * voice.gains.right;
        }
        for (auto& [key, drone] : m_drones) {
            const float sample = (*drone.clip)[drone.played++ % drone.clip->size()] * effectGain;
            left += sample * drone.gains.left;
            right += sample * drone.gains.right;
        }
        stereo[index] = limited(left);
        stereo[index + 1] = limited(right);
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.played == voice.clip->size(); });
}

} // namespace fuseyard::audio
