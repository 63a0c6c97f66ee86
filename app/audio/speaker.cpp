#include "app/audio/speaker.h"

#include "app/audio/sound_file.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/builtin.h"
#include "gamecore/map/assets.h"
#include "gamecore/scene/canvas.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>

namespace fuseyard::audio {

QString musicOf(const Map& map, int level) {
    const QStringList known = builtin::musicNames();
    for (const QString& name : {at(map.levels, level).music, at(map.levels, level).backdrop, map.game})
        if (known.contains(name))
            return name;
    return "meadow";
}

Speaker::Speaker(QObject* parent) : QObject(parent) {
    m_feeder.setTimerType(Qt::PreciseTimer);
    connect(&m_feeder, &QTimer::timeout, this, &Speaker::feed);
    connect(&m_deviceWatch, &QTimer::timeout, this, &Speaker::followDevice);
}

Speaker::~Speaker() = default;

void Speaker::open() {
    m_ownSounds.clear();
    // Qt 6.4 has no signal for a change of PulseAudio's default, so it is asked for.
    m_deviceWatch.start(500);
    followDevice();
}

void Speaker::close() {
    m_deviceWatch.stop();
    releaseDevice();
    m_music.clear();
    m_looping.clear();
    m_mixer.loop(nullptr);
    m_mixer.setDrones({});
}

void Speaker::followDevice() {
    // Enough to ride out a late frame, and too little to hear as lag.
    constexpr qint64 bufferMicroseconds = 70'000;
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    const bool hasStopped = m_sink && m_output && m_sink->state() == QAudio::StoppedState;
    if (device.id() == m_deviceId && !hasStopped)
        return;
    releaseDevice();
    m_deviceId = device.id();
    if (device.isNull())
        return;
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    m_sink = std::make_unique<QAudioSink>(device, format);
    m_sink->setBufferSize(format.bytesForDuration(bufferMicroseconds));
    m_output = m_sink->start();
    if (!m_output)
        return;
    if (m_effects.empty())
        m_effects = synthesizeEffects().value_or(Effects());
    loopMusic();
    m_feeder.start(10);
}

void Speaker::releaseDevice() {
    m_feeder.stop();
    m_output.clear();
    m_sink.reset();
    m_deviceId.clear();
}

void Speaker::playMusic(const QString& name) {
    m_music = name;
    loopMusic();
}

void Speaker::loopMusic() {
    if (!m_output || m_looping == m_music)
        return;
    m_looping = m_music;
    m_mixer.loop(synthesizeMusic(m_music, m_effects).value_or(nullptr));
}

void Speaker::play(const QString& effect, Gains gains) {
    if (const auto found = m_effects.find(effect); m_output && found != m_effects.end())
        m_mixer.play(found->second, gains);
}

Clip Speaker::clipOf(const Map& map, const QString& name) {
    constexpr std::size_t mostSamplesKept = std::size_t{10} * 60 * sampleRate;
    if (!m_ownSounds.contains(name)) {
        std::size_t kept = 0;
        for (const auto& [other, clip] : m_ownSounds)
            kept += clip ? clip->size() : 0;
        m_ownSounds[name] = kept < mostSamplesKept ? decodeSound(findAsset(map, name, soundEndings)) : nullptr;
    }
    return m_ownSounds[name] || !m_effects.contains(name) ? m_ownSounds[name] : m_effects.at(name);
}

void Speaker::followEmitters(const Map& map, const World& world, int level, const QRectF& view) {
    constexpr std::size_t mostDrones = 12;
    std::map<int, Mixer::Drone> drones;
    for (const Entity& entity : m_output ? std::span(world.entities) : std::span<const Entity>()) {
        const auto* emitter = entity.tryGet<Emitter>();
        if (!emitter || !emitter->loop || entity.body().level != level || drones.size() == mostDrones)
            continue;
        const Gains gains = gainsAt(toRect(entity.body().box()).center(), view);
        const float volume = static_cast<float>(emitter->volume) / 100;
        if (const Clip clip =
                gains.left + gains.right > 0 ? clipOf(map, world.presentation->word(emitter->sound)) : nullptr)
            drones[entity.id] = {clip, {gains.left * volume, gains.right * volume}};
    }
    m_mixer.setDrones(drones);
}

void Speaker::play(const Events& events, const Map& map, const World& world, int level, const QRectF& view) {
    for (const Event& event : events) {
        if (!m_output || (event.level != level && event.kind != EventKind::Door))
            continue;
        if (event.kind == EventKind::Sound) {
            if (const Clip clip = clipOf(map, world.presentation->word(event.prefab)))
                m_mixer.play(clip, gainsAt(toPoint(event.at), view));
            continue;
        }
        const QString general = eventNames[static_cast<std::size_t>(event.kind)];
        const QString particular = general + u'-' + world.prefabName(event.prefab);
        play(m_effects.contains(particular) ? particular : general,
             event.kind == EventKind::Wave ? Gains() : gainsAt(toPoint(event.at), view));
    }
}

void Speaker::feed() {
    if (!m_output)
        return;
    constexpr qsizetype frameBytes = 2 * sizeof(std::int16_t);
    const qsizetype frames = std::max<qsizetype>(0, m_sink->bytesFree() / frameBytes);
    std::vector<std::int16_t> samples(static_cast<std::size_t>(2 * frames));
    m_mixer.mix(samples);
    if (frames > 0)
        m_output->write(reinterpret_cast<const char*>(samples.data()), frames * frameBytes);
}

} // namespace fuseyard::audio
