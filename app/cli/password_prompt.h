#pragma once

#include "gamecore/base/diagnostic.h"

namespace fuseyard::cli {

/// Returns the environment variable if it is set. Otherwise reads a line from standard input, without echo on a
/// terminal.
Result<QString> askPassword(const char* variable, const QString& prompt);
/// Like `askPassword`, but on a terminal it asks twice and compares.
Result<QString> askNewPassword(const char* variable);

} // namespace fuseyard::cli
