#include "app/shell/editor_audio.h"

#include "app/audio/sound_file.h"
#include "gamecore/base/text.h"

namespace fuseyard {
namespace {

tl::unexpected<Diagnostic> undecodableSound() {
    return failure(phrase("the file is damaged, or holds no sound"));
}

} // namespace

Result<> EditorAudio::playSound(const QString& name, const QByteArray& file) {
    silence();
    const bool isBuiltIn = file.isEmpty() && builtInEffects().contains(name);
    const audio::Clip clip = isBuiltIn ? builtInEffects().at(name) : audio::decodeSound(file);
    if (!clip)
        return undecodableSound();
    return openDevice().map([&] { m_mixer.play(clip, {}); });
}

Result<> EditorAudio::playMusic(const QString& name, const QByteArray& file) {
    silence();
    if (!file.isEmpty() && !audio::MusicStream::open(file))
        return undecodableSound();
    return openDevice().map([&] { m_musicPlayer.play({name, file}, builtInEffects()); });
}

void EditorAudio::stop() {
    silence();
    m_device.close();
}

void EditorAudio::silence() {
    m_musicPlayer.stop();
    m_mixer = {};
    m_mixer.setVolumes(m_volumes);
}

Result<> EditorAudio::openDevice() {
    m_device.open();
    if (!m_device.isPlaying())
        return failure(phrase("there is no audio device"));
    return {};
}

const audio::Effects& EditorAudio::builtInEffects() {
    if (m_builtInEffects.empty())
        m_builtInEffects = audio::synthesizeEffects().value_or(audio::Effects());
    return m_builtInEffects;
}

} // namespace fuseyard
