#include "app/audio/emitter_loops.h"

#include "gamecore/scene/canvas.h"
#include "gamecore/world/components/voices.h"

namespace fuseyard::audio {
namespace {

Gains atVolume(Gains gains, int percent) {
    const float share = static_cast<float>(percent) / 100;
    return {gains.left * share, gains.right * share};
}

/// A voice is taken up where the world says that it is, so that it is right after a pause, a seek or a late join. A
/// client hears of a new one some ticks late, and plays that from its beginning.
std::size_t offsetOfVoice(const Voice& voice, Tick now) {
    constexpr Tick longestDelay = 6;
    const Tick elapsed = now - voice.startedAt;
    return elapsed <= longestDelay ? 0 : static_cast<std::size_t>(elapsed) * sampleRate / ticksPerSecond;
}

} // namespace

std::map<std::int64_t, Mixer::Loop> emitterLoops(const World& world, int level, const QRectF& view,
                                                 const std::function<Clip(const QString&)>& findClip) {
    constexpr std::size_t maxLoops = 24;
    constexpr std::int64_t keysPerEntity = Voices::capacity + 1;
    std::map<std::int64_t, Mixer::Loop> loops;
    const auto add = [&](std::int64_t key, AssetNameId sound, Mixer::Loop loop) {
        if (sound == 0 || loops.size() == maxLoops)
            return;
        loop.clip = findClip(world.presentation->assetName(sound));
        if (loop.clip && (loop.repeats || loop.offset < loop.clip->size()))
            loops[key] = std::move(loop);
    };
    for (const Entity& entity : world.entities) {
        const auto* emitter = entity.tryGet<Emitter>();
        if (!emitter || entity.body().level != level)
            continue;
        const Gains gains = atVolume(gainsAt(toRect(entity.body().box()).center(), view), emitter->volume);
        if (gains.left + gains.right <= 0)
            continue;
        std::int64_t key = entity.id * keysPerEntity;
        if (emitter->loop)
            add(key, emitter->sound, {.clip = nullptr, .gains = gains, .paused = emitter->paused});
        for (const Voice& voice : entity.getOrDefault<Voices>().all) {
            ++key;
            if (voice.pausedAt == 0)
                add(key, voice.sound,
                    {.clip = nullptr,
                     .gains = atVolume(gains, voice.volume),
                     .repeats = voice.loop,
                     .offset = offsetOfVoice(voice, world.tick),
                     .startedAt = voice.startedAt});
        }
    }
    return loops;
}

} // namespace fuseyard::audio
