#pragma once

#include "app/cli/arguments.h"

namespace fuseyard {
struct ServerCommand;
}

/// The commands that need no GUI. Each prints its result and any errors, and returns the program's exit status.
namespace fuseyard::cli {

ExitStatus runNew(const Arguments& arguments);
ExitStatus runInfo(const Arguments& arguments);
ExitStatus runMerge(const Arguments& arguments);

ExitStatus runCheck(const Arguments& arguments);
ExitStatus runGenerate(const Arguments& arguments);
ExitStatus runSolve(const Arguments& arguments);
ExitStatus runRoute(const Arguments& arguments);

ExitStatus runSimulate(const Arguments& arguments);
ExitStatus runVerify(const Arguments& arguments);

ExitStatus runAccount(const Arguments& arguments);
ExitStatus runBackup(const Arguments& arguments);

/// Returns a server command with its arguments, as it is typed after `fuseyard admin ADDRESS`.
QString usageOf(const ServerCommand& command);

/// These run the event loop.
ExitStatus runAdmin(const Arguments& arguments);
ExitStatus runSync(const Arguments& arguments);
ExitStatus runServe(const Arguments& arguments);
ExitStatus runBots(const Arguments& arguments);

} // namespace fuseyard::cli
