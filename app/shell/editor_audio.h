#pragma once

#include "app/audio/audio_device.h"
#include "app/audio/music_player.h"
#include "editor/widgets/sound_preview.h"

namespace fuseyard {

/// Plays the editor's previews. It holds the audio device only from the start of a preview until `stop`.
class EditorAudio final : public SoundPreview {
public:
    /// Only the master volume applies, so that a designer who plays without music can still choose it.
    void setMasterVolume(double volume) { m_volumes.master = volume; }

    Result<> playSound(const QString& name, const QByteArray& file) override;
    Result<> playMusic(const QString& name, const QByteArray& file) override;
    void stop() override;

private:
    void silence();
    Result<> openDevice();
    const audio::Effects& builtInEffects();

    audio::Volumes m_volumes;
    audio::Effects m_builtInEffects;
    audio::Mixer m_mixer;
    audio::MusicPlayer m_musicPlayer{m_mixer};
    audio::AudioDevice m_device{m_mixer, [] {}};
};

} // namespace fuseyard
