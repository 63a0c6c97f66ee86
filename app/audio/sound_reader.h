#pragma once

#include <QBuffer>

#include <vector>

struct sf_private_tag;

namespace fuseyard::audio {

/// One moment of sound in both ears. Each sample is from -1 to 1.
struct StereoFrame {
    float left = 0;
    float right = 0;
};

/// Decodes a WAV, Ogg or FLAC file that is in memory, one block at a time.
class SoundReader {
public:
    explicit SoundReader(const QByteArray& file);
    ~SoundReader();
    Q_DISABLE_COPY_MOVE(SoundReader)

    /// It is false if the bytes are not such a file. Nothing else may be called then.
    bool isOpen() const { return m_sound != nullptr; }
    /// The file's frames a second.
    int rate() const { return m_rate; }

    /// Returns the next few thousand frames, or none at the end. Unless the file has two channels, both ears get the
    /// mean of all.
    std::vector<StereoFrame> readBlock();
    void rewind();

private:
    QBuffer m_file;
    sf_private_tag* m_sound = nullptr;
    int m_rate = 0;
    int m_channels = 0;
};

} // namespace fuseyard::audio
