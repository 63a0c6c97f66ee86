#include "editor/docks/palette_icons.h"

#include "editor/canvas/overlays.h"
#include "gamecore/scene/game_visuals.h"

#include <QPainter>

namespace fuseyard {

QIcon paletteIconOf(const Document& document, SpriteCache& sprites, const PaletteEntry& entry, int side,
                    double pixelRatio) {
    const int pixels = qRound(side * pixelRatio);
    if (!entry.prefab.isEmpty()) {
        const Sprite sprite = spriteOf(document.map(), document.prefabs(), {{}, entry.prefab});
        const QSize fitted = pictureAreaOf(sprite).size().scaled(pixels, pixels, Qt::KeepAspectRatio).toSize();
        return QPixmap::fromImage(sprite.picture.isEmpty()
                                      ? sprites.icon(sprite.art, pixels)
                                      : sprites.frameOf(sprite.picture, 0, sprite.frames, fitted, Plain));
    }
    QPixmap pixmap(pixels, pixels);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    {
        QPainter painter(&pixmap);
        painter.scale(static_cast<double>(side) / unitsPerTile, static_cast<double>(side) / unitsPerTile);
        Canvas canvas(painter, sprites);
        drawLoneTile(canvas, document, entry.tile, {});
    }
    return pixmap;
}

} // namespace fuseyard
