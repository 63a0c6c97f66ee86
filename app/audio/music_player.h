#pragma once

#include "app/audio/mixer.h"
#include "gamecore/map/map.h"

namespace fuseyard::audio {

/// A piece of music. The default is silence.
struct Music {
    QString tune = {};    ///< The name of a built-in tune.
    QByteArray file = {}; ///< It is played instead of the tune, if it can be decoded.
};

/// Returns a level's music. A level that names no tune gets that of its backdrop, or else of its game.
Music musicOf(const Map& map, int level);

/// Gives a mixer its music, and lets a piece go on when it is asked for again.
class MusicPlayer {
public:
    /// The mixer must outlive this object.
    explicit MusicPlayer(Mixer& mixer) : m_mixer(mixer) {}

    /// A tune takes its drums from `effects`.
    void play(const Music& music, const Effects& effects);
    void stop() { play({}, {}); }

private:
    Mixer& m_mixer;
    Music m_playing; ///< It has a tune or a file, but never both.
};

} // namespace fuseyard::audio
