#include "app/audio/music_stream.h"

#include "app/audio/synth.h"

#include <cmath>

namespace fuseyard::audio {

std::unique_ptr<MusicStream> MusicStream::open(const QByteArray& file) {
    auto stream = std::make_unique<MusicStream>(file);
    if (!stream->m_reader.isOpen())
        return nullptr;
    stream->readNextBlock();
    if (stream->m_block.empty())
        return nullptr;
    stream->m_before = stream->nextOfFile();
    stream->m_after = stream->nextOfFile();
    return stream;
}

StereoFrame MusicStream::next() {
    const float share = static_cast<float>(m_phase) / sampleRate;
    const StereoFrame frame{std::lerp(m_before.left, m_after.left, share),
                            std::lerp(m_before.right, m_after.right, share)};
    for (m_phase += m_reader.rate(); m_phase >= sampleRate; m_phase -= sampleRate)
        m_before = std::exchange(m_after, nextOfFile());
    return frame;
}

StereoFrame MusicStream::nextOfFile() {
    if (!m_block.empty() && m_taken == m_block.size())
        readNextBlock();
    return m_block.empty() ? StereoFrame() : m_block[m_taken++];
}

void MusicStream::readNextBlock() {
    // A file of a few frames is repeated to fill the block, as rewinding it for each of them would be slow.
    constexpr std::size_t leastFrames = 1024;
    m_taken = 0;
    m_block = m_reader.readBlock();
    if (!m_block.empty())
        return;
    m_reader.rewind();
    const std::vector<StereoFrame> first = m_reader.readBlock();
    while (!first.empty() && m_block.size() < leastFrames)
        m_block.insert(m_block.end(), first.begin(), first.end());
}

} // namespace fuseyard::audio
