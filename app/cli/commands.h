#pragma once

#include "app/cli/arguments.h"

namespace fuseyard {
struct ServerCommand;
}

/// The commands that open no window.
namespace fuseyard::cli {

ExitStatus runNew(const Arguments& arguments);
ExitStatus runInfo(const Arguments& arguments);
ExitStatus runConvert(const Arguments& arguments);
ExitStatus runMerge(const Arguments& arguments);
/// Needs a QApplication, which may be offscreen.
ExitStatus runRender(const Arguments& arguments);

ExitStatus runCheck(const Arguments& arguments);
ExitStatus runSolve(const Arguments& arguments);
ExitStatus runRoute(const Arguments& arguments);

ExitStatus runSimulate(const Arguments& arguments);
ExitStatus runVerify(const Arguments& arguments);

ExitStatus runAccount(const Arguments& arguments);
ExitStatus runBackup(const Arguments& arguments);

/// As it is typed after `fuseyard admin ADDRESS`.
QString usageOf(const ServerCommand& command);

/// These three run the event loop.
ExitStatus runAdmin(const Arguments& arguments);
ExitStatus runServe(const Arguments& arguments);
ExitStatus runBots(const Arguments& arguments);

} // namespace fuseyard::cli
