#include "app/cli/graphics/graphics_commands.h"
#include "app/cli/loading.h"
#include "app/cli/output_checks.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/scene/canvas.h"
#include "gamecore/scene/level_scene.h"

#include <QBuffer>

namespace fuseyard::cli {
namespace {

/// Draws a tile 32 pixels wide, or smaller if a side of the picture would exceed its limit.
QByteArray renderPng(const Map& map, int level) {
    constexpr int maxSidePixels = 8192;
    const GridSize size = at(map.levels, level).size;
    const int tilePixels = std::min(unitsPerTile, maxSidePixels / std::max(size.width, size.height));
    SpriteCache sprites;
    const QImage image = renderLevel(sprites, map, level, toRect(size), static_cast<double>(tilePixels) / unitsPerTile);
    QBuffer png;
    image.save(&png, "PNG");
    return png.data();
}

} // namespace

ExitStatus runRender(const Arguments& arguments) {
    const auto loaded = loadMap(arguments);
    if (!loaded)
        return reportError(loaded.error());
    if (const Result<> safe = checkOutput(arguments.output, arguments, loaded->opened); !safe)
        return reportError(safe.error());
    const Map& map = loaded->opened.map;
    if (!hasIndex(map.levels, arguments.level)) {
        const int last = countOf(map.levels) - 1;
        return reportError(
            {phrase("there is no level %1: the map has levels 0 to %2", arguments.level, last), {}, arguments.path});
    }
    return exitStatusOf(writeFile(arguments.output, renderPng(map, arguments.level)));
}

} // namespace fuseyard::cli
