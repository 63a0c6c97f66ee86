#pragma once

#include "app/cli/arguments.h"

/// The commands that open no window.
namespace fuseyard::cli {

ExitStatus runNew(const Arguments& arguments);
ExitStatus runInfo(const Arguments& arguments);
ExitStatus runConvert(const Arguments& arguments);
ExitStatus runMerge(const Arguments& arguments);
/// Needs a QApplication, which may be offscreen.
ExitStatus runRender(const Arguments& arguments);

ExitStatus runSimulate(const Arguments& arguments);
ExitStatus runVerify(const Arguments& arguments);

/// These two run the event loop.
ExitStatus runServe(const Arguments& arguments);
ExitStatus runBots(const Arguments& arguments);

} // namespace fuseyard::cli
