#include "gamecore/formats/assets/images.h"

#include "gamecore/base/text.h"
#include "gamecore/formats/storage/files.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace fuseyard {
namespace {

/// A greater size is reported as this one.
constexpr int longestImageSide = 1 << 20;

/// Returns the file ending for an image's signature, or null if the bytes are not an image.
const char* endingOf(QByteArrayView image) {
    for (const auto& [magic, ending] :
         {std::pair("\x89PNG", ".png"), {"\xff\xd8\xff", ".jpg"}, {"GIF8", ".gif"}, {"BM", ".bmp"}})
        if (image.startsWith(QByteArrayView(magic)))
            return ending;
    return isWebP(image) ? ".webp" : nullptr;
}

/// A JPEG file is a chain of segments, each of which begins with a marker and its length. The size is in the segment
/// that starts a frame, whose marker is from FFC0 to FFC2.
GridSize jpegSizeOf(QByteArrayView bytes) {
    const auto word = [&](qsizetype place) { return int{qFromBigEndian<quint16>(bytes.data() + place)}; };
    for (qsizetype place = 2; place + 9 <= bytes.size(); place += 2 + word(place + 2))
        if (word(place) >= 0xffc0 && word(place) <= 0xffc2)
            return {word(place + 7), word(place + 5)};
    return {};
}

/// The first chunk of a WebP file is a lossy image, a lossless one, or the header of a file with several chunks.
GridSize webPSizeOf(QByteArrayView bytes) {
    constexpr qsizetype header = 30;
    if (bytes.size() < header)
        return {};
    const auto bits = [&](qsizetype place, int first, int count) {
        return static_cast<int>(qFromLittleEndian<quint32>(bytes.data() + place) >> first & ((1U << count) - 1));
    };
    const QByteArrayView chunk = bytes.sliced(12, 4);
    if (chunk == QByteArrayView("VP8 "))
        return {bits(26, 0, 14), bits(26, 16, 14)};
    if (chunk == QByteArrayView("VP8L"))
        return {bits(21, 0, 14) + 1, bits(21, 14, 14) + 1};
    if (chunk == QByteArrayView("VP8X"))
        return {std::min(bits(24, 0, 24) + 1, longestImageSide), std::min(bits(26, 8, 24) + 1, longestImageSide)};
    return {};
}

} // namespace

bool isWebP(QByteArrayView bytes) {
    return bytes.size() >= 12 && bytes.startsWith("RIFF") && bytes.sliced(8).startsWith("WEBP");
}

Result<QByteArray> readImage(const QString& path) {
    return readPlainFile(path).and_then([&](QByteArray&& bytes) -> Result<QByteArray> {
        if (!endingOf(bytes))
            return failure({phrase("this is not a PNG, JPEG, GIF, BMP or WebP image"), {}, path});
        return std::move(bytes);
    });
}

GridSize imageSizeOf(QByteArrayView bytes) {
    constexpr qsizetype header = 26;
    const QLatin1String ending(bytes.size() >= header ? endingOf(bytes) : nullptr);
    const auto side = [](std::int64_t pixels) {
        return static_cast<int>(std::min<std::int64_t>(std::abs(pixels), longestImageSide));
    };
    const char* data = bytes.data();
    if (ending == QLatin1String(".png"))
        return {side(qFromBigEndian<quint32>(data + 16)), side(qFromBigEndian<quint32>(data + 20))};
    if (ending == QLatin1String(".gif"))
        return {qFromLittleEndian<quint16>(data + 6), qFromLittleEndian<quint16>(data + 8)};
    if (ending == QLatin1String(".bmp"))
        return {side(qFromLittleEndian<qint32>(data + 18)), side(qFromLittleEndian<qint32>(data + 22))};
    if (isWebP(bytes))
        return webPSizeOf(bytes);
    return ending.isEmpty() ? GridSize{} : jpegSizeOf(bytes);
}

bool isUsablePicture(QByteArrayView bytes) {
    constexpr int largestSide = 4096;
    const GridSize size = imageSizeOf(bytes);
    return size.area() > 0 && std::max(size.width, size.height) <= largestSide;
}

QString nameByContent(const QByteArray& image) {
    return QCryptographicHash::hash(image, QCryptographicHash::Sha256).toHex().left(16) + QByteArray(endingOf(image));
}

} // namespace fuseyard
