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
    /// An effect that goes on while something in the world plays it, such as the hum of a machine.
    struct Loop {
        Clip clip;
        Gains gains;
        bool paused = false;
        bool repeats = true;    ///< Otherwise it falls silent at its end.
        std::size_t offset = 0; ///< The sample at which it begins.
        int startedAt = 0;      ///< A loop for which this changes begins again.
    };
    /// Replaces the loops. One whose key was already present continues without a break.
    void setLoops(const std::map<std::int64_t, Loop>& loops);
    /// Fills `stereo` with the next pairs of samples, left first.
    void mix(std::span<std::int16_t> stereo);

private:
    /// A clip that is playing, and how many of its samples have been played.
    struct Voice {
        Clip clip;
        Gains gains;
        std::size_t played = 0;
    };

    /// A loop, and how many of its samples have been played.
    struct PlayingLoop {
        Loop loop;
        std::size_t played = 0;
    };

    StereoFrame nextMusicFrame();

    Volumes m_volumes;
    Voice m_music;
    std::unique_ptr<MusicStream> m_musicStream;
    std::vector<Voice> m_voices;
    std::map<std::int64_t, PlayingLoop> m_loops;
};

} // namespace fuseyard::audio
