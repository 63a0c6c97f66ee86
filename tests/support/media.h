#pragma once

#include "gamecore/base/random.h"

#include <QBuffer>
#include <QDataStream>
#include <QImage>

#include <vector>

/// Makes the pictures and sounds that tests give to maps.
namespace fuseyard::test {

/// Returns a PNG of frames that lie side by side, each of one colour.
inline QByteArray stripImage(QSize frame, const QList<QColor>& colours) {
    QImage image(frame.width() * static_cast<int>(colours.size()), frame.height(), QImage::Format_ARGB32);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            image.setPixelColor(x, y, colours[x / frame.width()]);
    QBuffer png;
    image.save(&png, "PNG");
    return png.data();
}

/// Returns a WAV file of 16-bit stereo. `samples` are pairs, left first.
inline QByteArray waveFile(int rate, const std::vector<std::int16_t>& samples) {
    const auto size = static_cast<quint32>(samples.size() * 2);
    QByteArray file;
    QDataStream out(&file, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << size + 36;
    out.writeRawData("WAVEfmt ", 8);
    out << quint32{16} << quint16{1} << quint16{2} << qint32{rate} << qint32{rate * 4} << quint16{4} << quint16{16};
    out.writeRawData("data", 4);
    out << size;
    for (const std::int16_t sample : samples)
        out << qint16{sample};
    return file;
}

/// Returns a WAV file of about that size, which like real music cannot be compressed.
inline QByteArray noiseFile(int bytes, std::uint32_t seed = 1) {
    Random random{seed};
    std::vector<std::int16_t> samples(static_cast<std::size_t>(bytes / 4 * 2));
    for (std::int16_t& sample : samples)
        sample = static_cast<std::int16_t>(random.below(65'536) - 32'768);
    return waveFile(44'100, samples);
}

} // namespace fuseyard::test
