#pragma once

#include "app/cli/arguments.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/rules/content.h"

/// Opens the map that a command works on, and applies the command's options to it.
namespace fuseyard::cli {

OpenOptions openOptionsOf(const Arguments& arguments);
Result<PlayOptions> playOptionsOf(const Arguments& arguments);

/// A map both as it was read and as it is played.
struct LoadedMap {
    OpenedMap opened;
    ContentPtr content;
};

/// Opens the command's PATH, and writes its --mode, --set and --config into the map.
Result<OpenedMap> openWithOptions(const Arguments& arguments);
/// Opens the command's PATH, builds its content with the command's options, and prints any warnings.
Result<LoadedMap> loadMap(const Arguments& arguments);

} // namespace fuseyard::cli
