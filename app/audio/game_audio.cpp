#include "app/audio/game_audio.h"

#include "app/audio/emitter_loops.h"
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
    if (!m_device.isPlaying()) {
        stopEmitters();
        return;
    }
    m_mixer.setLoops(emitterLoops(world, level, view, [&](const QString& name) { return findClip(map, name); }));
}

void GameAudio::playEvents(const Events& events, const Map& map, const World& world, int level, const QRectF& view) {
    if (!m_device.isPlaying())
        return;
    for (const Event& event : events) {
        if (event.level != level && event.kind != EventKind::Door)
            continue;
        const Gains gains = event.kind == EventKind::Wave ? Gains() : gainsAt(toPoint(event.at), view);
        const QString general = eventNames[static_cast<std::size_t>(event.kind)];
        // A map can replace the sounds of these mechanisms, as it can those of scripts.
        constexpr std::array replaceable{EventKind::Switch, EventKind::Gate, EventKind::Teleport, EventKind::Crumble};
        if (event.kind == EventKind::Sound || std::ranges::count(replaceable, event.kind) > 0) {
            const QString name = event.kind == EventKind::Sound ? world.presentation->assetName(event.prefab) : general;
            if (const Clip clip = findClip(map, name))
                m_mixer.play(clip, gains);
            continue;
        }
        // An effect named EVENT-PREFAB takes precedence over the one named EVENT.
        const QString specific = general + u'-' + world.prefabName(event.prefab);
        playEffect(m_builtInEffects.contains(specific) ? specific : general, gains);
    }
}

} // namespace fuseyard::audio
