#pragma once

#include "app/cli/arguments.h"
#include "gamecore/formats/map_file.h"

/// Keeps a command from writing over what it reads.
namespace fuseyard::cli {

/// Fails if a new map would replace a file that is not empty.
Result<> checkIsNew(const QString& output);
/// Checks the path of a picture, an input script or a recording. Fails if `output` is a file that the command reads.
Result<> checkOutput(const QString& output, const Arguments& arguments, const OpenedMap& opened);
/// Checks the files of a converted map. The source map's own files may be replaced, but only by files of the same
/// format.
Result<> checkOutputs(const Export& prepared, const Arguments& arguments, const OpenedMap& opened);

} // namespace fuseyard::cli
