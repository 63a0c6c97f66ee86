#pragma once

#include "app/cli/arguments.h"
#include "gamecore/formats/map_file.h"

/// Keeps a command from writing over what it reads.
namespace fuseyard::cli {

/// For a picture, inputs or a recording. Fails when `output` is a file that the command reads.
Result<> checkOutput(const QString& output, const Arguments& arguments, const OpenedMap& opened);
/// For a map. Its own files may be replaced, but only by the same kind of file.
Result<> checkOutputs(const Export& prepared, const Arguments& arguments, const OpenedMap& opened);

} // namespace fuseyard::cli
