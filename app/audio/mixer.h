#pragma once

#include "app/audio/synth.h"

#include <QRectF>

#include <span>

namespace fuseyard::audio {

/// Each from 0 to 1.
struct Volumes {
    double master = 0.8;
    double music = 0.6;
    double effects = 1;
};

/// How loud a sound is in each ear.
struct Gains {
    float left = 1;
    float right = 1;
};

/// For a sound at `place`, heard from the middle of `view`. It falls silent about a screen beyond the edge.
Gains gainsAt(QPointF place, const QRectF& view);

/// Adds up the music and any number of effects. It knows no device.
class Mixer {
public:
    void setVolumes(const Volumes& volumes) { m_volumes = volumes; }
    /// Past the limit on voices, the oldest gives way.
    void play(Clip clip, Gains gains);
    /// Null for none.
    void loop(Clip clip);
    struct Drone {
        Clip clip;
        Gains gains;
    };
    /// The effects that loop from now on. One with the key that it had before goes on where it was.
    void setDrones(const std::map<int, Drone>& drones);
    /// Fills `stereo` with the next pairs of samples, left first.
    void mix(std::span<std::int16_t> stereo);

private:
    struct Voice {
        Clip clip;
        Gains gains;
        std::size_t played = 0;
    };

    Volumes m_volumes;
    Voice m_music;
    std::vector<Voice> m_voices;
    std::map<int, Voice> m_drones;
};

} // namespace fuseyard::audio
