#include "app/audio/sound_file.h"

#include <QBuffer>
#include <sndfile.h>

#include <cmath>
#include <numeric>

namespace fuseyard::audio {
namespace {

QBuffer& bufferOf(void* data) {
    return *static_cast<QBuffer*>(data);
}

sf_count_t seek(sf_count_t offset, int from, void* data) {
    QBuffer& buffer = bufferOf(data);
    qint64 start = 0;
    if (from == SEEK_CUR)
        start = buffer.pos();
    else if (from == SEEK_END)
        start = buffer.size();
    buffer.seek(start + std::clamp<qint64>(offset, -start, buffer.size() - start));
    return buffer.pos();
}

/// Converts samples from `rate` to `sampleRate` by linear interpolation.
std::vector<float> resampled(const std::vector<float>& samples, int rate) {
    std::vector<float> result(samples.size() * sampleRate / static_cast<std::size_t>(rate));
    for (std::size_t index = 0; index < result.size(); ++index) {
        const double place = static_cast<double>(index) * rate / sampleRate;
        const std::size_t before = std::min(static_cast<std::size_t>(place), samples.size() - 1);
        result[index] = std::lerp(samples[before], samples[std::min(before + 1, samples.size() - 1)],
                                  static_cast<float>(place - std::floor(place)));
    }
    return result;
}

} // namespace

Clip decodeSound(const QByteArray& file) {
    // libsndfile reads dozens of formats. A map may come from a stranger, so only these three decoders are exposed to
    // it.
    if (!file.startsWith("RIFF") && !file.startsWith("OggS") && !file.startsWith("fLaC"))
        return nullptr;
    QBuffer buffer;
    buffer.setData(file);
    buffer.open(QIODevice::ReadOnly);
    SF_VIRTUAL_IO access{};
    access.get_filelen = [](void* data) -> sf_count_t { return bufferOf(data).size(); };
    access.seek = seek;
    access.read = [](void* into, sf_count_t size, void* data) -> sf_count_t {
        return bufferOf(data).read(static_cast<char*>(into), size);
    };
    access.tell = [](void* data) -> sf_count_t { return bufferOf(data).pos(); };
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> sound(sf_open_virtual(&access, SFM_READ, &info, &buffer),
                                                            sf_close);
    if (!sound || info.channels < 1 || info.channels > 8 || info.samplerate < 1000 || info.samplerate > 192'000)
        return nullptr;
    constexpr sf_count_t framesAtOnce = 4096;
    std::vector<float> block(static_cast<std::size_t>(framesAtOnce * info.channels));
    std::vector<float> mono;
    for (sf_count_t frames = 1; frames > 0 && std::ssize(mono) < sf_count_t{info.samplerate} * maxSoundSeconds;) {
        frames = sf_readf_float(sound.get(), block.data(), framesAtOnce);
        for (auto frame = block.begin(); frame < block.begin() + frames * info.channels; frame += info.channels) {
            const float mean = std::reduce(frame, frame + info.channels) / static_cast<float>(info.channels);
            mono.push_back(std::isfinite(mean) ? std::clamp(mean, -1.0F, 1.0F) : 0);
        }
    }
    auto samples = resampled(mono, info.samplerate);
    return samples.empty() ? nullptr : std::make_shared<const std::vector<float>>(std::move(samples));
}

} // namespace fuseyard::audio
