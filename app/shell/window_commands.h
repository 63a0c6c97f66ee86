#pragma once

#include "app/cli/arguments.h"

namespace fuseyard {

/// Runs one of the commands that open the window, until it is closed.
int runWindow(const cli::Arguments& arguments, char* program);

} // namespace fuseyard
