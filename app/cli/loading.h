#pragma once

#include "app/cli/arguments.h"
#include "gamecore/formats/map_file.h"
#include "gamecore/rules/content.h"

/// From a command's options to the map that it works on.
namespace fuseyard::cli {

OpenOptions openOptionsOf(const Arguments& arguments);
Result<PlayOptions> playOptionsOf(const Arguments& arguments);

struct Loaded {
    OpenedMap opened;
    ContentPtr content;
};

/// Opens the command's PATH, with its --mode and --set written into the map.
Result<OpenedMap> openWithOptions(const Arguments& arguments);
/// Opens the command's PATH with its options, and prints any warnings.
Result<Loaded> load(const Arguments& arguments);

} // namespace fuseyard::cli
