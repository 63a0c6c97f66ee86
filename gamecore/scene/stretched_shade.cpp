#include "gamecore/scene/stretched_shade.h"

#include <array>

namespace fuseyard {
namespace {

/// The samples at the corners of a square of pixels.
struct ShadeCorners {
    QRgb topLeft;
    QRgb topRight;
    QRgb bottomLeft;
    QRgb bottomRight;

    bool areAll(QRgb colour) const {
        return topLeft == colour && topRight == colour && bottomLeft == colour && bottomRight == colour;
    }
};

/// Fills a square by bilinear interpolation. Each number holds two channels in 16 bits each, scaled by the 64 pixels of
/// the square, and the loops have fixed lengths so that the compiler can vectorise them.
void interpolateSquare(const ShadeCorners& corners, QRgb* pixels, qsizetype stride) {
    static_assert(pixelsPerSample == 8);
    constexpr QRgb twoChannels = 0x00ff00ff;
    constexpr QRgb half = 0x00200020;
    constexpr QRgb side = pixelsPerSample;
    std::array<QRgb, side> redBlue{};
    std::array<QRgb, side> alphaGreen{};
    std::array<QRgb, side> redBlueStep{};
    std::array<QRgb, side> alphaGreenStep{};
    for (QRgb x = 0; x < side; ++x) {
        const auto across = [x](QRgb left, QRgb right) {
            return (left & twoChannels) * (side - x) + (right & twoChannels) * x;
        };
        const QRgb topRedBlue = across(corners.topLeft, corners.topRight);
        const QRgb topAlphaGreen = across(corners.topLeft >> 8, corners.topRight >> 8);
        redBlue[x] = topRedBlue * side + half;
        alphaGreen[x] = topAlphaGreen * side + half;
        // A step may wrap around, but each sum is again two channels that are in range.
        redBlueStep[x] = across(corners.bottomLeft, corners.bottomRight) - topRedBlue;
        alphaGreenStep[x] = across(corners.bottomLeft >> 8, corners.bottomRight >> 8) - topAlphaGreen;
    }
    for (QRgb y = 0; y < side; ++y, pixels += stride) {
        for (QRgb x = 0; x < side; ++x) {
            pixels[x] = (redBlue[x] >> 6 & twoChannels) | (alphaGreen[x] << 2 & ~twoChannels);
            redBlue[x] += redBlueStep[x];
            alphaGreen[x] += alphaGreenStep[x];
        }
    }
}

QRgb premultipliedAsImagesDo(const QColor& colour) {
    QImage pixel(1, 1, QImage::Format_ARGB32_Premultiplied);
    pixel.fill(colour);
    return *reinterpret_cast<const QRgb*>(pixel.constBits());
}

} // namespace

void drawStretchedShade(QPainter& painter, const QImage& samples, const QColor& flat) {
    Q_ASSERT(samples.format() == QImage::Format_ARGB32_Premultiplied);
    const QRgb flatSample = premultipliedAsImagesDo(flat);
    const int columns = samples.width() - 1;
    // One band of squares is small enough to stay in the processor's cache until it is blended.
    QImage band(columns * pixelsPerSample, pixelsPerSample, QImage::Format_ARGB32_Premultiplied);
    for (int row = 0; row + 1 < samples.height(); ++row) {
        const auto* above = reinterpret_cast<const QRgb*>(samples.constScanLine(row));
        const auto* below = reinterpret_cast<const QRgb*>(samples.constScanLine(row + 1));
        const auto cornersOf = [&](int column) {
            return ShadeCorners{above[column], above[column + 1], below[column], below[column + 1]};
        };
        for (int first = 0, end = 0; first < columns; first = end) {
            const bool isFlat = cornersOf(first).areAll(flatSample);
            while (end < columns && cornersOf(end).areAll(flatSample) == isFlat)
                ++end;
            const QRect run(QPoint(first, row) * pixelsPerSample, QSize(end - first, 1) * pixelsPerSample);
            if (isFlat) {
                painter.fillRect(run, flat);
                continue;
            }
            auto* pixels = reinterpret_cast<QRgb*>(band.bits());
            for (int column = first; column < end; ++column, pixels += pixelsPerSample)
                interpolateSquare(cornersOf(column), pixels, band.width());
            painter.drawImage(run.topLeft(), band, QRect(QPoint(), run.size()));
        }
    }
}

} // namespace fuseyard
