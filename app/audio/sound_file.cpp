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
    const qint64 start = from == SEEK_SET ? 0 : from == SEEK_CUR ? buffer.pos() : buffer.size();
    buffer.seek(start + std::clamp<qint64>(offset, -start, buffer.size() - start));
    return buffer.pos();
}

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
    // The library reads dozens of formats, and a stranger's file should reach only these.
    if (!file.startsWith("RIFF") && !file.startsWith("OggS") && !file.startsWith("fLaC"))
        return nullptr;
    QBuffer buffer;
    buffer.setData(file);
    buffer.open(QIODevice::ReadOnly);
    SF_VIRTUAL_IO access{[](void* data) -> sf_count_t { return bufferOf(data).size(); }, seek,
                         [](void* into, sf_count_t size, void* data) -> sf_count_t {
                             return bufferOf(data).read(static_cast<char*>(into), size);
                         },
                         nullptr, [](void* data) -> sf_count_t { return bufferOf(data).pos(); }};
    SF_INFO about{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> sound(sf_open_virtual(&access, SFM_READ, &about, &buffer),
                                                            sf_close);
    if (!sound || about.channels < 1 || about.channels > 8 || about.samplerate < 1000 || about.samplerate > 192'000)
        return nullptr;
    constexpr sf_count_t framesAtOnce = 4096;
    std::vector<float> block(static_cast<std::size_t>(framesAtOnce * about.channels));
    std::vector<float> mono;
    for (sf_count_t frames = 1; frames > 0 && std::ssize(mono) < sf_count_t{about.samplerate} * longestSoundSeconds;) {
        frames = sf_readf_float(sound.get(), block.data(), framesAtOnce);
        for (auto frame = block.begin(); frame < block.begin() + frames * about.channels; frame += about.channels) {
            const float mean = std::reduce(frame, frame + about.channels) / static_cast<float>(about.channels);
            mono.push_back(std::isfinite(mean) ? std::clamp(mean, -1.0F, 1.0F) : 0);
        }
    }
    auto samples = resampled(mono, about.samplerate);
    return samples.empty() ? nullptr : std::make_shared<const std::vector<float>>(std::move(samples));
}

} // namespace fuseyard::audio
