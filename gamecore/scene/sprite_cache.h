#pragma once

#include "gamecore/scene/tile_sheet.h"

#include <QCache>
#include <QHash>
#include <QImage>
#include <QSvgRenderer>

#include <map>
#include <memory>

namespace fuseyard {

/// One frame of a sheet under resources/art: the element `animation-index`.
struct Art {
    QString sheet;
    QString animation;
    int index = 0;
    const Tileset* tileset =
        nullptr; ///< For a tile of an image, whose number `index` then is. `sheet` tells them apart.

    GridSize cell = {}; ///< The pixels of a cell, for a tile that is drawn at its true size.

    bool operator==(const Art& other) const {
        return index == other.index && cell == other.cell && sheet == other.sheet && animation == other.animation;
    }
};

/// What stands for art that is missing.
inline Art unknownArt() {
    return {QStringLiteral("bombeirb/tiles"), QStringLiteral("unknown")};
}

/// Changes that are baked into a picture, so that drawing it is a plain copy.
enum ArtStyle : std::uint8_t {
    Plain = 0,
    Mirrored = 1,
    Flipped = 2,
    Transposed = 4, ///< Comes before the other two, as in Tiled.
    Flash = 8,
    AsTile = 16, ///< Cut to one cell, from its top left corner.
};

/// To add to a style. Every angle is a picture of its own, so they come in steps.
constexpr int turnedBy(int degrees) {
    constexpr int step = 3;
    return (degrees % 360 + 360 + step / 2) / step * step % 360 << 8;
}

struct Picture {
    QImage image;
    QPoint offset;      ///< Of the image's corner from the art's origin, in pixels.
    int opaqueRows = 0; ///< At the bottom, without a hole.
};

/// Rasterises each frame once per scale, and shares it among all views. For one thread; `frameOf` only for the GUI's.
class SpriteCache {
public:
    /// 0 when the sheet lacks the animation.
    int frameCount(const QString& sheet, const QString& animation);
    /// `scale` is device pixels per unit. Missing art gives a null image.
    Picture picture(const Art& art, double scale, int style = Plain);
    /// The art alone, as large as fits a square.
    QImage icon(const Art& art, int side);
    /// One frame of a map's image file, stretched to `size` pixels. Null for what is no image, or is too large.
    QImage frameOf(const QByteArray& file, int index, int frames, QSize size, int style);
    TileSheet sheetOf(const Tileset& tileset);
    /// Premultiplied.
    QRgb averageColour(const Art& art);

private:
    struct Key {
        Art art;
        double scale;
        int style;

        bool operator==(const Key&) const = default;
        friend std::size_t qHash(const Key& key, std::size_t seed) {
            return qHashMulti(seed, key.art.sheet, key.art.animation, key.art.index, key.scale, key.style);
        }
    };

    QSvgRenderer& rendererOf(const QString& sheet);
    Picture rasterise(const Key& key);
    Picture cutTile(const Key& key);

    std::map<QString, std::unique_ptr<QSvgRenderer>> m_renderers;
    QHash<std::pair<QString, QString>, int> m_frameCounts;
    QCache<QString, TileSheet> m_sheets{96 << 20}; ///< Its costs are bytes.
    struct DecodedFile {
        QByteArray bytes; ///< Keeps the address that is its key from being used again.
        QImage image;
    };
    QCache<const char*, DecodedFile> m_files{96 << 20};
    /// Two generations: when the recent one is full it becomes the old one, so what is still in use survives.
    QHash<Key, Picture> m_recent;
    QHash<Key, Picture> m_old;
    qsizetype m_recentBytes = 0;
    qsizetype m_largestBytes = 0;
};

} // namespace fuseyard
