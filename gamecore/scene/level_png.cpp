#include "gamecore/scene/level_png.h"

#include "gamecore/base/indexing.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/level_scene.h"

#include <QBuffer>

namespace fuseyard {

QByteArray renderLevelAsPng(SpriteCache& sprites, const Map& map, int level) {
    constexpr int maxSidePixels = 8192;
    const GridSize size = at(map.levels, level).size;
    const int tilePixels = std::min(unitsPerTile, maxSidePixels / std::max(size.width, size.height));
    const QImage image = renderLevel(sprites, map, level, toRect(size), static_cast<double>(tilePixels) / unitsPerTile);
    QBuffer png;
    image.save(&png, "PNG");
    return png.data();
}

} // namespace fuseyard
