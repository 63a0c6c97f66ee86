#pragma once

#include "app/cli/arguments.h"

/// The commands that open no window but draw pictures, and so need Qt's GUI libraries.
namespace fuseyard::cli {

/// A conversion to one of Tiled's formats draws an image of the built-in tiles.
ExitStatus runConvert(const Arguments& arguments);
/// This needs a QApplication, which may use the offscreen platform.
ExitStatus runRender(const Arguments& arguments);

} // namespace fuseyard::cli
