#include "app/audio/game_audio.h"

#include "app/audio/sound_file.h"
#include "gamecore/base/indexing.h"
#include "gamecore/map/assets.h"
#include "gamecore/scene/canvas.h"

namespace fuseyard::audio {

void GameAudio::open() {
    m_mapSounds.clear();
    m_device.open();
}

void GameAudio::close() {
    m_device.close();
    m_wantedMusic = {};
    m_musicPlayer.stop();
    stopEmitters();
}

void GameAudio::onDeviceStarted() {
    if (m_builtInEffects.empty())
        m_builtInEffects = synthesizeEffects().value_or(Effects());
    startWantedMusic();
}

void GameAudio::playMusic(const Music& music) {
    m_wantedMusic = music;
    startWantedMusic();
}

void GameAudio::startWantedMusic() {
    if (m_device.isPlaying())
        m_musicPlayer.play(m_wantedMusic, m_builtInEffects);
}

void GameAudio::playEffect(const QString& name, Gains gains) {
    const auto found = m_builtInEffects.find(name);
    if (m_device.isPlaying() && found != m_builtInEffects.end())
        m_mixer.play(found->second, gains);
}

Clip GameAudio::findClip(const Map& map, const QString& name) {
    // A map cannot fill the memory with more than about ten minutes of decoded sound.
    constexpr std::size_t maxCachedSamples = std::size_t{10} * 60 * sampleRate;
    if (!m_mapSounds.contains(name)) {
        std::size_t cached = 0;
        for (const auto& [other, clip] : m_mapSounds)
            cached += clip ? clip->size() : 0;
        m_mapSounds[name] = cached < maxCachedSamples ? decodeSound(findAsset(map, name, soundEndings)) : nullptr;
    }
    if (Clip own = m_mapSounds[name])
        return own;
    const auto builtIn = m_builtInEffects.find(name);
    return builtIn != m_builtInEffects.end() ? builtIn->second : nullptr;
}

void GameAudio::playEmitters(const Map& map, const World& world, int level, const QRectF& view) {
    constexpr std::size_t maxLoops = 12;
    if (!m_device.isPlaying()) {
        stopEmitters();
        return;
    }
    std::map<int, Mixer::Loop> loops;
    for (const Entity& entity : world.entities) {
        const auto* emitter = entity.tryGet<Emitter>();
        if (!emitter || !emitter->loop || entity.body().level != level || loops.size() == maxLoops)
            continue;
        const Gains gains = gainsAt(toRect(entity.body().box()).center(), view);
        if (gains.left + gains.right <= 0)
            continue;
        const float volume = static_cast<float>(emitter->volume) / 100;
        if (const Clip clip = findClip(map, world.presentation->assetName(emitter->sound)))
            loops[entity.id] = {clip, {gains.left * volume, gains.right * volume}};
    }
    m_mixer.setLoops(loops);
}

void GameAudio::playEvents(const Events& events, const Map& map, const World& world, int level, const QRectF& view) {
    if (!m_device.isPlaying())
        return;
    for (const Event& event : events) {
        if (event.level != level && event.kind != EventKind::Door)
            continue;
        const Gains gains = event.kind == EventKind::Wave ? Gains() : gainsAt(toPoint(event.at), view);
        if (event.kind == EventKind::Sound) {
            if (const Clip clip = findClip(map, world.presentation->assetName(event.prefab)))
                m_mixer.play(clip, gains);
            continue;
        }
        // An effect named EVENT-PREFAB takes precedence over the one named EVENT.
        const QString general = eventNames[static_cast<std::size_t>(event.kind)];
        const QString specific = general + u'-' + world.prefabName(event.prefab);
        playEffect(m_builtInEffects.contains(specific) ? specific : general, gains);
    }
}

} // namespace fuseyard::audio
