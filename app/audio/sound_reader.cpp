#include "app/audio/sound_reader.h"

#include "gamecore/formats/assets/sounds.h"

#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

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

float withinRange(float sample) {
    return std::isfinite(sample) ? std::clamp(sample, -1.0F, 1.0F) : 0;
}

StereoFrame frameOf(std::span<const float> channels) {
    if (channels.size() == 2)
        return {withinRange(channels[0]), withinRange(channels[1])};
    const float mean = withinRange(std::reduce(channels.begin(), channels.end()) / static_cast<float>(channels.size()));
    return {mean, mean};
}

} // namespace

SoundReader::SoundReader(const QByteArray& file) {
    // libsndfile reads dozens of formats. A map may come from a stranger, so only three decoders are exposed to it.
    if (!isSoundFile(file))
        return;
    m_file.setData(file);
    m_file.open(QIODevice::ReadOnly);
    SF_VIRTUAL_IO access{};
    access.get_filelen = [](void* data) -> sf_count_t { return bufferOf(data).size(); };
    access.seek = seek;
    access.read = [](void* into, sf_count_t size, void* data) -> sf_count_t {
        return bufferOf(data).read(static_cast<char*>(into), size);
    };
    access.tell = [](void* data) -> sf_count_t { return bufferOf(data).pos(); };
    SF_INFO info{};
    m_sound = sf_open_virtual(&access, SFM_READ, &info, &m_file);
    m_rate = info.samplerate;
    m_channels = info.channels;
    if (m_sound && (m_channels < 1 || m_channels > 8 || m_rate < 1000 || m_rate > 192'000))
        sf_close(std::exchange(m_sound, nullptr));
}

SoundReader::~SoundReader() {
    if (m_sound)
        sf_close(m_sound);
}

std::vector<StereoFrame> SoundReader::readBlock() {
    Q_ASSERT(isOpen());
    constexpr sf_count_t framesAtOnce = 4096;
    const auto channels = static_cast<std::size_t>(m_channels);
    std::vector<float> samples(static_cast<std::size_t>(framesAtOnce) * channels);
    const sf_count_t read = sf_readf_float(m_sound, samples.data(), framesAtOnce);
    std::vector<StereoFrame> frames(static_cast<std::size_t>(std::max<sf_count_t>(read, 0)));
    for (std::size_t index = 0; index < frames.size(); ++index)
        frames[index] = frameOf(std::span(samples).subspan(index * channels, channels));
    return frames;
}

void SoundReader::rewind() {
    Q_ASSERT(isOpen());
    sf_seek(m_sound, 0, SEEK_SET);
}

} // namespace fuseyard::audio
