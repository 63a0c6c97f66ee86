#pragma once

#include "app/audio/audio_device.h"
#include "app/audio/music_player.h"
#include "gamecore/rules/content.h"
#include "gamecore/world/event.h"

namespace fuseyard::audio {

/// Chooses and plays the sounds of a game. While there is no audio device, it synthesizes and decodes nothing.
class GameAudio {
public:
    /// Call this when a game begins. The device is held until `close`, that is, only while a game is shown.
    void open();
    void close();
    const QByteArray& deviceId() const { return m_device.id(); }

    void setVolumes(const Volumes& volumes) { m_mixer.setVolumes(volumes); }
    /// Music that is playing already goes on.
    void playMusic(const Music& music);
    void playEffect(const QString& name, Gains gains = {});
    /// Plays the events of `level`, as they are heard from the camera's `view`.
    void playEvents(const Events& events, const Map& map, const World& world, int level, const QRectF& view);
    /// Loops the sounds of the emitters on `level`, and stops all other loops.
    void playEmitters(const Map& map, const World& world, int level, const QRectF& view);
    void stopEmitters() { m_mixer.setLoops({}); }

private:
    /// Returns the map's own sound of that name, or else the built-in one, or else null.
    Clip findClip(const Map& map, const QString& name);
    void onDeviceStarted();
    void startWantedMusic();

    Mixer m_mixer;
    Effects m_builtInEffects;
    Effects m_mapSounds; ///< The decoded sounds of the current map. A null clip marks a name that it lacks.
    Music m_wantedMusic; ///< This is remembered also while there is no device.
    MusicPlayer m_musicPlayer{m_mixer};
    AudioDevice m_device{m_mixer, [this] { onDeviceStarted(); }};
};

} // namespace fuseyard::audio
