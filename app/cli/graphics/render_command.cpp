#include "app/cli/graphics/graphics_commands.h"
#include "app/cli/loading.h"
#include "app/cli/output_checks.h"
#include "gamecore/base/indexing.h"
#include "gamecore/formats/storage/files.h"
#include "gamecore/scene/level_png.h"

namespace fuseyard::cli {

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
    SpriteCache sprites;
    return exitStatusOf(writeFile(arguments.output, renderLevelAsPng(sprites, map, arguments.level)));
}

} // namespace fuseyard::cli
