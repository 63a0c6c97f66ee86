#pragma once

#include "app/audio/sound_reader.h"

#include <memory>

namespace fuseyard::audio {

/// Plays a sound file of any length in an endless loop, at `sampleRate`. Only one block of it is decoded at a time.
class MusicStream {
public:
    /// Returns null if the bytes are not a WAV, Ogg or FLAC file, or hold no samples.
    static std::unique_ptr<MusicStream> open(const QByteArray& file);

    /// Use `open`, which tells whether the file can be played.
    explicit MusicStream(const QByteArray& file) : m_reader(file) {}

    StereoFrame next();

private:
    /// Returns the file's next frame, which after the last is the first.
    StereoFrame nextOfFile();
    void readNextBlock();

    SoundReader m_reader;
    std::vector<StereoFrame> m_block; ///< It is empty only for a file that has turned out to be unreadable.
    std::size_t m_taken = 0;
    /// The stream is between these two frames of the file, `m_phase` parts in `sampleRate` past the first.
    StereoFrame m_before;
    StereoFrame m_after;
    int m_phase = 0;
};

} // namespace fuseyard::audio
