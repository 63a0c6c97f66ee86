#pragma once

#include "app/audio/music_stream.h"
#include "app/audio/synth.h"

#include <QRectF>

#include <span>

namespace fuseyard::audio {

/// The positions of the volume sliders, each from 0 to 1.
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

/// Returns the gains of a sound at `place` for a listener in the centre of `view`. The sound fades out about one screen
/// beyond the edge of the view.
Gains gainsAt(QPointF place, const QRectF& view);

/// Mixes the music and any number of effects into stereo samples. It does not know the audio device.
class Mixer {
public:
    void setVolumes(const Volumes& volumes) { m_volumes = volumes; }
    /// Plays an effect once. If too many are playing, the oldest is stopped.
    void play(Clip clip, Gains gains);
    /// Loops `clip` as the music. Null stops the music.
    void setMusic(Clip clip);
    /// Plays the stream in the place of any other music.
    void streamMusic(std::unique_ptr<MusicStream> stream);
    /// An effect that repeats, such as the hum of a machine.
    struct Loop {
        Clip clip;
        Gains gains;
    };
    /// Replaces the repeating effects. A loop whose key was already present continues without a break.
    void setLoops(const std::map<int, Loop>& loops);
    /// Fills `stereo` with the next pairs of samples, left first.
    void mix(std::span<std::int16_t> stereo);

private:
    /// A clip that is playing, and how many of its samples have been played.
    struct Voice {
        Clip clip;
        Gains gains;
        std::size_t played = 0;
    };

    StereoFrame nextMusicFrame();

    Volumes m_volumes;
    Voice m_music;
    std::unique_ptr<MusicStream> m_musicStream;
    std::vector<Voice> m_voices;
    std::map<int, Voice> m_loops;
};

} // namespace fuseyard::audio
